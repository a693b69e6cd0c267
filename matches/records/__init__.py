"""A match as one file, and the check of such a file. `docs/records.md` defines the format.

Only `writing` and `log` use Django.
"""
