"""Nobody waits long for, or forfeits to, a match that was meant to be played at once."""

from datetime import datetime, timedelta

import pytest

from matches.management.verifier.verifying import verify
from matches.models import RatingStep
from tests.support.callers import new_player
from tests.support.duel import Duel
from tests.support.jobs import run_jobs

QUICK = {"opponent": None, "quick": True}
RIGHT_NOW = {"solve_seconds": 2700, "move_seconds": 180}


@pytest.fixture
def wait(clock):
    def wait(**span):
        clock.advance(**span)
        run_jobs()

    return wait


@pytest.fixture
def paired(clock, ann, bo):
    ann.post("matches/", QUICK)
    return Duel(bo.post("matches/", QUICK)["id"], ann, bo)


def invite(caller, **terms):
    return Duel(caller.post("matches/", {"opponent": None, "options": RIGHT_NOW, **terms})["id"], caller)


@pytest.mark.parametrize("winner", ["ann", None])
def test_whoever_opens_no_board_in_three_minutes_is_a_no_show(clock, wait, paired, ann, bo, winner):
    view = paired.view(bo)
    assert datetime.fromisoformat(view["open_by"]) - datetime.fromisoformat(view["server_time"]) == timedelta(minutes=3)
    if winner:
        assert paired.post(ann, "boards/1/open")["open_by"] is None
    wait(minutes=3)
    assert paired.view(ann)["phase"] == "solving"
    clock.advance(seconds=3)
    assert paired.refused(bo, "boards/1/open") == (409, "deadline_passed")
    run_jobs()
    view = paired.view(ann)
    assert (view["result"], view["walkover"]) == ({"winner": winner, "reason": "forfeit"}, "no_show")
    assert not RatingStep.objects.exists()
    verify(ann.get(f"{paired.path}record/"))


def test_those_who_have_opened_one_have_the_whole_time(wait, paired, ann, bo):
    paired.solve(ann)
    wait(seconds=179)
    paired.open(bo, 1)
    wait(minutes=42)
    assert paired.view(ann)["phase"] == "solving"
    wait(seconds=5)
    view = paired.view(ann)
    assert (view["result"], view["walkover"]) == ({"winner": "ann", "reason": "forfeit"}, None)


def test_an_outage_makes_nobody_a_no_show(clock, wait, paired, ann, bo):
    paired.solve(ann, [1])
    clock.sleep_through(minutes=10)
    clock.wake()
    wait(seconds=179)
    assert paired.post(bo, "boards/1/open")["phase"] == "solving"


def test_nor_does_the_replacement_of_their_only_board(clock, wait, paired, ann, bo):
    paired.solve(ann, [2])
    paired.open(bo, 1)
    clock.sleep_through(seconds=25)
    clock.wake()
    run_jobs()
    wait(minutes=10)
    assert paired.view(ann)["phase"] == "solving"


@pytest.mark.parametrize(
    ("terms", "seconds"),
    [({}, 20), ({"opponent": "bo"}, 20), ({"public": False}, 60), ({"options": {"ready_seconds": 120}}, 20)],
)
def test_an_invitation_lapses_when_its_maker_leaves(clock, wait, ann, bo, terms, seconds):
    invitation = invite(ann, **terms)
    for sign in ("", "events/", ""):
        wait(seconds=seconds - 1)
        ann.get(invitation.path + sign)
    wait(seconds=seconds - 1)
    assert invitation.view(bo)["phase"] == "invited"
    clock.advance(seconds=1)
    assert invitation.refused(bo, "accept") == (409, "match_over")
    run_jobs()
    assert invitation.view(ann)["cancellation"] == "expired"


def test_it_is_accepted_while_its_maker_waits_and_quick_pairing_leaves_it_alone(wait, ann, bo, outsider):
    invitation = invite(ann)
    assert outsider.post("matches/", QUICK)["phase"] == "invited"
    invitation.post(bo, "accept")
    wait(minutes=20)
    assert invitation.view(ann)["phase"] == "solving"


def test_a_bots_invitation_and_one_over_days_stand(wait, ann):
    invitations = [invite(new_player("robo", is_bot=True)), invite(ann, options={})]
    wait(days=6)
    assert [each.view(ann)["phase"] for each in invitations] == ["invited", "invited"]


def test_one_made_in_chat_lasts_a_quarter_of_an_hour(wait, ann):
    new_player("dee", manager=ann.player)
    invitation = invite(ann.acting_as("dee"))
    wait(minutes=14)
    assert invitation.view(ann)["phase"] == "invited"
    wait(seconds=63)
    assert invitation.view(ann)["phase"] == "cancelled"


@pytest.mark.parametrize(
    ("options", "opens", "phase"), [({}, True, "invited"), (RIGHT_NOW, False, "invited"), ({}, False, "solving")]
)
def test_someone_who_has_turned_to_another_match_is_not_paired(clock, ann, bo, outsider, options, opens, phase):
    ann.post("matches/", QUICK)
    other = Duel.start(bo, ann, options=options)
    if opens:
        other.open(ann, 1)
    assert outsider.post("matches/", QUICK)["phase"] == phase
