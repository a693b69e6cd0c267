"""A roster's writes. They are one transaction, which on SQLite holds up every move.

For 5,000 rows the ORM spent 0.8 s of that composing inserts, and 2 s composing updates. So these statements are written
out, and find each player by name rather than wait for ids to come back.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import IntegrityError, connection

from hapwhite.players.models import Player
from tournaments.errors import RosterChanged
from tournaments.models import Entrant

_OWN_FIELDS = ("username", "username_key", "display_name", "username_look", "shown_look", "password")

_PUT_IN_CARE = """
    INSERT INTO tournaments_rosteraccount (player_id, committee_id)
    SELECT id, %s FROM players_player WHERE username_key = %s"""
_ENTER = """
    INSERT INTO tournaments_entrant (event_id, player_id, display_name, seeding, withdrawn)
    VALUES (%s, (SELECT id FROM players_player WHERE username_key = %s), %s, %s, FALSE)"""
_UPDATE_ENTRY = "UPDATE tournaments_entrant SET display_name = %s, seeding = %s WHERE id = %s"


def make_accounts(players: Sequence[Player]) -> None:
    """The instances stay unsaved. All but their names and passwords take the defaults."""
    blank = Player()
    defaults = {
        field.column: field.get_db_prep_save(getattr(blank, field.attname), connection)
        for field in Player._meta.concrete_fields
        if not field.primary_key and field.name not in _OWN_FIELDS
    }
    columns = [*_OWN_FIELDS, *defaults]
    insert = f"INSERT INTO players_player ({', '.join(map(str, columns))}) VALUES ({', '.join(['%s'] * len(columns))})"
    _run(insert, ([*(getattr(player, name) for name in _OWN_FIELDS), *defaults.values()] for player in players))


def put_in_care(players: Sequence[Player], *, committee_id: int) -> None:
    _run(_PUT_IN_CARE, ((committee_id, player.username_key) for player in players))


def add_entries(entries: Sequence[tuple[Player, Entrant]]) -> None:
    # An account that is deleted at this moment either has lost its name by now, or waits and then finds its entry.
    Player.objects.lock(player for player, _ in entries if player.pk)
    _run(_ENTER, ((each.event_id, player.username_key, each.display_name, each.seeding) for player, each in entries))


def update_entries(entrants: Iterable[Entrant]) -> None:
    _run(_UPDATE_ENTRY, ((each.display_name, each.seeding, each.pk) for each in entrants))


def put_in_order(entrant_ids: Iterable[int]) -> None:
    _run("UPDATE tournaments_entrant SET list_place = %s WHERE id = %s", enumerate(entrant_ids, 1))


def _run(statement: str, rows: Iterable[Sequence[Any]]) -> None:
    try:
        with connection.cursor() as cursor:
            cursor.executemany(statement, list(rows))
    except IntegrityError:
        raise RosterChanged from None
