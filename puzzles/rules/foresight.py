"""The shortest lines known from positions, by what a player can see: no marker appears, and nothing is shuffled.

The solver is not exact, so each line that it finds is also tried from the positions next to it. Two neighboring
positions are then never judged by searches of different luck.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from puzzles.rules.board import Position
from puzzles.rules.dyes import Dye, dyes_on_offer
from puzzles.rules.grid import Cells, Grid
from puzzles.rules.painting import Painting
from puzzles.rules.regions import RegionMap
from puzzles.rules.solver import solve

Line = tuple[Dye, ...]

FIRST_WIDTH, MOST_WIDTH = 2, 512
# Each area that a search keeps costs as much as its map has regions, and so many more. A board's searches share the
# WORK, which measured about 0.7 s of CPU on expert boards.
_OVERHEAD, WORK = 60, 15_000_000


class Sight(NamedTuple):
    painting: Painting
    area: Cells

    @classmethod
    def of(cls, position: Position) -> "Sight":
        return cls(position.painting, position.area)

    def after(self, grid: Grid, dye: Dye) -> "Sight":
        return Sight(self.painting.without(grid, dye.gains), self.area | dye.gains)


class Foresight:
    def __init__(self, grid: Grid, sights: Iterable[Sight]) -> None:
        """Searches from each sight, all as widely as a fixed amount of work allows."""
        self.grid = grid
        self._lines: dict[Sight, Line] = {}
        self._maps = {sight: RegionMap(grid, *sight) for sight in dict.fromkeys(sights)}
        self._width = FIRST_WIDTH
        cost = sum(len(self.search(sight)) * (regions.count + _OVERHEAD) for sight, regions in self._maps.items())
        self._width = min(WORK // max(cost, 1), MOST_WIDTH)
        for sight in self._maps:
            self.learn(sight, self.search(sight))

    def line_from(self, sight: Sight) -> Line:
        return self._lines[sight]

    def search(self, sight: Sight, *, avoid: Sequence[Cells] = ()) -> Line:
        line = []
        for gains in solve(self._maps[sight], [sight.area], width=self._width, avoid=avoid).gains:
            line.append(next(dye for dye in dyes_on_offer(self.grid, *sight) if dye.gains == gains))
            sight = sight.after(self.grid, line[-1])
        return tuple(line)

    def learn(self, sight: Sight, line: Line) -> bool:
        """Whether it is shorter than any that was known."""
        is_shorter = sight not in self._lines or len(line) < len(self._lines[sight])
        if is_shorter:
            self._lines[sight] = line
        return is_shorter

    def connect(self, steps: Sequence[tuple[Sight, Dye]]) -> None:
        """Shares lines across each dye that was played, both ways, until that shortens none."""
        shortened = True
        while shortened:
            shortened = False
            for sight, dye in steps:
                later = sight.after(self.grid, dye)
                shortened |= self.learn(later, self._adapted(self._lines[sight], later))
            for sight, dye in reversed(steps):
                shortened |= self.learn(sight, (dye, *self._lines[sight.after(self.grid, dye)]))

    def _adapted(self, line: Line, sight: Sight) -> Line:
        """A line that was found for a smaller area, without the dyes that have nothing left to claim."""
        adapted = []
        for wanted in line:
            while missing := wanted.gains & ~sight.area:
                offers = dyes_on_offer(self.grid, *sight)
                covers = [(dye.gains & missing).bit_count() for dye in offers]
                adapted.append(offers[covers.index(max(covers))])
                sight = sight.after(self.grid, adapted[-1])
        return tuple(adapted)
