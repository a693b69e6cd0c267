"""What goes wrong only when a round takes many batches. Here a batch is one match, and a request's share one batch."""

import sys

import pytest

from matches.models import Match
from tests.support.cups import Cup
from tests.support.duel import Duel
from tests.support.jobs import run_jobs
from tournaments.api import acting
from tournaments.models import Tournament
from tournaments.services import advancing, running, table_matches
from tournaments.services.withdrawing import withdraw

KEY = {"Idempotency-Key": "once"}


@pytest.fixture(autouse=True)
def _small_batches(monkeypatch):
    monkeypatch.setattr(table_matches, "MATCHES_AT_ONCE", 1)
    monkeypatch.setattr(advancing, "STEPS_AT_ONCE", 1)


@pytest.fixture
def cup(clock, organizer):
    """Every table has 5 seconds left."""
    started = Cup.start(organizer, 8, format="swiss", pace="live", match_options={"ready_seconds": None})
    clock.advance(minutes=44, seconds=55)
    return started


def commit_only(service, **options):
    service(tournament=Tournament.objects.get(), **options)


def states(organizer):
    return {(each["phase"], each["deadline"]) for each in organizer.get("matches/")["results"]}


def test_a_pause_stops_every_deadline_before_any_batch_has_run(clock, cup, organizer):
    commit_only(running.set_paused, paused=True)
    clock.advance(minutes=10)
    assert cup.caller("p08").post(f"matches/{cup.match_of('p08')}/boards/1/open/")["held"] == ["event_paused"]
    run_jobs()
    assert states(organizer) == {("solving", None)}
    for pairing in cup.pairings():
        feed = organizer.get(f"matches/{pairing['match']}/events/")["results"]
        assert [each["data"]["held"] for each in feed if each["type"] == "deadline_changed"] == [["event_paused"]]
    cup.post("resume")
    assert states(organizer) == {("solving", "2030-03-30T12:55:00Z")}


def test_pausing_and_resuming_faster_than_the_batches_loses_no_time(clock, cup, organizer):
    for paused in (True, False, True):
        commit_only(running.set_paused, paused=paused)
        advancing.advance(tournament_id=Tournament.objects.get().pk)
    clock.advance(minutes=1)
    cup.post("resume")
    assert states(organizer) == {("solving", "2030-03-30T12:46:00Z")}
    clock.advance(seconds=8)
    run_jobs()
    assert set(Match.objects.values_list("ending", flat=True).filter(pairing__round__number=1)) == {"forfeit"}


def test_a_pause_counts_an_outage_and_leaves_another_hold_alone(clock, cup, organizer):
    held = cup.match_of("p01")
    organizer.post(f"matches/{held}/rulings/", {"kind": "pause", "reason": "A fire drill."})
    clock.sleep_through(hours=1)
    clock.wake()
    cup.post("pause")
    cup.post("resume")
    assert states(organizer) == {("solving", None), ("solving", "2030-03-30T13:45:00Z")}
    assert Match.objects.get(pk=held).held_ms == 5000


def test_nobody_forfeits_while_a_cancellation_works_through_the_tables(clock, cup, organizer):
    commit_only(running.cancel)
    clock.advance(minutes=1)
    run_jobs()
    assert states(organizer) == {("cancelled", None)}


def test_a_match_replayed_in_a_pause_before_its_result_was_recorded_is_held(clock, organizer, ann, bo):
    cup = Cup.start(organizer, [ann, bo])
    cup.post("pause")
    duel = Duel(cup.match_of("ann"), ann, bo)
    ann.post(f"matches/{duel.id}/concede/")
    replayed = organizer.post(f"matches/{duel.id}/rulings/", {"kind": "replay", "reason": "A slip."})["after"]
    assert (replayed["deadline"], replayed["held"]) == (None, ["event_paused"])


@pytest.mark.parametrize(("release", "action"), [("auto", "start"), ("manual", "rounds/1/release")])
def test_the_answer_and_its_repeat_show_every_match(clock, organizer, release, action):
    cup = Cup.create(organizer, 8, format="swiss", release=release)
    if release == "manual":
        cup.post("start")
    first = cup.post(action, headers=KEY)
    assert [bool(pairing["match"]) for pairing in first["rounds"][0]["pairings"]] == [True] * 4
    cup.lose("p08")
    assert cup.post(action, headers=KEY) == first


def test_a_repeat_finishes_what_a_killed_request_began(clock, organizer, monkeypatch):
    cup = Cup.create(organizer, 8, format="swiss")
    with monkeypatch.context() as patch:
        patch.setattr(acting, "advance_fully", lambda tournament_id: sys.exit())
        with pytest.raises(SystemExit):
            cup.post("start", headers=KEY)
    assert [bool(pairing["match"]) for pairing in cup.post("start", headers=KEY)["rounds"][0]["pairings"]] == [True] * 4


def test_a_release_that_meets_a_withdrawal_releases_the_round_as_it_is_paired_again(organizer):
    cup = Cup.start(organizer, 5, format="swiss", release="manual")
    withdraw(event=Tournament.objects.get(), username="p05", by=organizer.player)
    (released,) = cup.post("rounds/1/release")["rounds"]
    assert (released["state"], cup.seating()) == ("released", [["p01", "p03"], ["p02", "p04"]])
    assert cup.refused("rounds/2/release") == (404, "not_found")


def test_a_withdrawal_before_the_tables_match_has_started_gives_the_opponent_the_win(organizer):
    cup = Cup.create(organizer, 8, format="swiss")
    commit_only(running.start)
    cup.post("entrants/p08/withdraw")
    run_jobs()
    assert [(len(each["players"]), bool(each["match"])) for each in cup.pairings()] == [(2, True)] * 3 + [(2, False)]
    assert cup.pairings()[-1]["winner"] == "p04"
