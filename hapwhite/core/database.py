"""What the ORM does not offer in one form for both SQLite and PostgreSQL."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime

from django.db import connection

from hapwhite.core import clock

# A writer that finds SQLite locked looks again after at most 25 ms, for the first tenth of a second.
TURN_FOR_MOVES_SECONDS = 0.03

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


def follow_its_clock() -> None:
    """SQLite has no clock of its own, and all who use one are on one host."""
    if on_postgresql():
        connection.ensure_connection()
        clock.follow(_time_on_postgresql)


def _time_on_postgresql() -> datetime:
    with connection.cursor() as cursor:
        cursor.execute("SELECT clock_timestamp()")
        moment: datetime = cursor.fetchone()[0]
    return moment


def wait_without_limit() -> None:
    """For long work by an operator, until this connection closes."""
    if on_postgresql():
        with connection.cursor() as cursor:
            cursor.execute("SET lock_timeout = 0; SET idle_in_transaction_session_timeout = 0")


def let_moves_in() -> None:
    """Between two transactions. SQLite keeps no queue between processes, so a busy one would starve the others."""
    if not (on_postgresql() or connection.in_atomic_block):
        time.sleep(TURN_FOR_MOVES_SECONDS)
