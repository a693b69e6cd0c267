"""What the area can claim in one turn.

Picking an ordinary cell that touches the area claims every cell of its color that is connected to the area. Picking a
dual claims it and every connected cell of either of its colors, also through each other. Nothing else claims a dual.
"""

from typing import NamedTuple

from puzzles.rules.grid import Cells, Grid
from puzzles.rules.painting import Painting


class Dye(NamedTuple):
    picks: Cells  # Any of these cells makes this dye.
    colors: tuple[int, ...]
    gains: Cells


def dyes_on_offer(grid: Grid, painting: Painting, area: Cells) -> list[Dye]:
    """One dye for each color that touches the area, in palette order, then one for each dual that does.

    The painting may still hold cells of the area, so that looking ahead needs no new painting.
    """
    border = grid.touching(area)
    unclaimed = ~area
    dyes = [
        Dye(picks, (color,), grid.flood(picks, cells & unclaimed))
        for color, cells in enumerate(painting.by_color)
        if (picks := border & cells)
    ]
    for dual in painting.duals:
        if pick := border & grid.only(dual.cell):
            either = painting.of_colors(dual.colors) & unclaimed
            dyes.append(Dye(pick, dual.colors, grid.flood(pick | border & either, either)))
    return dyes


def within_two_dyes(grid: Grid, painting: Painting, area: Cells) -> Cells:
    reach = 0
    for first in dyes_on_offer(grid, painting, area):
        reach |= first.gains
        for second in dyes_on_offer(grid, painting, area | first.gains):
            reach |= second.gains
    return reach
