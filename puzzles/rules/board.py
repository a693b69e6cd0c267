"""A board as it was dealt, and a position that play on it has reached."""

from dataclasses import dataclass

from hapwhite.core.chance import Chance
from puzzles.rules.grid import Cells, Grid
from puzzles.rules.markers import Marker, MarkerKind
from puzzles.rules.painting import Painting
from puzzles.rules.score import Tally


@dataclass(frozen=True, slots=True)
class Position:
    painting: Painting
    tally: Tally
    turns_played: int = 0
    start: int | None = None
    area: Cells = 0
    area_colors: tuple[int, ...] = ()
    markers: tuple[Marker, ...] = ()


@dataclass(frozen=True, slots=True)
class Board:
    seed: str
    number: int
    grid: Grid
    painting: Painting
    starts: tuple[int, ...]
    turn_limit: int
    clumping: float
    marker_kinds: frozenset[MarkerKind]

    def opening(self) -> Position:
        """The position before any move. A lone start is taken at once."""
        position = Position(self.painting, Tally(self.turn_limit))
        return self.started_at(self.starts[0]) if len(self.starts) == 1 else position

    def started_at(self, start: int) -> Position:
        """The area begins as the start and all the cells of its color that are connected to it."""
        color = self.painting.color_of(self.grid.only(start))
        area = self.grid.flood(self.grid.only(start), self.painting.by_color[color])
        painting = self.painting.without(self.grid, area)
        return Position(painting, Tally(self.turn_limit), start=start, area=area, area_colors=(color,))

    def chance(self, position: Position, purpose: str) -> Chance:
        """Each turn has streams of its own, so that nothing done or refused earlier can shift them."""
        return Chance(self.seed, "board", self.number, "turn", position.turns_played + 1, purpose)
