"""Deals boards on which the grade follows skill, and proves each by clearing it through the real rules.

Uniformly random colors are far too easy on some tilings and too hard on others. So the dealer paints a board again and
again, clumping the colors more if a greedy player needed too many dyes and less if too few, until that player has
just GREEDY_SPARE turns to spare and the solver at least SOLVER_SPARE.

The proof is the solver playing the board, markers included. It cannot see chance coming, so it plans again after each
surprise, and its moves become the board's best known line. After TRIES paintings the dealer takes the nearest that it
can prove, or else raises the clumping until it can.

A deal draws from the seed under the label `board/N/deal`, and play under `board/N/turn/T/marker`, `.../shuffle` and
`.../brown`. So two players on one seed meet the same rolls on the same turns, whatever they did before.

Boards are stored as dealt, so the dealer may change. Replays run stored moves through the rules again, so the rules and
the painting rule may not. `benchmarks/calibration.py` measures whether the grade follows skill.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from hapwhite.core.chance import Chance
from puzzles.rules.board import Board
from puzzles.rules.grid import Cells, Grid
from puzzles.rules.levels import BOARD_NUMBERS, LEVELS, Level
from puzzles.rules.markers import MarkerKind
from puzzles.rules.moves import Move
from puzzles.rules.outlines import Outline, lay_out
from puzzles.rules.painting import Dual, Painting, paint
from puzzles.rules.players import follow, greedy_best, greedy_dyes, opening_plan
from puzzles.rules.score import Outcome
from puzzles.rules.tilings import Tiling

GREEDY_SPARE, SOLVER_SPARE = 3, 5
TRIES = 60
_CLUMPING_PER_DYE = 0.03
_LEAST_CLUMPING, _MOST_CLUMPING = -1.0, 0.9


@dataclass(frozen=True)
class Variant:
    level: Level = Level.NOVICE
    tiling: Tiling = Tiling.HEX
    outline: Outline = Outline.HEXAGON


@dataclass(frozen=True)
class ProvenBoard:
    board: Board
    line: tuple[Move, ...]


def deal_session(seed: str, variant: Variant) -> list[ProvenBoard]:
    return [deal(seed, variant, number) for number in BOARD_NUMBERS]


def deal(seed: str, variant: Variant, number: int) -> ProvenBoard:
    table = _Table(seed, variant, number)
    misses = []
    for miss, start, board in islice(table.steered_boards(), TRIES):
        if miss == 0 and not _is_fluke(board, start) and (proven := _prove(board, spare=SOLVER_SPARE)):
            return proven
        misses.append((abs(miss), board))
    for _, board in sorted(misses, key=lambda pair: pair[0]):
        if proven := _prove(board, spare=0):
            return proven
    while not (proven := _prove(board, spare=0)):
        board = table.painted(min(board.clumping + _CLUMPING_PER_DYE, _MOST_CLUMPING))
    return proven


def _is_fluke(board: Board, start: int) -> bool:
    """Whether the greedy player owed its count to lucky ties: breaking them the other way costs over one dye more.

    It matters only where browns already pull scores down. There, turning flukes down raised `skilled` from about 56%
    to 65% of sessions for a player with other ties. Elsewhere it only pushed that player up into `expert`.
    """
    if MarkerKind.BROWN not in board.marker_kinds:
        return False
    too_many = board.turn_limit - GREEDY_SPARE + 2
    return greedy_dyes(board, start, most=too_many, reverse_ties=True) == too_many


def _prove(board: Board, *, spare: int) -> ProvenBoard | None:
    plan = opening_plan(board)
    if len(plan.gains) > board.turn_limit - spare:
        return None
    moves, turns = zip(*follow(board, plan), strict=True)
    return ProvenBoard(board, moves) if turns[-1].position.tally.outcome is Outcome.CLEARED else None


class _Table:
    """One board's shape, to be painted as often as it takes."""

    def __init__(self, seed: str, variant: Variant, number: int) -> None:
        self.seed, self.number = seed, number
        self.rules = LEVELS[variant.level]
        self.color_count = Chance(seed, "colors").between(*self.rules.colors)
        self.chance = Chance(seed, "board", number, "deal")
        self.grid, rim = lay_out(self.rules, variant.tiling, variant.outline, self.chance)
        self.start_room = rim if self.rules.starts == 1 else self.grid.cells
        self.start_gap = _steps_across(self.grid) // 4

    def steered_boards(self) -> Iterator[tuple[int, int, Board]]:
        """Boards without end, each after the greedy player's excess of dyes on it and its best start."""
        clumping = 0.0
        while True:
            board = self.painted(clumping)
            dyes, start = greedy_best(board)
            miss = dyes - (board.turn_limit - GREEDY_SPARE)
            yield miss, start, board
            clumping = round(min(max(clumping + _CLUMPING_PER_DYE * miss, _LEAST_CLUMPING), _MOST_CLUMPING), 2)

    def painted(self, clumping: float) -> Board:
        starts = None
        while not starts:
            painting = self._painting(clumping)
            starts = self._starts(painting)
        return Board(
            seed=self.seed,
            number=self.number,
            grid=self.grid,
            painting=painting,
            starts=starts,
            turn_limit=self.rules.turn_limit(self.number),
            clumping=clumping,
            marker_kinds=self.rules.markers,
        )

    def _painting(self, clumping: float) -> Painting:
        dual_cells = sorted(self.chance.sample(range(self.grid.size), self.chance.between(*self.rules.duals)))
        pairs = [self.chance.sample(range(self.color_count), 2) for _ in dual_cells]
        duals = tuple(Dual(cell, (one, other)) for cell, (one, other) in zip(dual_cells, pairs, strict=True))
        ordinary = self.grid.cells ^ self.grid.set_of(dual_cells)
        by_color = paint(self.grid, ordinary, color_count=self.color_count, clumping=clumping, chance=self.chance)
        return Painting(by_color, duals)

    def _starts(self, painting: Painting) -> tuple[int, ...] | None:
        """Ordinary cells, well apart and in different regions, or None if room ran out."""
        room: Cells = self.start_room & painting.ordinary
        starts = []
        for _ in range(self.rules.starts):
            if not room:
                return None
            starts.append(self.chance.choice(self.grid.ids(room)))
            own = self.grid.only(starts[-1])
            region = self.grid.flood(own, painting.by_color[painting.color_of(own)])
            room &= ~(region | self.grid.within(self.start_gap, own))
        return tuple(sorted(starts))


def _steps_across(grid: Grid) -> int:
    reached, steps = grid.only(0), 0
    while reached != grid.cells:
        reached, steps = grid.spread(reached), steps + 1
    return steps
