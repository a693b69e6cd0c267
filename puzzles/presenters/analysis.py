from typing import Annotated, TypedDict

from puzzles.presenters.positions import ColorName, color_names
from puzzles.presenters.turns import MoveBody, move_body
from puzzles.rules.analysis import Analysis, StartVerdict, Verdict
from puzzles.rules.board import Board
from puzzles.rules.foresight import Line
from puzzles.rules.moves import Action, Move
from puzzles.rules.play import move_for


class PlannedMove(TypedDict):
    """One move of a line, with what it claims if no marker appears."""

    move: MoveBody
    colors: list[ColorName]
    gains: list[int]


class JudgedTurn(TypedDict):
    turn: Annotated[int, "From 1. A start is not a turn."]
    move: MoveBody
    loss: Annotated[int, "The whole turns that it gave away, by the best known lines: 0 or more."]
    best: Annotated[MoveBody, "A better move, or the one that was played if none is known."]
    line: Annotated[list[PlannedMove], "The proof of a loss: it begins with `best`, and clears the board. Else empty."]


class JudgedStart(TypedDict):
    move: MoveBody
    loss: Annotated[int, "The turns by which the best known line from `best` is shorter than that from this start."]
    best: MoveBody
    turns_needed: Annotated[int, "The length of the best known line from the start that was taken."]
    line: Annotated[list[PlannedMove], "The best known line of the board: `best`, and then its dyes."]


class BoardAnalysis(TypedDict):
    """If chance did nothing, the `turns`' losses add up to their number, plus `turns_short`, less `turns_needed`."""

    number: int
    start: Annotated[JudgedStart | None, "Null if the session was abandoned before a start was picked."]
    turns: list[JudgedTurn]
    turns_short: Annotated[int, "The turns that the board still needed when play ended: 0 if it was cleared."]


def analysis_view(board: Board, analysis: Analysis) -> BoardAnalysis:
    return {
        "number": board.number,
        "start": _start(board, analysis.start) if analysis.start else None,
        "turns": [_turn(board, number, verdict) for number, verdict in enumerate(analysis.turns, start=1)],
        "turns_short": analysis.turns_short,
    }


def _start(board: Board, verdict: StartVerdict) -> JudgedStart:
    best, begun = move_body(Move(Action.START, verdict.best_cell)), board.started_at(verdict.best_cell)
    first = PlannedMove(move=best, colors=color_names(begun.area_colors), gains=board.grid.ids(begun.area))
    return {
        "move": move_body(Move(Action.START, verdict.cell)),
        "loss": verdict.loss,
        "best": best,
        "turns_needed": verdict.turns_needed,
        "line": [first, *_line(board, verdict.line)],
    }


def _turn(board: Board, number: int, verdict: Verdict) -> JudgedTurn:
    return {
        "turn": number,
        "move": move_body(verdict.move),
        "loss": verdict.loss,
        "best": move_body(verdict.best),
        "line": _line(board, verdict.line),
    }


def _line(board: Board, line: Line) -> list[PlannedMove]:
    return [
        {"move": move_body(move_for(board, dye)), "colors": color_names(dye.colors), "gains": board.grid.ids(dye.gains)}
        for dye in line
    ]
