import pytest

from puzzles.rules import dealer
from puzzles.rules.dealer import Variant, deal, deal_session
from puzzles.rules.levels import Level
from puzzles.rules.play import replay
from puzzles.rules.players import greedy_best, greedy_dyes, opening_plan
from puzzles.rules.tilings import Tiling


@pytest.mark.parametrize("tiling", Tiling)
def test_greedy_play_has_three_turns_to_spare_and_the_solver_five(tiling):
    for proven in deal_session("spare", Variant(tiling=tiling)):
        assert greedy_best(proven.board)[0] == proven.board.turn_limit - 3
        assert len(opening_plan(proven.board).gains) <= proven.board.turn_limit - 5


def test_an_expert_board_does_not_hang_on_how_greedy_play_breaks_ties():
    for proven in deal_session("ties", Variant(Level.EXPERT)) + deal_session("more ties", Variant(Level.EXPERT)):
        dyes, start = greedy_best(proven.board)
        assert greedy_dyes(proven.board, start, most=99, reverse_ties=True) <= dyes + 1


def test_every_board_and_every_seed_is_different():
    boards = [proven.board for seed in "ab" for proven in deal_session(seed, Variant())]
    assert len({board.painting for board in boards}) == 10


def test_a_dealer_that_runs_out_of_tries_still_proves_its_board(monkeypatch):
    # One try is a uniformly random board, which on triangles is often too hard: both fallbacks get their turn.
    monkeypatch.setattr(dealer, "TRIES", 1)
    dealt = [deal(str(seed), Variant(Level.INTERMEDIATE, Tiling.TRIANGLE), 5) for seed in range(8)]
    assert {proven.board.clumping > 0 for proven in dealt} == {True, False}
    for proven in dealt:
        assert list(replay(proven.board, proven.line))[-1].position.tally.outcome == "cleared"
