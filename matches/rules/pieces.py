"""A piece has a shape, a color and a background, each one of three. A board is nine different pieces."""

from enum import StrEnum
from itertools import product
from typing import NamedTuple


class Shape(StrEnum):
    CIRCLE = "circle"
    TRIANGLE = "triangle"
    SQUARE = "square"


class Color(StrEnum):
    RED = "red"
    BLUE = "blue"
    YELLOW = "yellow"


class Background(StrEnum):
    BLACK = "black"
    GRAY = "gray"
    WHITE = "white"


class Piece(NamedTuple):
    shape: Shape
    color: Color
    background: Background


# A piece is stored as its place in this list, so the order must never change.
PIECES = tuple(Piece(*traits) for traits in product(Shape, Color, Background))
PIECES_ON_BOARD = 9

# The places in `PIECES` of positions 1 to 9, in reading order.
Layout = tuple[int, ...]
