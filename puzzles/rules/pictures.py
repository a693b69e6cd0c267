"""A board drawn as text, which is how it is stored and how tests show it.

A picture is a grid's plan with each cell filled in: its color's initial, `@` for the area, or `*` for a dual.
"""

from collections.abc import Sequence
from functools import cache

from puzzles.rules.grid import CELL, NO_CELL, Cells, Grid, bit_numbers
from puzzles.rules.painting import PALETTE, Dual, Painting

AREA, DUAL = "@", "*"
INITIALS = "".join(name[0] for name in PALETTE)
_FILLINGS = INITIALS + AREA + DUAL
_AS_PLAN = str.maketrans(dict.fromkeys(_FILLINGS, CELL))


def draw(grid: Grid, painting: Painting, area: Cells = 0) -> str:
    marks = list(grid.plan.replace(CELL, DUAL))
    for mark, cells in [(AREA, area), *zip(INITIALS, painting.by_color, strict=False)]:
        for site in bit_numbers(cells):
            marks[site] = mark
    return "".join(marks)


def plan_in(picture: str) -> str:
    return picture.translate(_AS_PLAN)


def area_in(picture: str) -> Cells:
    return _cells_marked(picture, AREA)


def painting_in(picture: str, color_count: int, duals: Sequence[Dual]) -> Painting:
    return Painting(tuple([_cells_marked(picture, initial) for initial in INITIALS[:color_count]]), tuple(duals))


def _cells_marked(picture: str, mark: str) -> Cells:
    return int(picture[::-1].translate(_as_binary(mark)), 2)


@cache
def _as_binary(mark: str) -> dict[int, str]:
    return str.maketrans(dict.fromkeys(_FILLINGS + NO_CELL + "\n", "0") | {mark: "1"})
