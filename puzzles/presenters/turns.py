from typing import Annotated, Literal, TypedDict

from puzzles.presenters.positions import ColorName, PuzzlePosition, color_names, position_view
from puzzles.rules.board import Board
from puzzles.rules.markers import MarkerKind
from puzzles.rules.moves import Action, Move
from puzzles.rules.painting import PALETTE
from puzzles.rules.score import Outcome, Rating
from puzzles.rules.turn import Step, StepKind, Turn


class StartMove(TypedDict):
    action: Literal["start"]
    cell: int


class DyeByCell(TypedDict):
    action: Literal["dye"]
    cell: int


class DyeByColor(TypedDict):
    action: Literal["dye"]
    color: ColorName


class RandomizeMove(TypedDict):
    action: Literal["randomize"]


MoveBody = StartMove | DyeByCell | DyeByColor | RandomizeMove


class TurnStep(TypedDict):
    """One thing that happened in a turn.

    In a `claim` the `cells` join the area, which takes the `colors`. In a `lose` they leave it, and in a `shuffle` they
    are repainted: `colors` then has a new one for each cell. In a `set_off` or an `expire` a `marker` leaves its cell,
    and in an `appear` one comes.
    """

    kind: StepKind
    cells: list[int]
    colors: list[ColorName]
    marker: MarkerKind | None


class TurnReport(TypedDict):
    gained: list[int]
    lost: list[int]
    set_off: list[MarkerKind]
    rating: Rating | None
    clear_bonus: bool
    outcome: Outcome | None
    steps: Annotated[list[TurnStep], "In order. Applied to the position before, they give the position after."]


class LastMove(TurnReport):
    """`board` is the number of the board it was made on, and `ended_board` how that looked if the move ended it."""

    board: int
    ended_board: PuzzlePosition | None


def move_body(move: Move) -> MoveBody:
    if move.color is not None:
        return DyeByColor(action="dye", color=PALETTE[move.color])
    if move.cell is None:
        return RandomizeMove(action="randomize")
    if move.action is Action.START:
        return StartMove(action="start", cell=move.cell)
    return DyeByCell(action="dye", cell=move.cell)


def turn_report(board: Board, turn: Turn) -> TurnReport:
    return {
        "gained": board.grid.ids(turn.gained),
        "lost": board.grid.ids(turn.lost),
        "set_off": turn.set_off,
        "rating": turn.rating,
        "clear_bonus": turn.clear_bonus,
        "outcome": turn.position.tally.outcome,
        "steps": [_step(board, step) for step in turn.steps],
    }


def last_move_view(board: Board, turn: Turn) -> LastMove:
    ended_board = position_view(board, turn.position) if turn.position.tally.outcome else None
    return {"board": board.number, **turn_report(board, turn), "ended_board": ended_board}


def _step(board: Board, step: Step) -> TurnStep:
    return {
        "kind": step.kind,
        "cells": board.grid.ids(step.cells),
        "colors": color_names(step.colors),
        "marker": step.marker,
    }
