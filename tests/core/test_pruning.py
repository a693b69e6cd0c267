import pytest
from django.core.management import CommandError, call_command

from hapwhite.core.jobs.scheduling import plan_recurring
from hapwhite.core.models import KeptAnswer
from hapwhite.players.models import SignInLink
from hapwhite.players.services.accounts import create_player
from hapwhite.players.services.links import make_links
from tests.support.callers import Caller
from tests.support.jobs import run_jobs


def test_expired_keys_and_links_go_and_live_ones_stay(clock, ann):
    plan_recurring()
    ann.post("matches/", {"opponent": None}, headers={"Idempotency-Key": "k"})
    make_links(players=[create_player(username="dee")])
    left = []
    for days in (0, 1, 29):
        clock.advance(days=days)
        run_jobs()
        left.append((KeptAnswer.objects.count(), SignInLink.objects.count()))
    assert left == [(1, 1), (0, 1), (0, 0)]


def test_only_an_idle_guest_with_no_game_is_removed(clock, ann, visitor):
    plan_recurring()
    idle, returning, duelist, dyer = (Caller(**visitor.post("guests/")) for _ in range(4))
    duelist.post("matches/", {"opponent": "house"})
    dyer.post("isinglass/sessions/", {"level": "novice"})
    clock.advance(days=20)
    returning.get("me/")
    clock.advance(days=10)
    run_jobs()
    still_there = [caller.send("GET", "me/").is_success for caller in (idle, returning, duelist, dyer, ann)]
    assert still_there == [False, True, True, True, True]


def test_check_jobs_fails_while_work_is_left_undone(clock):
    plan_recurring()
    clock.advance(seconds=31)
    with pytest.raises(CommandError, match="the oldest for 31 s"):
        call_command("check_jobs")
    run_jobs()
    call_command("check_jobs")
