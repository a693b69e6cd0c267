"""Works on a server's database for a benchmark: `copy N` multiplies its matches, and `sweep` times one."""

import os
import statistics
import sys
import timeit

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "hapwhite.settings"
django.setup()

from django.core.management.color import no_style  # noqa: E402
from django.db import connection, transaction  # noqa: E402

from hapwhite.core.database import on_postgresql  # noqa: E402
from hapwhite.core.jobs.dispatch import due_jobs  # noqa: E402
from hapwhite.core.models import Job  # noqa: E402
from hapwhite.feeds.models import Event, Feed  # noqa: E402
from hapwhite.players.models import Player  # noqa: E402
from matches.models import Bid, Board, Match, Seat, Submission  # noqa: E402

# Copy n of a row has its ids moved up by n times this, and its UUID's first eight digits replaced by n.
STRIDE = 10_000


def copy(times: int) -> None:
    digits = "lpad(to_hex(n), 8, '0')" if on_postgresql() else "printf('%08x', n)"

    def moved(column: str) -> str:
        return f"{column} + n * {STRIDE}"

    def if_guest(column: str) -> str:
        """Guests are copied with their matches. A player with an account plays in every copy."""
        guests = f"SELECT id FROM players_player WHERE is_guest AND id < {STRIDE}"
        return f"CASE WHEN {column} IN ({guests}) THEN {moved(column)} ELSE {column} END"

    def uuid(column: str) -> str:
        return (
            f"({digits} || substr({column}::text, 9))::uuid" if on_postgresql() else f"{digits} || substr({column}, 9)"
        )

    def feed(column: str) -> str:
        return f"'match:' || {digits} || substr({column}, 15)"

    def renamed(column: str) -> str:
        return f"{column} || '-' || n"

    def copy_rows(model: type, where: str = "TRUE", **changes: object) -> None:
        columns = [f'"{field.column}"' for field in model._meta.concrete_fields]
        values = [changes.get(column.strip('"'), str)(column) for column in columns]
        cursor.execute(
            f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {times}) "
            f"INSERT INTO {model._meta.db_table} ({', '.join(columns)}) "
            f"SELECT {', '.join(values)} FROM copies CROSS JOIN {model._meta.db_table} WHERE {where}"
        )

    with connection.cursor() as cursor:
        if on_postgresql():
            # Checking ten million foreign keys would take longer than all the rest.
            cursor.execute("SET session_replication_role = replica")
        with transaction.atomic():
            copy_rows(Player, "is_guest", id=moved, username=renamed, username_key=renamed)
            copy_rows(Match, id=uuid, invited_by_id=if_guest)
            copy_rows(Seat, id=moved, match_id=uuid, player_id=if_guest)
            copy_rows(Board, id=moved, match_id=uuid, seat_id=moved)
            copy_rows(Submission, id=moved, board_id=moved)
            copy_rows(Bid, id=moved, seat_id=moved)
            copy_rows(Feed, "substr(name, 1, 6) = 'match:'", name=feed)
            copy_rows(Event, "substr(feed_id, 1, 6) = 'match:'", id=moved, feed_id=feed)
            copy_rows(Job, "subject <> ''", id=moved, subject=lambda column: f"{digits} || substr({column}, 9)")
        if on_postgresql():
            for statement in connection.ops.sequence_reset_sql(
                no_style(), [Player, Seat, Board, Submission, Bid, Event, Job]
            ):
                cursor.execute(statement)
            # As autovacuum would have done by then. SQLite gets no such help, here or in service.
            cursor.execute("VACUUM ANALYZE")
            cursor.execute("CHECKPOINT")


if __name__ == "__main__":
    if sys.argv[1] == "copy":
        copy(int(sys.argv[2]))
    else:
        print(statistics.median(timeit.repeat(due_jobs, number=1, repeat=200)) * 1000)
