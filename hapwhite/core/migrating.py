"""Brings the tables up to date, however many processes start at once."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.files import locks
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from hapwhite import environment
from hapwhite.core.database import on_postgresql, wait_without_limit

_MIGRATION_LOCK = 0x4841_5057


def migrate() -> None:
    with _migration_lock():
        call_command("migrate", interactive=False, verbosity=0)


def migrate_in_another_process() -> None:
    """For a process that will live long: migrating leaves about 18 MB in use."""
    with _migration_lock():
        executor = MigrationExecutor(connection)
        if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            return
    script = f"import django; django.setup(); from {__name__} import migrate; migrate()"
    subprocess.run(
        [sys.executable, "-P", "-c", script], env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}, check=True
    )


@contextmanager
def _migration_lock() -> Iterator[None]:
    wait_without_limit()
    if on_postgresql():
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
            try:
                yield
            finally:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])
    else:
        with (environment.make_data_dir() / "migration.lock").open("w") as file:
            locks.lock(file, locks.LOCK_EX)
            yield
