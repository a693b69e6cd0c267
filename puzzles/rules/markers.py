"""Markers come and go on ordinary cells.

After a turn that does not end the board, one appears with a chance of 15%, on a cell that does not touch the area but
that two dyes could claim. A kind that the level lacks appears as nothing. A bonus is set off by claiming its cell, the
others also by claiming a neighbor, and a dye that sets off a brown sets off nothing else.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import reduce
from operator import or_

from hapwhite.core.chance import Chance
from puzzles.rules.dyes import within_two_dyes
from puzzles.rules.grid import Cells, Grid
from puzzles.rules.painting import Painting


class MarkerKind(StrEnum):
    BONUS = "bonus"
    BROWN = "brown"
    RANDOMIZER = "randomizer"
    EXTRA_TURN = "extra_turn"


APPEARANCE_PERCENT = 15
_TENTHS = [MarkerKind.BONUS] * 4 + [MarkerKind.BROWN] * 3 + [MarkerKind.RANDOMIZER] * 2 + [MarkerKind.EXTRA_TURN]


@dataclass(frozen=True, slots=True)
class Marker:
    kind: MarkerKind
    cell: int
    turns: int  # It can be set off in this many more turns.

    def trigger(self, grid: Grid) -> Cells:
        own = grid.only(self.cell)
        return own if self.kind is MarkerKind.BONUS else grid.spread(own)


def set_off_by(grid: Grid, markers: tuple[Marker, ...], gains: Cells) -> list[Marker]:
    """In the order in which they take effect."""
    reached = [marker for marker in markers if marker.trigger(grid) & gains]
    browns = [marker for marker in reached if marker.kind is MarkerKind.BROWN]
    return browns or sorted(reached, key=lambda marker: marker.kind is MarkerKind.RANDOMIZER)


def triggers_ahead(grid: Grid, markers: Sequence[Marker]) -> list[Cells]:
    """For each coming turn, the cells whose claim would set off one of these markers."""
    return [
        reduce(or_, (marker.trigger(grid) for marker in markers if marker.turns > turn))
        for turn in range(max((marker.turns for marker in markers), default=0))
    ]


def roll(chance: Chance) -> MarkerKind | None:
    return chance.choice(_TENTHS) if chance.below(100) < APPEARANCE_PERCENT else None


def place(
    kind: MarkerKind, grid: Grid, painting: Painting, area: Cells, markers: tuple[Marker, ...], chance: Chance
) -> Marker | None:
    taken = grid.spread(area) | grid.set_of(marker.cell for marker in markers)
    free = within_two_dyes(grid, painting, area) & painting.ordinary & ~taken
    if not free:
        return None
    return Marker(kind, chance.choice(grid.ids(free)), 2 if kind is MarkerKind.BONUS else chance.between(1, 3))
