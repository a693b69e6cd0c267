"""What the ORM does not offer in one form for both SQLite and PostgreSQL."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.core.files import locks
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from hapwhite import environment

_MIGRATION_LOCK = 0x4841_5057
_in_snapshot = ContextVar("in_snapshot", default=False)


def on_postgresql() -> bool:
    return connection.vendor == "postgresql"


@contextmanager
def snapshot() -> Iterator[None]:
    """Make several reads see one moment, and take no lock: `atomic` would take SQLite's only write lock."""
    if connection.in_atomic_block or _in_snapshot.get():
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" if on_postgresql() else "BEGIN DEFERRED")
        _in_snapshot.set(True)
        try:
            yield
        finally:
            _in_snapshot.set(False)
            cursor.execute("COMMIT")


def wait_without_limit() -> None:
    """For long work by an operator, until this connection closes."""
    if on_postgresql():
        with connection.cursor() as cursor:
            cursor.execute("SET lock_timeout = 0; SET idle_in_transaction_session_timeout = 0")


def migrate() -> None:
    """Bring the tables up to date, taking turns with any process that starts at the same time."""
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
