"""Finds the account for each row of a roster, or the one to be made."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from django.db.models import QuerySet

from hapwhite.players.models import Player
from hapwhite.players.rules.names import HOUSE, username_key
from hapwhite.players.rules.namesakes import without_number
from hapwhite.players.services.naming import name_newcomers
from tournaments.rules.rosters.rows import Row

_NAMES_PER_QUERY = 900


class Named(NamedTuple):
    row: Row
    # Unsaved, if the account has yet to be made.
    player: Player


def find_accounts(rows: Sequence[Row], *, known: QuerySet[Player]) -> list[Named]:
    """A username means whoever has it. A full name means one of the `known` players who goes by it, or a new one."""
    accounts = _accounts_named(username_key(row.username) for row in rows)
    taken = {HOUSE, *(username_key(row.username) for row in rows if not row.made_up)}
    known_ids = set(known.values_list("pk", flat=True))

    def account_for(row: Row) -> Player:
        if not row.made_up:
            return accounts.get(username_key(row.username)) or _new_player(row.username, row)
        for username in _variants(row.username):
            key = username_key(username)
            if key not in taken:
                player = accounts.get(key) if username == row.username else Player.objects.named(username)
                if player is None or (player.pk in known_ids and _goes_by(player, row)):
                    taken.add(key)
                    return player or _new_player(username, row)
        raise AssertionError("The variants of a name never run out.")

    found = [Named(row, account_for(row)) for row in rows]
    name_newcomers([each.player for each in found if not each.player.pk])
    return found


def made_by_rosters_of(organizer: Player) -> QuerySet[Player]:
    return Player.objects.filter(roster_account__committee__in=organizer.committees.all())


def _accounts_named(keys: Iterable[str]) -> dict[str, Player]:
    wanted = list(keys)
    return {
        player.username_key: player
        for start in range(0, len(wanted), _NAMES_PER_QUERY)
        for player in Player.objects.filter(username_key__in=wanted[start : start + _NAMES_PER_QUERY])
    }


def _variants(username: str) -> Iterator[str]:
    yield username
    yield from (f"{username}-{number}" for number in count(2))


def _goes_by(player: Player, row: Row) -> bool:
    own = player.display_name.casefold()
    return row.display_name.casefold() in (own, without_number(own))


def _new_player(username: str, row: Row) -> Player:
    return Player.objects.build(username, display_name=row.display_name)
