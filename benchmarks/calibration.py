"""Whether the labor grade follows skill at every level and tiling, and what a deal costs.

    python -m benchmarks.calibration [--sessions 100] [--seed TEXT] [--other-ties]

Three players go through the same sessions by the real rules, special cells included; the outlines take turns. None
presses Randomize. The exit status is 1 if a target is missed.
"""

import argparse
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import product
from statistics import mean, median

from hapwhite.core.chance import Chance
from puzzles.rules import effects
from puzzles.rules.board import Board, Position
from puzzles.rules.dealer import Variant, deal
from puzzles.rules.grid import lowest
from puzzles.rules.levels import BOARD_NUMBERS, Level
from puzzles.rules.markers import MarkerKind, set_off_by
from puzzles.rules.outlines import Outline
from puzzles.rules.play import choices
from puzzles.rules.players import follow, greediest, greedy_best, opening_plan
from puzzles.rules.score import Grade, grade_of, score_of
from puzzles.rules.tilings import Tiling

MOST_MEAN_MS, MOST_MS = 30, 1000


def random_player(board: Board) -> Position:
    """Any start, any dye."""
    chance = Chance(board.seed, "random player", board.number)
    position = board.started_at(chance.choice(board.starts))
    while dyes := choices(board, position):
        position = effects.dye(board, position, chance.choice(dyes)).position
    return position


def greedy_player(board: Board, *, other_ties: bool) -> Position:
    """From its best start, the most cells each turn, avoiding a brown when it can."""
    position = board.started_at(greedy_best(board)[1])
    while dyes := choices(board, position):
        if other_ties:
            dyes.sort(key=lambda dye: lowest(dye.picks))
        browns = tuple(marker for marker in position.markers if marker.kind is MarkerKind.BROWN)
        safe = [dye for dye in dyes if not set_off_by(board.grid, browns, dye.gains)]
        position = effects.dye(board, position, greediest(safe or dyes)).position
    return position


def solver_player(board: Board) -> Position:
    *_, (_, last_turn) = follow(board, opening_plan(board))
    return last_turn.position


@dataclass(frozen=True)
class Target:
    name: str
    player: Callable[[Board], Position]
    grade: Grade
    least_percent: int


def targets_for(*, other_ties: bool) -> list[Target]:
    return [
        Target("Random", random_player, Grade.BASIC, 90),
        Target("Greedy", partial(greedy_player, other_ties=other_ties), Grade.SKILLED, 51),
        Target("Solver", solver_player, Grade.EXPERT, 90),
    ]


class Trial:
    def __init__(self, targets: list[Target]) -> None:
        self.deal_ms: list[float] = []
        self.scores: dict[Target, list[int]] = {target: [] for target in targets}

    def add_session(self, seed: str, variant: Variant) -> None:
        boards = []
        for number in BOARD_NUMBERS:
            began = time.process_time()
            boards.append(deal(seed, variant, number).board)
            self.deal_ms.append(1000 * (time.process_time() - began))
        for target, scores in self.scores.items():
            scores.append(score_of(target.player(board).tally for board in boards))

    def percent(self, target: Target) -> float:
        return 100 * mean(grade_of(score) is target.grade for score in self.scores[target])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sessions", type=int, default=100, help="for each level and tiling")
    parser.add_argument("--seed", default="calibration")
    parser.add_argument("--other-ties", action="store_true", help="greedy play breaks ties unlike the dealer's")
    options = parser.parse_args()
    targets = targets_for(other_ties=options.other_ties)

    headings = " | ".join(f"{target.name}: `{target.grade}` (median score)" for target in targets)
    print(f"| Level | Tiling | {headings} | Mean deal | Worst deal |\n{'|---' * 7}|")
    misses, deal_ms = [], []
    for level, tiling in product(Level, Tiling):
        trial = Trial(targets)
        for number in range(options.sessions):
            variant = Variant(level, tiling, list(Outline)[number % len(Outline)])
            trial.add_session(f"{options.seed} {level} {tiling} {number}", variant)
        shares = " | ".join(f"{trial.percent(t):.0f}% ({median(trial.scores[t]):.0f})" for t in targets)
        times = f"{mean(trial.deal_ms):.0f} ms | {max(trial.deal_ms):.0f} ms"
        print(f"| {level} | {tiling} | {shares} | {times} |", flush=True)
        misses += [f"{t.name} at {level} {tiling}" for t in targets if trial.percent(t) < t.least_percent]
        deal_ms += trial.deal_ms
    print(f"\nA deal took {mean(deal_ms):.0f} ms of CPU on average and {max(deal_ms):.0f} ms at worst.")
    if mean(deal_ms) > MOST_MEAN_MS or max(deal_ms) > MOST_MS:
        misses.append("the cost of a deal")
    if misses:
        print(f"Missed: {'; '.join(misses)}.")
    return int(bool(misses))


if __name__ == "__main__":
    sys.exit(main())
