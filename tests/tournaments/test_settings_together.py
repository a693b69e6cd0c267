"""Schedules, series, rolling brackets and helpers, where they meet in one tournament."""

import pytest

from tests.support.cups import Cup
from tests.support.jobs import run_jobs
from tests.tournaments.test_no_terminal import with_password
from tests.tournaments.test_schedules import after, heard, marked, wait

pytestmark = pytest.mark.usefixtures("clock")


def status_of(cup, username):
    return cup.caller(username).get(f"{cup.path}summary/")["your_status"]


def concede(cup, *usernames):
    for caller in map(cup.caller, usernames):
        caller.post(f"matches/{caller.get(f'{cup.path}summary/')['your_match']}/concede/")
        run_jobs()


def test_a_rolling_round_waits_for_its_time_and_takes_the_results_that_come_meanwhile(clock, organizer, visitor):
    cup = Cup.start(organizer, 8, release="rolling", round_times=[{"round": 2, "starts_at": after(hours=1)}])
    concede(cup, "p08", "p05", "p07")
    assert (len(cup.view(visitor)["rounds"]), status_of(cup, "p01")) == (1, "awaiting_round")
    wait(clock, minutes=46)
    assert [heard(cup.caller(name)) for name in ("p02", "p08")] == [["starts_soon"], []]
    wait(clock, minutes=14)
    assert [status_of(cup, name) for name in ("p01", "p02")] == ["playing", "awaiting_opponent"]
    concede(cup, "p06")
    assert cup.match_of("p02", 2) == cup.match_of("p03", 2) is not None


def test_each_match_of_a_series_asks_for_ready_and_a_no_show_loses_them_all(clock, organizer):
    cup = Cup.start(organizer, 2, best_of=5, match_options={"ready_seconds": 60})
    assert organizer.get(f"matches/{cup.match_of('p01')}/")["not_ready"] == ["p01", "p02"]
    concede(cup, "p01")
    match = f"matches/{cup.match_of('p01')}/"
    assert organizer.get(match)["not_ready"] == ["p01", "p02"]
    cup.caller("p01").post(f"{match}ready/")
    wait(clock, seconds=65)
    assert organizer.get(match)["walkover"] == "no_show"
    assert cup.view()["winner"] == "p01"


def test_a_double_elimination_is_drawn_for_those_who_checked_in_and_got_a_place(clock, organizer):
    settings = {"format": "double_elimination", "release": "rolling", "check_in_minutes": 10, "max_entrants": 4}
    cup = Cup.create(organizer, 7, starts_at=after(minutes=5), **settings)
    for username in ("p01", "p03", "p04", "p06", "p07"):
        cup.post("check-in", {"username": username})
    wait(clock, minutes=6)
    assert (cup.seating(), marked(cup, "left_out")) == ([["p01", "p06"], ["p03", "p04"]], ["p02", "p05", "p07"])
    assert cup.view()["entrant_count"] == organizer.get("tournaments/")["results"][0]["entrant_count"] == 4
    assert cup.refused("check-in", {"username": "p07"}) == (409, "too_late_to_enter")
    concede(cup, "p06", "p04", "p06", "p03", "p04", "p01", "p01")
    assert cup.view()["winner"] == "p03"
    assert [row["username"] for row in cup.rows("standings")] == ["p03", "p01", "p04", "p06"]


def test_whoever_checked_in_but_got_no_place_can_be_checked_into_a_draft(clock, organizer):
    cup = Cup.create(organizer, 3, release="manual", starts_at=after(minutes=5), check_in_minutes=10, max_entrants=2)
    for username in ("p01", "p02", "p03"):
        cup.post("check-in", {"username": username})
    wait(clock, minutes=6)
    assert not cup.post("check-in", {"username": "p03"})["left_out"]
    assert cup.seating() == [["p01"], ["p02", "p03"]]


def test_a_commentator_watches_every_match_of_a_private_series(organizer):
    cy = with_password("cy")
    cup = Cup.start(organizer, 2, format="double_elimination", best_of=3, public=False)
    cup.post("commentators", {"username": "cy"})
    cup.lose("p02")
    (table,) = cy.get(f"{cup.path}bracket/")["stages"][0]["tables"]
    assert [cy.get(f"matches/{each}/watch/")["phase"] for each in table["matches"]] == ["finished", "solving"]
    assert {each["id"] for each in cy.get("matches/", tournament="winter")["results"]} == set(table["matches"])
    assert [each.get(f"{cup.path}summary/")["you_commentate"] for each in (cy, cup.caller("p01"))] == [True, False]
    assert [each["slug"] for each in cy.get("tournaments/", mine=True)["results"]] == ["winter"]


def test_the_api_invites_a_cohost_who_is_no_organizer_only_when_asked_to(organizer):
    cup, cy = Cup.create(organizer, 2), with_password("cy")
    assert cup.refused("organizers", {"username": "cy"}) == (400, "invalid")
    assert cup.post("organizers", {"username": "cy", "invite": True}) == {"organizers": ["olga", "cy"]}
    assert cup.post("start", by=cy)["phase"] == "running"
    assert cy.refused("POST", "tournaments/", {"slug": "own", "name": "Own", "format": "swiss"})[0] == 403


def test_a_roster_says_who_of_it_will_not_play(organizer):
    cup = Cup.create(organizer, 1, starts_at=after(hours=1), check_in_minutes=10, max_entrants=2)
    waiting, checking_in = cup.post("roster", {"rows": ["amber", "teal"]})["notes"]
    assert waiting.endswith("join the waiting list: teal.")
    assert "not being checked in" in checking_in
