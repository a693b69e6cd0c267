"""Whatever has a closing time is judged by its arrival."""

from datetime import timedelta

import pytest

from hapwhite.core import clock as server_clock
from hapwhite.core.lanes import ARRIVAL
from tests.support.callers import Caller, new_player
from tests.support.cups import Cup
from tests.support.jobs import run_jobs


@pytest.fixture
def cup(clock, organizer, ann):
    """It starts in five minutes, and only ann has not checked in."""
    starts_at = (server_clock.now() + timedelta(minutes=5)).isoformat()
    cup = Cup.create(
        organizer, [ann, "p01", "p02"], format="swiss", starts_at=starts_at, check_in_minutes=10, signup=True
    )
    for username in ("p01", "p02"):
        cup.post("check-in", {"username": username})
    return cup


@pytest.mark.parametrize("started", [False, True])
def test_a_check_in_that_came_in_time_counts_however_late_it_is_served(clock, cup, ann, started):
    clock.advance(seconds=295)
    queued = Caller("ann", ann.token, **{ARRIVAL: server_clock.now()})
    clock.advance(seconds=60)
    if started:
        run_jobs()
    assert cup.post("check-in", by=queued)["checked_in"]
    run_jobs()
    assert "ann" in [row["username"] for row in cup.rows("standings")]


def test_a_check_in_or_an_entry_that_came_late_is_refused_even_before_the_start_is_made(clock, cup, ann, bo):
    clock.advance(seconds=301)
    assert cup.refused("check-in", by=ann) == (409, "check_in_closed")
    assert cup.refused("entrants", by=bo) == (409, "too_late_to_enter")


def test_the_first_check_in_after_an_outage_counts(clock, cup, ann):
    clock.advance(seconds=290)
    clock.sleep_through(seconds=25)
    assert cup.post("check-in", by=ann)["checked_in"]


def test_a_start_waits_for_the_relay_of_its_whole_field_and_what_it_brings_counts(clock, organizer):
    relay = new_player("relay")
    people = [relay.acting_as(new_player(name, manager=relay.player).username) for name in ("dee", "eli")]
    starts_at = (server_clock.now() + timedelta(minutes=2)).isoformat()
    cup = Cup.create(organizer, starts_at=starts_at, check_in_minutes=10, signup=True)
    for person in people:
        cup.post("entrants", by=person)
    relay.get("me/managed-players/events/")
    clock.advance(minutes=4)
    run_jobs()
    for person in people:
        cup.post("check-in", by=person)
    assert cup.view()["phase"] == "registering"
    for _ in range(2):
        relay.get("me/managed-players/events/")
        clock.advance(seconds=2)
        run_jobs()
    assert [sorted(pair) for pair in cup.seating()] == [["dee", "eli"]]
