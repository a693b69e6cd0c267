from typing import Annotated, Literal, NotRequired, TypedDict

from hapwhite.core.published import one_of
from puzzles.rules.board import Board, Position
from puzzles.rules.dyes import Dye
from puzzles.rules.markers import MarkerKind, set_off_by
from puzzles.rules.painting import PALETTE
from puzzles.rules.play import choices

ColorName = Annotated[str, one_of(*PALETTE)]


class DyeChoice(TypedDict):
    """One dye on offer. If it sets off a brown, it fails, and `gains` is what it would otherwise have claimed."""

    cell: Annotated[int, "One of the cells that make this dye."]
    colors: Annotated[list[ColorName], "Two for a dual."]
    gains: Annotated[list[int], "The cells that it claims, without any that a shuffle may add."]
    sets_off: list[MarkerKind]


class SpecialCell(TypedDict):
    """A marker, with the `turns` in which it can still be set off, or an unclaimed dual, with its two `colors`."""

    kind: MarkerKind | Literal["dual"]
    cell: int
    turns: NotRequired[int]
    colors: NotRequired[list[ColorName]]


class PuzzlePosition(TypedDict):
    """`colors` is by cell id: null for an unclaimed dual, and the area's first color for a claimed cell."""

    number: int
    turn_limit: int
    turns_left: int
    starts: list[int]
    start: Annotated[int | None, "Null until one of `starts` is picked. A lone start is picked for you."]
    area: list[int]
    area_colors: list[ColorName]
    colors: list[ColorName | None]
    choices: Annotated[list[DyeChoice], "One for each different dye. None before the start, or once play is over."]
    specials: list[SpecialCell]


def color_names(colors: tuple[int, ...]) -> list[str]:
    return [PALETTE[color] for color in colors]


def position_view(board: Board, position: Position, *, playable: bool = True) -> PuzzlePosition:
    return {
        "number": board.number,
        "turn_limit": board.turn_limit,
        "turns_left": position.tally.turns_left,
        "starts": list(board.starts),
        "start": position.start,
        "area": board.grid.ids(position.area),
        "area_colors": color_names(position.area_colors),
        "colors": _cell_colors(board, position),
        "choices": [_choice(board, position, dye) for dye in choices(board, position)] if playable else [],
        "specials": _specials(position),
    }


def _cell_colors(board: Board, position: Position) -> list[str | None]:
    colors: list[str | None] = [PALETTE[position.area_colors[0]] if position.area else None] * board.grid.size
    for name, cells in zip(PALETTE, position.painting.by_color, strict=False):
        for cell in board.grid.ids(cells):
            colors[cell] = name
    for dual in position.painting.duals:
        colors[dual.cell] = None
    return colors


def _choice(board: Board, position: Position, dye: Dye) -> DyeChoice:
    return {
        "cell": board.grid.first(dye.picks),
        "colors": color_names(dye.colors),
        "gains": board.grid.ids(dye.gains),
        "sets_off": [marker.kind for marker in set_off_by(board.grid, position.markers, dye.gains)],
    }


def _specials(position: Position) -> list[SpecialCell]:
    markers = [SpecialCell(kind=marker.kind, cell=marker.cell, turns=marker.turns) for marker in position.markers]
    duals = position.painting.duals
    return markers + [SpecialCell(kind="dual", cell=dual.cell, colors=color_names(dual.colors)) for dual in duals]
