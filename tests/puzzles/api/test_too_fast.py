from itertools import chain, repeat

import pytest

from puzzles.rules.haste import QUICKEST_MOVE
from tests.puzzles.api.test_scores import leaders
from tests.puzzles.sitting import Sitting, greedy
from tests.support.callers import new_player


@pytest.fixture
def earn(clock, tiny_boards, monkeypatch):
    monkeypatch.setattr("puzzles.rules.haste.QUICKEST_MOVE", QUICKEST_MOVE)

    def play(caller, score, pauses_ms):
        def after_a_pause(view):
            clock.advance(milliseconds=next(pauses_ms))
            return greedy(view)

        tiny_boards(turns=2 + score // 20)
        return Sitting.start(caller).play_out(after_a_pause)

    return play


def best(caller):
    return [(row["score"], row["too_fast"]) for row in caller.get("isinglass/best-scores/")["results"]]


@pytest.mark.parametrize(
    ("pauses_ms", "too_fast"),
    [([99] * 10, True), ([100] * 10, False), ([60_000] * 4 + [5] * 6, True), ([300, 50] * 5, False)],
)
def test_a_session_is_too_fast_when_most_moves_come_within_100_ms(ann, earn, pauses_ms, too_fast):
    assert earn(ann, 40, iter(pauses_ms))["too_fast"] is too_fast


def test_such_a_score_is_listed_with_the_bots_and_displaces_no_honest_one(ann, bo, visitor, earn):
    earn(ann, 100, repeat(1))
    earn(ann, 40, repeat(500))
    earn(ann, 120, repeat(1))
    earn(bo, 60, repeat(1))
    assert leaders(visitor) == [(1, "ann", 40)]
    assert leaders(visitor, bots="true") == [(1, "ann", 120), (2, "bo", 60)]
    assert (best(ann), best(bo)) == ([(40, False)], [(60, True)])


@pytest.mark.parametrize(("slow", "fast"), [(40, 80), (80, 40), (80, 80)])
def test_a_bot_is_listed_once_however_fast_it_plays(visitor, earn, slow, fast):
    hal = new_player("hal", is_bot=True)
    earn(hal, slow, repeat(500))
    earn(hal, fast, chain([500], repeat(1)))
    assert leaders(visitor, bots="true") == [(1, "hal", 80)]
    assert [score for score, _ in best(hal)] == [80]


def test_the_operator_can_lift_the_line(settings, ann, visitor, earn):
    settings.THROTTLE = False
    assert not earn(ann, 40, repeat(0))["too_fast"]
    assert leaders(visitor) == [(1, "ann", 40)]


def test_a_player_who_is_off_the_lists_is_on_neither(visitor, earn):
    eve = new_player("eve", off_lists=True)
    earn(eve, 40, repeat(500))
    earn(eve, 80, repeat(1))
    assert leaders(visitor) == leaders(visitor, bots="true") == []
