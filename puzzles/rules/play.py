"""Which moves are legal. A start is free; a dye or a randomize takes a turn."""

from collections.abc import Iterable, Iterator

from puzzles import errors
from puzzles.rules import effects
from puzzles.rules.board import Board, Position
from puzzles.rules.dyes import Dye, dyes_on_offer
from puzzles.rules.moves import Action, Move
from puzzles.rules.turn import Step, StepKind, Turn


def play(board: Board, position: Position, move: Move) -> Turn:
    if position.tally.outcome:
        raise errors.BoardOver
    if move.cell is not None and not 0 <= move.cell < board.grid.size:
        raise errors.UnknownCell(f"This board's cells run from 0 to {board.grid.size - 1}.")
    if move.action is Action.START:
        return _start(board, position, move)
    if position.start is None:
        raise errors.StartNeeded
    if move.action is Action.RANDOMIZE:
        return effects.randomize(board, position)
    return effects.dye(board, position, chosen_dye(board, position, move))


def replay(board: Board, moves: Iterable[Move]) -> Iterator[Turn]:
    position = board.opening()
    for move in moves:
        turn = play(board, position, move)
        position = turn.position
        yield turn


def choices(board: Board, position: Position) -> list[Dye]:
    return [] if position.tally.outcome else dyes_on_offer(board.grid, position.painting, position.area)


def move_for(board: Board, dye: Dye) -> Move:
    return Move(Action.DYE, board.grid.first(dye.picks))


def _start(board: Board, position: Position, move: Move) -> Turn:
    if position.start is not None:
        raise errors.AlreadyStarted
    if move.cell is None or move.cell not in board.starts:
        raise errors.NotAStart(f"Pick one of this board's starts: {', '.join(map(str, board.starts))}.")
    started = board.started_at(move.cell)
    return Turn(started, (Step(StepKind.CLAIM, started.area, started.area_colors),))


def chosen_dye(board: Board, position: Position, move: Move) -> Dye:
    for dye in choices(board, position):
        if dye.colors == (move.color,) if move.cell is None else dye.picks & board.grid.only(move.cell):
            return dye
    raise errors.ColorNotOffered if move.cell is None else errors.CellNotTouching
