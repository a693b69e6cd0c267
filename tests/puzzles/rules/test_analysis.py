from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from hapwhite.core.chance import Chance
from puzzles.rules import foresight
from puzzles.rules.analysis import analyze
from puzzles.rules.board import Board
from puzzles.rules.dealer import ProvenBoard, Variant, deal
from puzzles.rules.dyes import dyes_on_offer
from puzzles.rules.foresight import Sight
from puzzles.rules.levels import Level
from puzzles.rules.markers import MarkerKind, set_off_by
from puzzles.rules.moves import Action, Move
from puzzles.rules.pictures import INITIALS
from puzzles.rules.play import choices, move_for, play, replay
from tests.puzzles.sketches import Sketch, board_from

RANDOMIZE = Move(Action.RANDOMIZE)


@pytest.fixture(autouse=True)
def _less_work(monkeypatch):
    monkeypatch.setattr(foresight, "WORK", 800_000)


def by_color(initials):
    return [RANDOMIZE if each == "?" else Move(Action.DYE, color=INITIALS.index(each)) for each in initials]


def unproven(board):
    return ProvenBoard(board, (RANDOMIZE,))


def at_random(board, seed):
    chance, position, moves = Chance(seed), board.opening(), []
    while not position.tally.outcome:
        starts = [Move(Action.START, cell) for cell in board.starts]
        moves.append(chance.choice([move_for(board, dye) for dye in choices(board, position)] or starts))
        position = play(board, position, moves[-1]).position
    return moves


@pytest.fixture
def losses(monkeypatch):
    """Of moves that are made from a sketch, with its markers."""

    def judge(sketch, initials):
        monkeypatch.setattr(Board, "opening", lambda board: sketch.position)
        board = replace(sketch.board, starts=(sketch.position.start,))
        monkeypatch.setattr(Board, "started_at", lambda board, start: sketch.position)
        return [turn.loss for turn in analyze(unproven(board), by_color(initials)).turns]

    return judge


@pytest.mark.parametrize("seed", range(12))
def test_on_small_boards_each_loss_is_that_of_an_exhaustive_search(seed):
    chance = Chance(str(seed))
    rows = ["".join(chance.choice("rbyg") for _ in range(5)) for _ in range(4)]
    board = board_from(" ".join([*rows, "rb*yg"]), duals=["by"], starts=(0, 19), turns=30)

    @cache
    def fewest(sight):
        return min((1 + fewest(sight.after(board.grid, dye)) for dye in dyes_on_offer(board.grid, *sight)), default=0)

    moves = at_random(board, str(seed))
    needs = [fewest(Sight.of(turn.position)) for turn in replay(board, moves)]
    analysis = analyze(unproven(board), moves)
    assert [turn.loss for turn in analysis.turns] == [1 + after - before for before, after in pairwise(needs)]
    assert analysis.start.loss == needs[0] - min(fewest(Sight.of(board.started_at(cell))) for cell in board.starts)


@pytest.mark.parametrize("level", Level)
def test_without_chance_the_losses_add_up_and_each_has_a_line_that_proves_it(level):
    dealt = deal("sums", Variant(level), 1)
    board = replace(dealt.board, marker_kinds=frozenset())
    moves = at_random(board, "sums")
    analysis = analyze(replace(dealt, board=board), moves)
    needed = analysis.start.turns_needed
    assert sum(turn.loss for turn in analysis.turns) == len(analysis.turns) + analysis.turns_short - needed > 0
    roomy = replace(board, turn_limit=99)
    for made, turn in enumerate(analysis.turns, start=len(moves) - len(analysis.turns)):
        if turn.loss:
            line = [move_for(board, dye) for dye in turn.line]
            assert (line[0], len(line)) == (turn.best, needed)
            assert list(replay(roomy, moves[:made] + line))[-1].position.area == board.grid.cells
        needed += turn.loss - 1


@pytest.mark.parametrize("seed", range(4))
def test_no_better_line_sets_off_a_brown_that_was_in_sight(seed):
    dealt = deal(str(seed), Variant(Level.EXPERT), 1)
    moves = at_random(dealt.board, str(seed))
    for made, turn in zip(replay(dealt.board, moves), analyze(dealt, moves).turns, strict=False):
        for ahead, dye in enumerate(turn.line):
            lasting = tuple(marker for marker in made.position.markers if marker.turns > ahead)
            assert MarkerKind.BROWN not in [each.kind for each in set_off_by(dealt.board.grid, lasting, dye.gains)]


def test_the_best_line_is_never_longer_than_the_dealers(monkeypatch):
    monkeypatch.setattr(foresight, "MOST_WIDTH", 1)
    for dealt in (deal(str(seed), Variant(), 1) for seed in range(8)):
        assert analyze(dealt, []).start.turns_needed <= len(dealt.line)


def test_a_poor_start_is_no_fault_of_the_turns():
    board = board_from("gybrbyg", starts=(0, 3))
    analysis = analyze(unproven(board), [Move(Action.START, 0), *by_color("ybrbyg")])
    assert (analysis.start.loss, analysis.start.best_cell, len(analysis.start.line)) == (3, 3, 3)
    assert [turn.loss for turn in analysis.turns] == [0] * 6


@pytest.mark.parametrize("seed", "abcdef")
def test_a_shuffle_is_judged_alike_however_it_falls(losses, seed):
    assert losses(Sketch("@bygbyg", seed=seed), "?") == [1]
    assert losses(Sketch("@bygbyg", seed=seed, markers=[("randomizer", 2, 3)]), "b") == [0]


def test_walking_into_a_brown_costs_the_same_however_much_is_lost(losses):
    sketches = [Sketch("y@@@@@@@@@@@@@@@bg", start=1, seed=seed, markers=[("brown", 17, 1)]) for seed in "abcdef"]
    assert {loss for sketch in sketches for loss in losses(sketch, "b")} == {1}
    assert len({sketch.dye("b").position.painting for sketch in sketches}) > 1


def test_going_around_a_brown_is_no_mistake(losses):
    assert losses(Sketch("y@by"), "yby") == [1, 0, 0]
    assert losses(Sketch("y@by", markers=[("brown", 3, 1)]), "yby") == [0, 0, 0]


def test_when_every_dye_meets_a_brown_randomize_is_no_mistake(losses):
    assert losses(Sketch("@by", markers=[("brown", 2, 1)]), "?") == [0]


def test_an_extra_turn_pays_for_its_detour_and_for_nothing_else(losses):
    assert losses(Sketch("gy@byg"), "ybyg") == [1, 0, 0, 0]
    assert losses(Sketch("gy@byg", markers=[("extra_turn", 0, 1)]), "ybyg") == [0, 0, 0, 0]
    assert losses(Sketch("gy@byg", markers=[("extra_turn", 0, 1)]), "byg") == [0, 0, 0]
    assert losses(Sketch("gy@byg", markers=[("extra_turn", 0, 3)]), "ybyg") == [1, 0, 0, 0]
