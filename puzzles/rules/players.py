"""The two players by which the dealer measures a board. Neither presses Randomize or knows what chance will bring."""

from collections.abc import Iterator

from puzzles.rules.board import Board
from puzzles.rules.dyes import Dye, dyes_on_offer
from puzzles.rules.markers import MarkerKind, triggers_ahead
from puzzles.rules.moves import Action, Move
from puzzles.rules.play import choices, move_for, play
from puzzles.rules.regions import RegionMap
from puzzles.rules.solver import Plan, solve
from puzzles.rules.turn import Turn

SOLVER_WIDTH = 16


def greediest(dyes: list[Dye]) -> Dye:
    return max(dyes, key=lambda dye: dye.gains.bit_count())


def greedy_dyes(board: Board, start: int, *, most: int, reverse_ties: bool = False) -> int:
    """The dyes that taking the most cells each turn needs without markers, counted no further than `most`."""
    area, count = board.started_at(start).area, 0
    while area != board.grid.cells and count < most:
        dyes = dyes_on_offer(board.grid, board.painting, area)
        area |= greediest(dyes[::-1] if reverse_ties else dyes).gains
        count += 1
    return count


def greedy_best(board: Board) -> tuple[int, int]:
    """The greedy player's fewest dyes, and the start that gives them."""
    fewest, best_start = board.grid.size, board.starts[0]
    for start in board.starts:
        if (count := greedy_dyes(board, start, most=fewest)) < fewest:
            fewest, best_start = count, start
    return fewest, best_start


def opening_plan(board: Board) -> Plan:
    origins = [board.grid.only(start) for start in board.starts]
    return solve(RegionMap(board.grid, board.painting), origins, width=SOLVER_WIDTH)


def follow(board: Board, plan: Plan) -> Iterator[tuple[Move, Turn]]:
    """Play the board to its end by the real rules, planning again after a shuffle, a loss, or a brown in the way."""
    position = board.opening()
    if position.start is None:
        move = Move(Action.START, next(start for start in board.starts if board.grid.only(start) & plan.origin))
        turn = play(board, position, move)
        position = turn.position
        yield move, turn
    ahead = list(plan.gains)
    while not position.tally.outcome:
        browns = triggers_ahead(board.grid, [marker for marker in position.markers if marker.kind is MarkerKind.BROWN])
        if not ahead or any(gains & trigger for gains, trigger in zip(ahead, browns, strict=False)):
            regions = RegionMap(board.grid, position.painting, position.area)
            ahead = list(solve(regions, [position.area], width=SOLVER_WIDTH, avoid=browns).gains)
        gains = ahead.pop(0)
        move = move_for(board, next(dye for dye in choices(board, position) if dye.gains == gains))
        turn = play(board, position, move)
        if turn.position.painting != position.painting.without(board.grid, gains):
            ahead.clear()
        position = turn.position
        yield move, turn
