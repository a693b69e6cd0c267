"""A tournament as its rules see it: the entrants, and the rounds released so far."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

Players = tuple[int, ...]


class Onward(NamedTuple):
    """Whom a bracket's table sends on to later ones."""

    winner: int | None
    loser: int | None


class Table(NamedTuple):
    """Two players and a match, or one player and a bye. Decided with no winner, it is a loss for both."""

    number: int
    players: Players
    winner: int | None = None
    decided: bool = False
    # Whether its result changed too late for the bracket, which then goes on as if `advanced` had won.
    overturned: bool = False
    advanced: int | None = None
    # Who lost it by withdrawing, without playing it out.
    given_up_by: int | None = None

    @property
    def sends_on(self) -> Onward | None:
        """None until that is known. A double forfeit sends nobody on, and a bye has no loser."""
        if not (self.decided or self.overturned):
            return None
        winner = self.advanced if self.overturned else self.winner
        return Onward(winner, next((each for each in self.players if winner not in (each, None)), None))


def seat(number: int, players: Players) -> Table:
    """A table as it is first set. A bye is won at once."""
    return Table(number, players, players[0], True) if len(players) == 1 else Table(number, players)


def seat_in_order(groups: Iterable[Players]) -> list[Table]:
    return [seat(number, players) for number, players in enumerate(groups, 1)]


def rounds_to_one_winner(entrants: int) -> int:
    return max(1, (entrants - 1).bit_length())


@dataclass(frozen=True)
class Field:
    # The best seed first, the withdrawn included.
    seeded: tuple[int, ...]
    withdrawn: frozenset[int] = frozenset()
    rounds: tuple[tuple[Table, ...], ...] = ()
    # Settled when round 1 is drawn. A round robin goes on until all have met, whatever this says.
    round_count: int = 0
    third_place: bool = False
    # A tournament keeps the standings with which it ended, and the bracket with which it began.
    ranked_as_in_1_0: bool = False
    ranked_as_in_1_1: bool = False
    laid_out_as_in_1_1: bool = False

    @cached_property
    def active(self) -> list[int]:
        return [entrant for entrant in self.seeded if entrant not in self.withdrawn]

    @cached_property
    def decided_tables(self) -> list[Table]:
        return [table for tables in self.rounds for table in tables if table.decided]

    @cached_property
    def byes(self) -> Counter[int]:
        return Counter(table.players[0] for table in self.decided_tables if len(table.players) == 1)

    @cached_property
    def latecomers(self) -> set[int]:
        """Those who entered after round 1 began, and have yet to sit at a table."""
        return set(self.missing_from(table for tables in self.rounds for table in tables) if self.rounds else ())

    def missing_from(self, tables: Iterable[Table]) -> list[int]:
        seated = {entrant for table in tables for entrant in table.players}
        return [entrant for entrant in self.active if entrant not in seated]

    def times_met(self, one: int, other: int) -> int:
        return self._meetings[frozenset((one, other))]

    @cached_property
    def _meetings(self) -> Counter[frozenset[int]]:
        return Counter(frozenset(table.players) for tables in self.rounds for table in tables)
