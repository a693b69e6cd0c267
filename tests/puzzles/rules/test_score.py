import pytest

from puzzles.rules.score import Outcome, Tally, grade_of, score_of
from tests.puzzles.sketches import Sketch


def test_the_score_counts_turns_bonuses_randomizations_and_clear_bonuses():
    boards = [
        Tally(4, Outcome.CLEARED, bonuses=2),
        Tally(0, Outcome.CLEARED, clear_bonuses=1),
        Tally(0, Outcome.BOTCHED, bonuses=1, randomizations=2, clear_bonuses=2),
        Tally(7, Outcome.CLEARED),
        Tally(3, Outcome.CLEARED),
    ]
    assert score_of(boards) == 4 * (4 + 0 - 2 + 7 + 3) + 2 * (3 - 2) + 3


def test_turns_left_on_an_unfinished_board_do_not_count():
    assert score_of([Tally(12, bonuses=1)]) == 2


@pytest.mark.parametrize(
    ("score", "grade"), [(-40, "basic"), (39, "basic"), (40, "skilled"), (79, "skilled"), (80, "expert")]
)
def test_grades(score, grade):
    assert grade_of(score) == grade


@pytest.mark.parametrize(("area", "gain", "earned"), [(10, 30, False), (11, 10, False), (11, 11, True)])
def test_a_clear_bonus_needs_an_area_above_ten_to_double(area, gain, earned):
    game = Sketch("@" * area + "b" * gain + "y")
    assert game.dye("b").clear_bonus is earned
    assert game.tally.clear_bonuses == earned


@pytest.mark.parametrize(
    ("gain", "rating"), [(4, None), (5, "good"), (9, "good"), (10, "excellent"), (19, "excellent"), (20, "incredible")]
)
def test_a_turn_is_rated_by_its_share_of_the_board(gain, rating):
    assert Sketch("@" + "b" * gain + "y" * (99 - gain)).dye("b").rating == rating
