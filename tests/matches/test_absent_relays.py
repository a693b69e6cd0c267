"""The deadlines of a relay's matches wait while it is away."""

from datetime import datetime, timedelta

import pytest

from matches.models.relay_presence import RelayPresence
from tests.support.callers import new_player
from tests.support.duel import Duel
from tests.support.jobs import run_jobs

OPTIONS = {"solve_seconds": 180}


class Relay:
    def __init__(self, clock):
        self.clock, self.caller = clock, new_player("relay")
        for name in ("dee", "eli"):
            new_player(name, manager=self.caller.player)
        self.dee, self.eli = self.caller.acting_as("dee"), self.caller.acting_as("eli")

    def follow(self, seconds=0):
        for step in [0] + [5] * (seconds // 5):
            self.clock.advance(seconds=step)
            self.caller.get("me/managed-players/events/")
            run_jobs()

    def stay_away(self, **span):
        self.clock.advance(**span)
        run_jobs()


@pytest.fixture
def relay(clock):
    return Relay(clock)


@pytest.fixture
def hosted(relay):
    return Duel.start(relay.dee, relay.eli, options=OPTIONS)


def standing(duel):
    """The phase, the holds, and the seconds left."""
    view = duel.view(duel.players[0])
    left = view["deadline"] and datetime.fromisoformat(view["deadline"]) - datetime.fromisoformat(view["server_time"])
    return view["phase"], view["held"], left and left / timedelta(seconds=1)


def test_they_wait_from_its_last_sign_and_run_on_once_it_is_back(relay, hosted):
    relay.follow(60)
    assert standing(hosted) == ("solving", [], 120)
    relay.stay_away(seconds=11)
    assert standing(hosted) == ("solving", ["relay_away"], None)
    relay.stay_away(minutes=4)
    hosted.solve(relay.dee)
    relay.follow()
    assert standing(hosted) == ("solving", [], 120)
    relay.follow(125)
    assert hosted.view(relay.dee)["result"] == {"winner": "dee", "reason": "forfeit"}


def test_the_time_is_given_back_even_if_no_job_ran_meanwhile(clock, relay, hosted):
    relay.follow(60)
    clock.advance(minutes=4)
    relay.follow()
    assert standing(hosted) == ("solving", [], 120)


def test_a_deadline_that_falls_just_after_it_left_waits_too_and_leaves_it_time_to_catch_up(relay, hosted):
    relay.follow(175)
    for seconds in (8, 240):
        relay.stay_away(seconds=seconds)
        assert standing(hosted)[0] == "solving"
    relay.follow()
    assert standing(hosted) == ("solving", [], 10)


@pytest.mark.parametrize("steps", [[24 * 60], [1, 24 * 60 - 1]])
def test_they_wait_for_a_day_at_most(relay, hosted, steps):
    relay.follow()
    for minutes in steps:
        relay.stay_away(minutes=minutes)
    assert standing(hosted) == ("solving", [], 180)
    relay.stay_away(seconds=183)
    assert (standing(hosted)[0], RelayPresence.objects.exists()) == ("finished", False)


def test_a_match_that_begins_while_it_is_away_waits_too(relay):
    relay.follow()
    relay.stay_away(hours=1)
    duel = Duel(relay.dee.post("matches/", {"opponent": "house", "options": OPTIONS})["id"], relay.dee)
    relay.stay_away(hours=1)
    relay.follow()
    assert standing(duel) == ("solving", [], 180)


def test_an_outage_of_both_is_given_back_once(clock, relay, hosted):
    relay.follow(60)
    clock.sleep_through(minutes=5)
    clock.wake()
    run_jobs()
    assert standing(hosted) == ("solving", [], 120)
    relay.stay_away(minutes=5)
    relay.follow()
    assert standing(hosted) == ("solving", [], 120)


def test_an_opponent_outside_the_relay_is_not_kept_waiting(relay, bo):
    duel = Duel.start(relay.dee, bo, options=OPTIONS)
    relay.follow()
    relay.stay_away(seconds=183)
    assert standing(duel)[0] == "finished"


def test_a_manager_who_never_followed_the_feed_is_no_relay(relay, hosted):
    relay.stay_away(seconds=183)
    assert standing(hosted)[0] == "finished"
