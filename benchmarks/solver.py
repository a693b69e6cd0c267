"""How near to the optimum the solver comes on Flood-It boards, and at what cost, for each beam width.

    python -m benchmarks.solver BOARDS [--optimal COUNTS] [--widths 16 64 256] [--first 300]

BOARDS is a file for `hapwhite solve`. COUNTS has each board's fewest moves, one a line; for `NAME_boards.txt` it
defaults to `NAME_optimal.txt` beside it. Every solution is checked by a flood fill that shares no code with the solver.
The exit status is 1 if the default width misses a target.
"""

import argparse
import sys
import time
from math import isqrt
from pathlib import Path

from puzzles.rules import flood_it

MOST_PERCENT_OVER, MOST_MS = 0.2, 50


def clears(cells: str, colors: list[str]) -> bool:
    side = isqrt(len(cells))
    unclaimed = {divmod(cell, side): color for cell, color in enumerate(cells) if cell}
    area = [(0, 0)]
    for color in [cells[0], *colors]:
        for row, column in area:
            for place in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
                if unclaimed.get(place) == color:
                    del unclaimed[place]
                    area.append(place)
    return not unclaimed


def measure(boards: list[str], width: int) -> tuple[int, float]:
    """The moves in all, and the milliseconds of CPU a board."""
    began = time.process_time()
    solutions = [flood_it.solution(cells, width=width) for cells in boards]
    spent = time.process_time() - began
    for number, (cells, colors) in enumerate(zip(boards, solutions, strict=True), start=1):
        if not clears(cells, colors):
            sys.exit(f"At width {width}, the solution does not clear board {number}.")
    return sum(map(len, solutions)), 1000 * spent / len(boards)


def fewest_moves(boards: Path, counts: Path | None, first: int) -> int | None:
    beside = boards.with_name(boards.name.replace("_boards", "_optimal"))
    if counts is None and beside != boards and beside.exists():
        counts = beside
    return sum(map(int, counts.read_text().split()[:first])) if counts else None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("boards", type=Path)
    parser.add_argument("--optimal", type=Path)
    parser.add_argument("--widths", type=int, nargs="+", default=[1, 4, 16, 64, flood_it.DEFAULT_WIDTH])
    parser.add_argument("--first", type=int, help="use only this many boards")
    options = parser.parse_args()
    boards = [flood_it.parse(line) for line in options.boards.read_text().split()][: options.first]
    optimum = fewest_moves(options.boards, options.optimal, len(boards))

    print(f"{len(boards):,} boards" + (f", optimum {optimum:,} moves" if optimum else ""))
    print("\n| Width | Moves | Over the optimum | CPU a board |\n|---|---|---|---|")
    missed = False
    for width in options.widths:
        moves, ms = measure(boards, width)
        over = 100 * (moves - optimum) / optimum if optimum else None
        print(f"| {width} | {moves:,} | {'unknown' if over is None else f'{over:.2f}%'} | {ms:.1f} ms |", flush=True)
        if width == flood_it.DEFAULT_WIDTH and over is not None:
            missed = over > MOST_PERCENT_OVER or ms > MOST_MS
    if missed:
        print(f"\nMissed: the default width must be within {MOST_PERCENT_OVER}% at {MOST_MS} ms a board.")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
