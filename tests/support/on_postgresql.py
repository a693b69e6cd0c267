"""Runs a command with DATABASE_URL naming a PostgreSQL that lasts as long as the command."""

import os
import subprocess
import sys

from tests.support.services import PostgreSQL

if __name__ == "__main__":
    with PostgreSQL() as postgresql:
        status = subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": postgresql.new_database()})
    sys.exit(status)
