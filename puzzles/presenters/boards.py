"""A board that was reached: its shape, and once it is over, its lines of play."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, NotRequired, TypedDict

from hapwhite.core.refusals import BadInput
from puzzles.errors import BoardInPlay, LineSealed
from puzzles.loading import LoadedSession
from puzzles.models import PlayedBoard
from puzzles.presenters.positions import PuzzlePosition, position_view
from puzzles.presenters.sessions import played_position
from puzzles.presenters.turns import MoveBody, TurnReport, move_body, turn_report
from puzzles.rules.moves import Move
from puzzles.rules.play import replay
from puzzles.rules.score import Outcome
from puzzles.rules.tilings import Point


class Line(StrEnum):
    PLAYED = "played"
    BEST = "best"
    ORIGINAL = "original"


class CellShape(TypedDict):
    """`points` are its corners, clockwise. Every edge is one unit long, and y grows downward.

    Cells that share a corner give the very same figures for it, so an area's border is the edges that only one of its
    cells has.
    """

    id: Annotated[int, "From 0, in row order. A hole has none."]
    neighbors: Sequence[int]
    points: list[Point]


class PuzzleBoard(PuzzlePosition):
    """`moves` and `best_known` come once the board is over; `best_known` also waits until the session is unsealed.

    Both can be posted to a new session with the same seed and options.
    """

    outcome: Outcome | None
    cells: Annotated[list[CellShape], "They never change, so read them once for each board."]
    moves: NotRequired[list[MoveBody]]
    best_known: NotRequired[list[MoveBody]]


class ReplayedTurn(TurnReport):
    """`board` is the position after the move."""

    move: MoveBody
    board: PuzzlePosition


class Replay(TypedDict):
    number: int
    line: Line
    opening: Annotated[PuzzlePosition, "The position before any move."]
    turns: Annotated[list[ReplayedTurn], "One for each move, the pick of a start included."]


def board_view(loaded: LoadedSession, number: int) -> PuzzleBoard:
    played = loaded.reached(number)
    grid = loaded.dealt(number).board.grid
    view: PuzzleBoard = {
        **played_position(loaded, played),  # type: ignore[typeddict-item]  # mypy wants the optional keys too.
        "outcome": played.tally.outcome,
        "cells": [
            {"id": cell, "neighbors": near, "points": grid.points(cell)} for cell, near in enumerate(grid.neighbors)
        ],
    }
    if loaded.is_done_with(played):
        view["moves"] = list(map(move_body, _moves_of(loaded, played, Line.PLAYED)))
        if not loaded.session.board_set.is_sealed:
            view["best_known"] = list(map(move_body, _moves_of(loaded, played, Line.BEST)))
    return view


def replay_view(loaded: LoadedSession, number: int, line: Line) -> Replay:
    moves = _moves_of(loaded, loaded.reached(number), line)
    board = loaded.dealt(number).board
    turns: list[ReplayedTurn] = [
        {"move": move_body(move), **turn_report(board, turn), "board": position_view(board, turn.position)}
        for move, turn in zip(moves, replay(board, moves), strict=True)
    ]
    return {"number": number, "line": line, "opening": position_view(board, board.opening()), "turns": turns}


def _moves_of(loaded: LoadedSession, played: PlayedBoard, line: Line) -> Sequence[Move]:
    if not loaded.is_done_with(played):
        raise BoardInPlay
    if line is Line.PLAYED:
        return played.line()
    if line is Line.ORIGINAL:
        if original := loaded.original():
            return original.reached(played.number).line()
        raise BadInput("Only a retry has an original.", attr="line")
    if loaded.session.board_set.is_sealed:
        raise LineSealed
    return loaded.dealt(played.number).line
