"""The cells of a board, and which of them touch.

A grid is made from a plan: equally long lines of text, with `#` for a cell and `.` for none. A set of cells is an
integer, whose bit n stands for character n of the plan. The line ends keep the rows apart, so a few shifts find all the
neighbors of a set at once. Outside the rules a cell has an id instead: ids count the cells in row order, from 0.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import compress, count

from puzzles.rules.tilings import SIDES, Point, Tiling, is_flipped, polygon

Cells = int

CELL, NO_CELL = "#", "."
_DIGITS_AS_FLAGS = bytes.maketrans(b"01", b"\0\1")


def _flags(bits: int) -> bytes:
    return f"{bits:b}".encode().translate(_DIGITS_AS_FLAGS)[::-1]


def bit_numbers(bits: int) -> Iterator[int]:
    return compress(count(), _flags(bits))


def lowest(cells: Cells) -> Cells:
    return cells & -cells


def _spreader(tiling: Tiling, board: Cells, flipped: Cells, stride: int) -> Callable[[Cells], Cells]:
    """The function that adds to some cells their neighbors. Dealing calls it more than any other."""

    def on_squares(cells: Cells) -> Cells:
        return (cells | cells << 1 | cells >> 1 | cells << stride | cells >> stride) & board

    def on_hexagons(cells: Cells) -> Cells:
        pushed = cells & flipped
        slanted = cells | pushed << 1 | (cells ^ pushed) >> 1
        return (cells | cells << 1 | cells >> 1 | slanted << stride | slanted >> stride) & board

    def on_triangles(cells: Cells) -> Cells:
        downward = cells & flipped
        return (cells | cells << 1 | cells >> 1 | (cells ^ downward) << stride | downward >> stride) & board

    return {Tiling.SQUARE: on_squares, Tiling.HEX: on_hexagons, Tiling.TRIANGLE: on_triangles}[tiling]


class Grid:
    def __init__(self, tiling: Tiling, plan: str) -> None:
        self.tiling = tiling
        self.plan = plan
        self.sites = tuple(site for site, mark in enumerate(plan) if mark == CELL)
        self.size = len(self.sites)
        self.cells: Cells = sum(1 << site for site in self.sites)
        self._stride = plan.index("\n") + 1
        flipped = sum(1 << site for site in self.sites if is_flipped(tiling, *divmod(site, self._stride)))
        self.spread = _spreader(tiling, self.cells, flipped, self._stride)
        self._id_at = [0] * len(plan)
        for cell, site in enumerate(self.sites):
            self._id_at[site] = cell

    def only(self, cell: int) -> Cells:
        return 1 << self.sites[cell]

    def set_of(self, cells: Iterable[int]) -> Cells:
        return sum(map(self.only, set(cells)))

    def ids(self, cells: Cells) -> list[int]:
        return list(compress(self._id_at, _flags(cells)))

    def first(self, cells: Cells) -> int:
        return self._id_at[lowest(cells).bit_length() - 1]

    def touching(self, cells: Cells) -> Cells:
        return self.spread(cells) ^ cells

    def within(self, steps: int, cells: Cells) -> Cells:
        for _ in range(steps):
            cells = self.spread(cells)
        return cells

    def flood(self, cells: Cells, through: Cells) -> Cells:
        """The cells, and all of `through` that is connected to them."""
        through |= cells
        while (grown := self.spread(cells) & through) != cells:
            cells = grown
        return cells

    def points(self, cell: int) -> list[Point]:
        return polygon(self.tiling, *divmod(self.sites[cell], self._stride))

    @cached_property
    def neighbors(self) -> tuple[tuple[int, ...], ...]:
        return tuple(self._neighbors_of(cell) for cell in range(self.size))

    @cached_property
    def rim(self) -> Cells:
        """The cells that lack a neighbor."""
        return self.set_of(cell for cell, others in enumerate(self.neighbors) if len(others) < SIDES[self.tiling])

    def _neighbors_of(self, cell: int) -> tuple[int, ...]:
        found = []
        others = self.touching(self.only(cell))
        while others:
            found.append(self.first(others))
            others &= others - 1
        return tuple(found)


@lru_cache(maxsize=256)  # At most about 50 KiB each.
def grid_of(tiling: Tiling, plan: str) -> Grid:
    return Grid(tiling, plan)
