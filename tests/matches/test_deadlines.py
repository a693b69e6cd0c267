from datetime import datetime, timedelta
from uuid import UUID

import pytest
from django.db import transaction

from hapwhite.core import clock as server_clock
from hapwhite.core.lanes import ARRIVAL
from matches.loading import lock_match
from matches.rules.phases import Hold
from matches.services import timing
from matches.services.saving import save
from tests.support.callers import Caller
from tests.support.duel import Duel, seat
from tests.support.jobs import run_jobs
from tests.support.uptime import never_down  # noqa: F401 - A fixture.

pytestmark = pytest.mark.usefixtures("clock")


def after_jobs(duel):
    run_jobs()
    return duel.view(duel.players[0])


def time_left(view):
    return datetime.fromisoformat(view["deadline"]) - datetime.fromisoformat(view["server_time"])


def arriving_at(moment, caller):
    return Caller(caller.username, caller.token, **{ARRIVAL: moment})


def change(duel, how, *arguments):
    with transaction.atomic():
        loaded = lock_match(UUID(duel.id))
        how(loaded, *arguments)
        save(loaded)


def test_an_invitation_lapses_after_a_week(clock, ann, bo):
    duel = Duel(ann.post("matches/", {"opponent": "bo"})["id"], ann)
    clock.advance(days=7)
    assert after_jobs(duel)["phase"] == "invited"
    clock.advance(seconds=4)
    assert after_jobs(duel)["phase"] == "cancelled"


@pytest.mark.parametrize("winner", ["ann", None])
def test_whoever_has_not_solved_in_time_forfeits(clock, duel, ann, winner):
    duel.solve(ann, range(1, 9 if winner else 8))
    clock.advance(hours=48, seconds=4)
    assert after_jobs(duel)["result"] == {"winner": winner, "reason": "forfeit"}


def test_silence_means_proceed_but_not_a_bid(clock, duel, bo):
    duel.to_deciding()
    clock.advance(hours=24, seconds=4)
    view = after_jobs(duel)
    assert (view["phase"], time_left(view)) == ("bidding", timedelta(hours=24))
    duel.bid(bo)
    clock.advance(hours=24, seconds=4)
    assert after_jobs(duel)["result"] == {"winner": "bo", "reason": "forfeit"}


def test_no_deadline_runs_while_the_server_owes_the_tiles(clock, duel, ann, bo):
    duel.solve(ann)
    duel.solve(bo)
    clock.advance(days=60)
    view = after_jobs(duel)
    assert (view["phase"], time_left(view)) == ("deciding", timedelta(hours=24))


def test_a_move_is_judged_by_its_arrival_not_by_when_it_is_served(clock, duel, ann):
    duel.open(ann, 1)
    clock.advance(hours=48)
    in_time = server_clock.now()
    clock.advance(seconds=1)
    assert duel.refused(ann, "boards/1/gyul") == (409, "deadline_passed")
    run_jobs()
    assert seat(duel.post(arriving_at(in_time, ann), "boards/1/gyul"))["boards"][0]["elapsed_ms"] == 48 * 3_600_000


@pytest.mark.parametrize("ending", ["catches up", "dies"])
@pytest.mark.usefixtures("never_down")
def test_a_deadline_waits_for_a_process_that_is_behind(clock, duel, ending):
    slow = UUID(int=2)
    clock.advance(hours=48)
    clock.wake(process=slow, behind=timedelta(seconds=1))
    clock.sleep_through(seconds=30)  # Nobody can write, as when SQLite's lock is held.
    clock.wake()
    assert after_jobs(duel)["phase"] == "solving"
    for _ in range(1 if ending == "catches up" else 3):
        clock.sleep_through(seconds=1)
        clock.wake(**{"process": slow} if ending == "catches up" else {})
    assert after_jobs(duel)["phase"] == "finished"


def test_a_hold_that_came_just_too_late_still_leaves_time_to_move(clock, duel):
    clock.advance(hours=48, seconds=1)
    change(duel, timing.hold, Hold.MATCH_PAUSED)
    change(duel, timing.release, Hold.MATCH_PAUSED)
    assert time_left(after_jobs(duel)) == timedelta(seconds=30)


def test_a_gyul_that_arrived_before_its_board_opened_is_refused(clock, duel, ann):
    early = server_clock.now()
    clock.advance(milliseconds=1)
    duel.open(ann, 1)
    assert duel.refused(arriving_at(early, ann), "boards/1/gyul") == (409, "board_not_open")


def test_an_outage_is_added_to_every_running_deadline_once(clock, duel):
    clock.advance(hours=47)
    before = duel.view(duel.players[0])
    clock.sleep_through(hours=5)
    assert after_jobs(duel)["phase"] == "solving", "A worker came back before the web side did."
    clock.wake()
    view = after_jobs(duel)
    assert (time_left(view), view["revision"]) == (timedelta(hours=1), before["revision"] + 1)
    clock.advance(minutes=59)
    assert time_left(after_jobs(duel)) == timedelta(minutes=1)
    clock.advance(seconds=64)
    assert after_jobs(duel)["phase"] == "finished"


@pytest.mark.parametrize("noticed", [False, True])
def test_the_first_move_after_an_outage_counts_before_any_job_has_run(clock, duel, ann, noticed):
    clock.sleep_through(days=3)
    if noticed:
        clock.wake()
    assert seat(duel.post(ann, "boards/1/open"))["boards"][0]["state"] == "open"


@pytest.mark.parametrize(("seconds", "phase"), [(5, "finished"), (6, "solving"), (25, "solving")])
def test_a_deadline_that_falls_in_an_outage_of_over_five_seconds_moves(clock, ann, bo, seconds, phase):
    duel = Duel.start(ann, bo, options={"solve_seconds": 30})
    clock.advance(seconds=28)
    clock.sleep_through(seconds=seconds)
    clock.wake()
    assert after_jobs(duel)["phase"] == phase


@pytest.mark.usefixtures("never_down")
@pytest.mark.parametrize(("seconds", "phase"), [(59, "finished"), (61, "solving")])
def test_a_server_that_is_only_slow_moves_no_deadline_for_a_minute(clock, ann, bo, seconds, phase):
    duel = Duel.start(ann, bo, options={"solve_seconds": 30})
    clock.sleep_through(seconds=seconds)
    clock.wake()
    assert after_jobs(duel)["phase"] == phase


def test_after_an_extension_the_old_deadline_does_nothing(clock, duel):
    change(duel, timing.extend, timedelta(hours=2))
    clock.advance(hours=49)
    assert time_left(after_jobs(duel)) == timedelta(hours=1)


def test_a_deadline_runs_again_only_when_every_hold_is_lifted(clock, duel):
    clock.advance(hours=40)
    change(duel, timing.hold, Hold.MATCH_PAUSED)
    change(duel, timing.hold, Hold.EVENT_PAUSED)
    clock.advance(days=9)
    change(duel, timing.release, Hold.MATCH_PAUSED)
    held = after_jobs(duel)
    assert (held["phase"], held["deadline"], held["held"]) == ("solving", None, ["event_paused"])
    change(duel, timing.release, Hold.EVENT_PAUSED)
    assert time_left(after_jobs(duel)) == timedelta(hours=8)
