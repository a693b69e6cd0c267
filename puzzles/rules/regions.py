"""A board as the solver sees it: connected cells of one color are one region, and so is each dual.

A set of regions is an integer, whose bit n stands for region n. A region's *reach* packs several such sets side by
side: the regions within 0 steps of it, within 1, within 2, and so on. The reach of an area is the OR of the reaches of
its regions, and the more bits that has, the smaller is the area's summed distance to the rest of the board.
"""

from collections.abc import Sequence

from puzzles.rules.grid import Cells, Grid, bit_numbers, lowest
from puzzles.rules.painting import Painting

Regions = int

# Keeps all the reaches within 64 MiB. Only boards of more than about 60 by 60 cells lose far distances to this.
_MOST_REACH_BITS = 1 << 29


class RegionMap:
    def __init__(self, grid: Grid, painting: Painting, area: Cells = 0) -> None:
        self.cells: list[Cells] = []
        self._add([area] if area else [])
        self.by_color = [self._add(_connected_parts(grid, cells)) for cells in painting.by_color]
        # For each dual, itself and the regions of its two colors.
        self.duals = [
            (self._add([grid.only(dual.cell)]), sum(self.by_color[color] for color in dual.colors))
            for dual in painting.duals
        ]
        self.count = len(self.cells)
        self.everything: Regions = (1 << self.count) - 1
        self.reaches = _reaches(self.count, _adjacency(grid, self.cells))

    def holding(self, cells: Cells) -> Regions:
        return sum(1 << region for region, own in enumerate(self.cells) if own & cells)

    def cells_of(self, regions: Regions) -> Cells:
        return sum(self.cells[region] for region in bit_numbers(regions))

    def reach_of(self, regions: Regions) -> int:
        reach = 0
        while regions:
            region = regions.bit_length() - 1
            reach |= self.reaches[region]
            regions ^= 1 << region
        return reach

    def _add(self, parts: Sequence[Cells]) -> Regions:
        added = ((1 << len(parts)) - 1) << len(self.cells)
        self.cells += parts
        return added


def _connected_parts(grid: Grid, cells: Cells) -> list[Cells]:
    parts = []
    while cells:
        parts.append(grid.flood(lowest(cells), cells))
        cells ^= parts[-1]
    return parts


def _adjacency(grid: Grid, regions: list[Cells]) -> list[tuple[int, int]]:
    """Each pair of regions that touch, once."""
    region_at: dict[int, int] = {}
    earlier = 0
    pairs = []
    for region, cells in enumerate(regions):
        border = grid.spread(cells) & earlier
        while border:
            other = region_at[border.bit_length()]
            pairs.append((region, other))
            border &= ~regions[other]
        earlier |= cells
        while cells:
            region_at[cells.bit_length()] = region
            cells ^= 1 << cells.bit_length() - 1
    return pairs


def _reaches(count: int, pairs: list[tuple[int, int]]) -> list[int]:
    everything = (1 << count) - 1
    balls = [1 << region for region in range(count)]
    reaches = balls
    for radius in range(1, max(2, _MOST_REACH_BITS // count**2)):
        grown = balls.copy()
        for one, other in pairs:
            grown[one] |= balls[other]
            grown[other] |= balls[one]
        if radius > 1 and min(grown) == everything:
            break
        balls = grown
        reaches = [reach | ball << radius * count for reach, ball in zip(reaches, balls, strict=True)]
    return reaches
