"""Reads a tournament for its rules, in the same few queries whatever its size."""

from collections import defaultdict
from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from hapwhite.core.database import snapshot
from hapwhite.players.models import Player
from tournaments.models import EarlierMatch, Entrant, Event, Pairing, Round, Tournament
from tournaments.rules.choices import RoundState
from tournaments.rules.field import Field, Table

TABLE_COLUMNS = (
    *("table", "first_id", "second_id", "winner_id", "decided", "overturned", "advanced_id", "given_up_by_id"),
    *("id", "match_id", "score"),
)


class Entry(NamedTuple):
    player_id: int
    username: str
    display_name: str
    seeding: int | None
    withdrawn: bool
    checked_in: bool = False
    waiting: bool = False
    left_out: bool = False

    @property
    def shown_name(self) -> str:
        return self.display_name or self.username


class TableMatches(NamedTuple):
    # The latest last.
    ids: tuple[UUID, ...] = ()
    score: list[int] | None = None


class LoadedRound(NamedTuple):
    number: int
    state: RoundState
    tables: tuple[Table, ...]
    # By table number.
    matches: dict[int, TableMatches]


class LoadedTournament(NamedTuple):
    tournament: Tournament
    # By entrant id, in seed order.
    entries: dict[int, Entry]
    rounds: list[LoadedRound]

    @property
    def field(self) -> Field:
        playing = {entrant: entry for entrant, entry in self.entries.items() if not (entry.waiting or entry.left_out)}
        return Field(
            seeded=tuple(playing),
            withdrawn=frozenset(entrant for entrant, entry in playing.items() if entry.withdrawn),
            rounds=tuple(each.tables for each in self.rounds if each.state != RoundState.DRAFT),
            round_count=self.tournament.planned_rounds or 0,
            third_place=self.tournament.third_place,
            ranked_as_in_1_0=self.tournament.ranked_as_in_1_0,
            ranked_as_in_1_1=self.tournament.ranked_as_in_1_1,
            laid_out_as_in_1_1=self.tournament.laid_out_as_in_1_1,
        )


def read_entries(event: Event) -> dict[int, Entry]:
    rows = event.entrants.order_by(*Entrant.SEED_ORDER).values_list(
        "pk", "player_id", "player__username", "display_name", "player__display_name", *Entry._fields[3:]
    )
    return {
        entrant: Entry(player, username, name_here or own_name, *rest)
        for entrant, player, username, name_here, own_name, *rest in rows
    }


def read_tournament(tournament_id: int) -> LoadedTournament:
    with snapshot():
        tournament = Tournament.objects.get(pk=tournament_id)
        rounds = read_rounds(list(tournament.rounds.order_by("number")))
        return LoadedTournament(tournament, read_entries(tournament), rounds)


def read_rounds(rounds: list[Round]) -> list[LoadedRound]:
    tables: defaultdict[int, list[Table]] = defaultdict(list)
    matches: defaultdict[int, dict[int, TableMatches]] = defaultdict(dict)
    pairings = Pairing.objects.filter(round__in=rounds).order_by("table")
    rows = list(pairings.values_list("round_id", *TABLE_COLUMNS, named=True))
    with_series = {row.round_id for row in rows if row.score}
    earlier = by_pairing(EarlierMatch.objects.filter(pairing__round__in=with_series))
    for row in rows:
        table, matches[row.round_id][row.table] = table_in(row, earlier)
        tables[row.round_id].append(table)
    return [
        LoadedRound(each.number, RoundState(each.state), tuple(tables[each.pk]), matches[each.pk]) for each in rounds
    ]


def by_pairing(matches: QuerySet[EarlierMatch]) -> dict[int, list[UUID]]:
    found = defaultdict(list)
    for pairing_id, match_id in matches.values_list("pairing_id", "match_id"):
        found[pairing_id].append(match_id)
    return found


def table_in(row: Any, earlier: Mapping[int, list[UUID]]) -> tuple[Table, TableMatches]:
    """From a named row that has `TABLE_COLUMNS`."""
    players = tuple(filter(None, (row.first_id, row.second_id)))
    table = Table(row.table, players, row.winner_id, row.decided, row.overturned, row.advanced_id, row.given_up_by_id)
    return table, TableMatches((*earlier.get(row.id, ()), row.match_id) if row.match_id else (), row.score)


class EntryStatus(StrEnum):
    NEW_ACCOUNT = "new_account"
    EXISTING_PLAYER = "existing_player"
    ALREADY_ENTERED = "already_entered"


class PlannedEntry(NamedTuple):
    line: int
    status: EntryStatus
    player: Player
    # As it will be once the roster is imported.
    entrant: Entrant
    changed: bool = False

    @property
    def shown_name(self) -> str:
        return self.entrant.display_name or self.player.shown_name
