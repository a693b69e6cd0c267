"""Three tilings on one lattice of rows and columns. Cells are neighbors when they share an edge.

Hexagons stand on a corner, and odd rows are pushed half a cell to the right. A triangle points up when its row and
column add up to an even number. Every edge is one unit long, and y grows downward.
"""

from enum import StrEnum
from math import sqrt

Point = tuple[float, float]

_HALF_ROOT_3 = sqrt(3) / 2


class Tiling(StrEnum):
    HEX = "hex"
    SQUARE = "square"
    TRIANGLE = "triangle"


SIDES = {Tiling.HEX: 6, Tiling.SQUARE: 4, Tiling.TRIANGLE: 3}
# The most steps between two cells that share a corner.
STEPS_AROUND_CORNER = {Tiling.HEX: 1, Tiling.SQUARE: 2, Tiling.TRIANGLE: 3}
# The distance from one column to the next, and from one row to the next.
PITCH = {Tiling.HEX: (2 * _HALF_ROOT_3, 1.5), Tiling.SQUARE: (1.0, 1.0), Tiling.TRIANGLE: (0.5, _HALF_ROOT_3)}


def is_flipped(tiling: Tiling, row: int, column: int) -> bool:
    """Whether the cell is a hexagon in a pushed row, or a triangle that points down."""
    if tiling is Tiling.HEX:
        return row % 2 == 1
    return tiling is Tiling.TRIANGLE and (row + column) % 2 == 1


def polygon(tiling: Tiling, row: int, column: int) -> list[Point]:
    """The cell's corners, clockwise. A corner that cells share has the very same figures in each."""
    flipped = is_flipped(tiling, row, column)
    if tiling is Tiling.HEX:
        corners = [(1, 0), (2, 1), (2, 3), (1, 4), (0, 3), (0, 1)]
        left, top, unit = 2 * column + flipped, 3 * row, (_HALF_ROOT_3, 0.5)
    elif tiling is Tiling.SQUARE:
        corners = [(0, 0), (1, 0), (1, 1), (0, 1)]
        left, top, unit = column, row, PITCH[tiling]
    else:
        corners = [(0, 0), (2, 0), (1, 1)] if flipped else [(1, 0), (2, 1), (0, 1)]
        left, top, unit = column, row, PITCH[tiling]
    return [(round((left + x) * unit[0], 4), round((top + y) * unit[1], 4)) for x, y in corners]
