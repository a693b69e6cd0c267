from datetime import datetime

import pytest

from matches.management.verifier.claims import Disagreement
from matches.management.verifier.verifying import verify
from matches.models import RatingStep
from tests.support.cups import Cup
from tests.support.duel import Duel
from tests.support.jobs import run_jobs

READY = {"ready_seconds": 120, "solve_seconds": 900}


@pytest.fixture
def duel(clock, ann, bo):
    return Duel.start(ann, bo, options=READY)


def seconds_left(view):
    return (datetime.fromisoformat(view["deadline"]) - datetime.fromisoformat(view["server_time"])).total_seconds()


def test_boards_open_once_both_are_ready_and_the_time_for_them_starts_then(clock, duel, ann, bo):
    view = duel.view(ann)
    assert (view["phase"], view["actions"], seconds_left(view)) == ("solving", ["ready", "concede"], 120)
    view = duel.post(ann, "ready")
    assert (view["not_ready"], view["waiting_for"], view["actions"]) == (["bo"], ["bo"], ["concede"])
    assert duel.post(ann, "ready") == view
    assert duel.refused(ann, "boards/1/open") == duel.refused(bo, "boards/1/open") == (409, "not_ready")
    clock.advance(seconds=100)
    view = duel.post(bo, "ready")
    assert (view["waiting_for"], seconds_left(view)) == (["ann", "bo"], 900)
    assert len(ann.get("matches/", waiting_for="ann")["results"]) == 1
    assert "both_ready" in [event["type"] for event in ann.get("me/events/")["results"]]

    duel.to_bidding().bid_to_the_end()
    record = ann.get(f"{duel.path}record/")
    verify(record)
    assert record["version"] == 2
    record["log"].remove(next(entry for entry in record["log"] if entry["type"] == "ready"))
    with pytest.raises(Disagreement, match="before both players are ready"):
        verify(record)


@pytest.mark.parametrize("winner", ["ann", None])
def test_a_no_show_loses_and_nobody_is_rated(clock, duel, ann, bo, winner):
    if winner:
        duel.post(ann, "ready")
    clock.advance(seconds=125)
    assert duel.refused(bo, "ready") == (409, "deadline_passed")
    run_jobs()
    view = duel.view(ann)
    assert (view["result"], view["walkover"]) == ({"winner": winner, "reason": "forfeit"}, "no_show")
    assert view["rated"] is (winner is None)
    assert not RatingStep.objects.exists()
    verify(ann.get(f"{duel.path}record/"))


def test_an_outage_makes_nobody_a_no_show(clock, duel, ann):
    clock.sleep_through(minutes=10)
    clock.wake()
    run_jobs()
    assert seconds_left(duel.post(ann, "ready")) == 120


def test_the_house_is_always_ready(ann):
    duel = Duel(ann.post("matches/", {"opponent": "house", "options": READY})["id"], ann)
    assert duel.post(ann, "ready")["actions"] == ["open_board", "concede"]
    duel.solve(ann, [1])
    duel.post(ann, "concede")
    verify(ann.get(f"{duel.path}record/"))


def test_null_asks_nobody(ann, bo):
    duel = Duel.start(ann, bo, options={"ready_seconds": None})
    assert duel.post(ann, "ready")["actions"] == ["open_board", "concede"]
    duel.post(ann, "concede")
    verify(ann.get(f"{duel.path}record/"))


def test_a_replay_asks_again_and_no_board_is_replaced_meanwhile(organizer, ann, bo):
    cup = Cup.start(organizer, [ann, bo], match_options=READY)
    duel = Duel(cup.match_of("ann"), ann, bo)
    duel.post(ann, "ready")
    ruling = {"kind": "replace_board", "board": 1, "reason": "Seen."}
    assert duel.refused(organizer, "rulings", ruling) == (409, "not_ready")
    duel.post(bo, "ready")
    duel.post(organizer, "rulings", {"kind": "replay", "reason": "Seen."})
    assert duel.view(ann)["not_ready"] == ["ann", "bo"]
