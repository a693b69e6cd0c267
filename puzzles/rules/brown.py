"""What a brown costs: 10-20% of the area, peeled from its edge, and then whatever is cut off from the start."""

from hapwhite.core.chance import Chance
from puzzles.rules.grid import Cells, Grid

LEAST_LOSS, MOST_LOSS = 0.1, 0.2


def cells_lost(grid: Grid, area: Cells, start: Cells, chance: Chance) -> Cells:
    size = area.bit_count()
    share = LEAST_LOSS + (MOST_LOSS - LEAST_LOSS) * chance.fraction()
    due = min(max(round(size * share), 1), size - 1)
    kept = area
    while due:
        losable = kept ^ start
        # Where the start alone touches the rest of the board, the edge has nothing to give, and any cell may go.
        layer = grid.ids(grid.touching(grid.cells ^ kept) & losable or losable)
        peeled = chance.sample(layer, min(due, len(layer)))
        kept ^= grid.set_of(peeled)
        due -= len(peeled)
    return area ^ grid.flood(start, kept)
