"""The colors of the unclaimed cells, and the rule that paints them when a board is dealt or shuffled.

Cells are painted in row order. With chance |clumping| a cell copies a painted neighbor (clumping above 0) or avoids
the colors of its painted neighbors (below 0). Otherwise, or if it cannot, it takes any color.
"""

from dataclasses import dataclass

from hapwhite.core.chance import Chance
from puzzles.rules.grid import Cells, Grid

# A color is an index into this. Stored boards name a color by its initial, so those must differ.
PALETTE = ("red", "blue", "yellow", "green", "purple", "orange", "teal")


@dataclass(frozen=True, slots=True)
class Dual:
    cell: int
    colors: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Painting:
    by_color: tuple[Cells, ...]
    duals: tuple[Dual, ...] = ()

    @property
    def ordinary(self) -> Cells:
        return sum(self.by_color)

    def color_of(self, cell: Cells) -> int:
        return next(color for color, cells in enumerate(self.by_color) if cells & cell)

    def of_colors(self, colors: tuple[int, ...]) -> Cells:
        return sum(self.by_color[color] for color in colors)

    def without(self, grid: Grid, claimed: Cells) -> "Painting":
        unclaimed = ~claimed
        duals = tuple([dual for dual in self.duals if grid.only(dual.cell) & unclaimed])
        return Painting(tuple([cells & unclaimed for cells in self.by_color]), duals)


def paint(grid: Grid, cells: Cells, *, color_count: int, clumping: float, chance: Chance) -> tuple[Cells, ...]:
    """The cells, split by their new colors."""
    palette = range(color_count)
    by_color = [0] * color_count
    painted: dict[int, int] = {}
    strength, neighbors, sites = abs(clumping), grid.neighbors, grid.sites
    for cell in grid.ids(cells):
        options: range | list[int] = palette
        if chance.fraction() < strength:
            nearby = [painted[other] for other in neighbors[cell] if other in painted]
            options = (nearby if clumping > 0 else [color for color in palette if color not in nearby]) or palette
        color = painted[cell] = chance.choice(options)
        by_color[color] |= 1 << sites[cell]
    return tuple(by_color)
