#!/usr/bin/env python
from hapwhite.cli import main

if __name__ == "__main__":
    main()
