"""The CPU that the analysis of an expert Isinglass board takes, and how often a far wider search takes its blame back.

    python -m benchmarks.analysis [--boards 5] [--check]

Each board is played in four ways, from the dealer's own line to nothing but Randomize. Poor play costs the most, as the
board stays large. The exit status is 1 if any analysis takes over 1.5 s.
"""

import argparse
import sys
import time
from collections.abc import Callable
from itertools import product
from statistics import fmean

from hapwhite.core.chance import Chance
from puzzles.rules import foresight
from puzzles.rules.analysis import Analysis, analyze
from puzzles.rules.board import Board
from puzzles.rules.dealer import ProvenBoard, Variant, deal
from puzzles.rules.dyes import Dye
from puzzles.rules.levels import Level
from puzzles.rules.moves import Action, Move
from puzzles.rules.outlines import Outline
from puzzles.rules.play import choices, move_for, play
from puzzles.rules.players import greediest
from puzzles.rules.tilings import Tiling

MOST_SECONDS = 1.5
WIDER = 16


def played(board: Board, pick: Callable[[list[Dye]], Dye] | None) -> list[Move]:
    moves = [Move(Action.START, board.starts[0])]
    position = board.started_at(board.starts[0])
    while not position.tally.outcome:
        moves.append(move_for(board, pick(choices(board, position))) if pick else Move(Action.RANDOMIZE))
        position = play(board, position, moves[-1]).position
    return moves


PLAYERS: dict[str, Callable[[ProvenBoard], list[Move]]] = {
    "dealer": lambda dealt: list(dealt.line),
    "greedy": lambda dealt: played(dealt.board, greediest),
    "random": lambda dealt: played(dealt.board, Chance(dealt.board.seed, "player").choice),
    "Randomize": lambda dealt: played(dealt.board, None),
}


def analyzed_widely(dealt: ProvenBoard, moves: list[Move]) -> Analysis:
    usual = foresight.WORK, foresight.MOST_WIDTH
    foresight.WORK, foresight.MOST_WIDTH = (WIDER * each for each in usual)
    analysis = analyze(dealt, moves)
    foresight.WORK, foresight.MOST_WIDTH = usual
    return analysis


def measure(boards: list[ProvenBoard], player: str, *, check: bool) -> float:
    seconds, blamed, taken_back = [], 0, 0
    for dealt in boards:
        moves, began = PLAYERS[player](dealt), time.process_time()
        turns = analyze(dealt, moves).turns
        seconds.append(time.process_time() - began)
        blamed += sum(turn.loss > 0 for turn in turns)
        if check:
            pairs = zip(turns, analyzed_widely(dealt, moves).turns, strict=True)
            taken_back += sum(usual.loss > 0 and wide.loss == 0 for usual, wide in pairs)
    print(f"| {player} | {fmean(seconds):.2f} s | {max(seconds):.2f} s | {blamed} | {taken_back if check else ''} |")
    return max(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--boards", type=int, default=5, help="for each tiling and outline")
    parser.add_argument("--check", action="store_true", help=f"also analyze each with {WIDER} times the work")
    given = parser.parse_args()
    kinds = product(range(given.boards), Tiling, Outline)
    boards = [
        deal(f"{seed}/{tiling}/{outline}", Variant(Level.EXPERT, tiling, outline), 1) for seed, tiling, outline in kinds
    ]
    print("| Player | Mean CPU | Worst CPU | Turns blamed | Taken back |\n|---|---|---|---|---|")
    worst = max(measure(boards, player, check=given.check) for player in PLAYERS)
    sys.exit(worst > MOST_SECONDS)


if __name__ == "__main__":
    main()
