"""The shape of a board: a hexagon or a rectangle of cells, less two to four inner holes that never split it."""

from enum import StrEnum
from functools import cache
from itertools import product

from hapwhite.core.chance import Chance
from puzzles.rules.grid import CELL, NO_CELL, Cells, Grid, bit_numbers, grid_of, lowest
from puzzles.rules.levels import LevelRules
from puzzles.rules.tilings import PITCH, STEPS_AROUND_CORNER, Tiling

HOLES = (2, 4)
_WIDTH_TO_HEIGHT = (1.0, 1.4)


class Outline(StrEnum):
    HEXAGON = "hexagon"
    RECTANGLE = "rectangle"


def lay_out(rules: LevelRules, tiling: Tiling, outline: Outline, chance: Chance) -> tuple[Grid, Cells]:
    """A grid with its holes cut, and the cells of its outer rim."""
    least, most = rules.cells
    while True:
        sizes = [chance.between(*rules.hole_size) for _ in range(chance.between(*HOLES))]
        plans = [plan for plan in _plans(tiling, outline) if least <= plan.count(CELL) - sum(sizes) <= most]
        whole = grid_of(tiling, chance.choice(plans))
        left = _cut_holes(whole, sizes, chance)
        if left and whole.flood(lowest(left), left) == left:
            return grid_of(tiling, _without(whole.plan, whole.cells ^ left)), whole.rim


def _cut_holes(whole: Grid, sizes: list[int], chance: Chance) -> Cells | None:
    """The cells that are left, or None if room ran out. No hole shares even a corner with another or the outside."""
    clearance = STEPS_AROUND_CORNER[whole.tiling]
    room = whole.cells & ~whole.within(clearance - 1, whole.rim)
    left = whole.cells
    for size in sizes:
        hole = 0
        for _ in range(size):
            options = whole.touching(hole) & room if hole else room
            if not options:
                return None
            hole |= whole.only(chance.choice(whole.ids(options)))
        room &= ~whole.within(clearance, hole)
        left ^= hole
    return left


def _without(plan: str, holes: Cells) -> str:
    marks = list(plan)
    for site in bit_numbers(holes):
        marks[site] = NO_CELL
    return "".join(marks)


@cache
def _plans(tiling: Tiling, outline: Outline) -> tuple[str, ...]:
    """Every plan of a pleasing proportion, over more sizes than the levels need."""
    across, down = PITCH[tiling]
    plans = []
    for rows, columns in product(range(7, 24), range(9, 42)):
        if not _WIDTH_TO_HEIGHT[0] <= columns * across / (rows * down) <= _WIDTH_TO_HEIGHT[1]:
            continue
        spans = [range(columns)] * rows if outline is Outline.RECTANGLE else _hexagon(tiling, rows, columns)
        if spans:
            width = max(span.stop for span in spans)
            plans.append("".join((NO_CELL * s.start + CELL * len(s)).ljust(width, NO_CELL) + "\n" for s in spans))
    return tuple(plans)


def _hexagon(tiling: Tiling, rows: int, columns: int) -> list[range]:
    """The columns of each row, or nothing if these measures make no symmetric hexagon."""
    middle = rows // 2
    if tiling is Tiling.TRIANGLE:
        if rows % 2 == 1 or columns % 2 == 0:
            return []
        left = (middle - 1) % 2  # The upper half's rows must begin with a triangle that points up.
        insets = [*reversed(range(middle)), *range(middle)]
        return [range(left + inset, left + columns - inset) for inset in insets]
    if rows % 2 == 0:
        return []
    distances = [abs(row - middle) for row in range(rows)]
    if tiling is Tiling.SQUARE:
        return [range((distance + 1) // 2, columns - (distance + 1) // 2) for distance in distances]
    lefts = [(distance + middle % 2) // 2 for distance in distances]
    return [range(left, left + columns - distance) for left, distance in zip(lefts, distances, strict=True)]
