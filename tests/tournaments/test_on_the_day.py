"""What an organizer and their entrants are told while an event runs."""

import icalendar
import pytest

from tests.puzzles.sitting import Sitting, wasteful
from tests.support.callers import new_player
from tests.support.cups import Cup
from tests.support.jobs import run_jobs
from tests.tournaments.forms import as_opened
from tests.tournaments.test_admin import START_A_MATCH, pages_of, words
from tournaments.models import Contest

pytestmark = pytest.mark.usefixtures("clock")


def round_at(number):
    return [{"round": number, "starts_at": "2030-04-03T17:00Z"}]


@pytest.mark.parametrize("settings", [{"release": "manual"}, {"round_times": round_at(2)}])
def test_a_waiting_draft_stays_through_a_pause(organizer, settings):
    cup = Cup.start(organizer, 4, format="swiss", **settings)
    if "release" in settings:
        cup.post("rounds/1/release")
    cup.play_round()
    cup.post("pause")
    for change, body, seated in (("entrants", {"username": "late"}, 5), ("entrants/p01/withdraw", None, 4)):
        cup.post(change, body)
        draft = cup.view()["rounds"][-1]
        assert (draft["number"], draft["state"], sum(map(len, cup.seating()))) == (2, "draft", seated)


def test_a_pause_does_not_end_the_tournament(organizer):
    cup = Cup.start(organizer, 2, release="manual")
    cup.post("rounds/1/release")
    cup.post("pause")
    cup.play_round()
    assert (cup.view()["phase"], cup.post("resume")["winner"]) == ("running", "p01")


def test_an_entrant_has_one_name(organizer, ann, bo, admin_as):
    cup = Cup.create(organizer, [ann, bo], best_of=3)
    cup.post("entrants/ann/change", {"display_name": "Amber"})
    cup.post("start")
    first = cup.match_of("ann")
    cup.lose("bo")
    before = bo.get(f"matches/{first}/")
    assert before["players"][0]["display_name"] == "Amber"
    cup.post("entrants/ann/change", {"display_name": "Teal"})
    for match in (first, cup.match_of("ann")):
        assert bo.get(f"matches/{match}/")["players"][0]["display_name"] == "Teal"
    assert bo.get(f"matches/{first}/")["revision"] > before["revision"]
    for page in ("", "matches/match/", f"matches/match/{first}/change/"):
        assert "Teal v bo" in words(admin_as(organizer).get(f"/admin/{page}"))


def statuses(cup):
    calendar = icalendar.Calendar.from_ical(cup.organizer.send("GET", f"{cup.path}calendar.ics/").content)
    return [str(each["status"]) for each in calendar.walk("VEVENT")]


def test_a_second_final_that_is_not_needed_is_cancelled_in_the_calendar(organizer):
    cup = Cup.start(organizer, 2, format="double_elimination", round_times=round_at(3))
    cup.play_round()
    assert statuses(cup) == ["CONFIRMED"]
    cup.play_round()
    assert statuses(cup) == ["CANCELLED"]


@pytest.mark.parametrize("format_", ["swiss", "single_elimination"])
def test_so_is_a_round_beyond_the_last(organizer, admin_as, format_):
    cup = Cup.start(organizer, 4, format=format_, round_times=round_at(3))
    assert statuses(cup) == ["CANCELLED"]
    assert "Round 3 is set for" not in words(admin_as(organizer).get(f"{pages_of()}change/"))


@pytest.mark.parametrize(
    ("settings", "may_enter"),
    [
        ({}, False),
        ({"release": "manual"}, True),
        ({"format": "swiss"}, True),
        ({"format": "swiss", "round_count": 1}, False),
    ],
)
def test_a_tournament_says_whether_a_latecomer_could_still_play(organizer, ann, settings, may_enter):
    cup = Cup.start(organizer, 4, signup=True, **settings)
    assert ann.get(f"{cup.path}summary/")["takes_late_entries"] == may_enter
    assert ("Ask its organizers" in ann.send("POST", f"{cup.path}entrants/", {}).text) == may_enter


def test_a_cohost_is_refused_a_new_event_at_once(organizer, ann, admin_as):
    Cup.create(organizer).post("organizers", {"username": "ann", "invite": True})
    for page in ("/admin/tournaments/tournament/add/", "/admin/tournaments/contest/add/", START_A_MATCH):
        answer = admin_as(ann).get(page)
        assert (answer.status_code, "As a co-host" in answer.text) == (403, True)


def test_names_are_taken_and_told_as_they_are_spelled(organizer, ann, admin_as):
    Cup.create(organizer, ["s4"])
    desk = admin_as(organizer)
    assert "ann is a co-host" in words(desk.post(f"{pages_of()}co-hosts/", {"username": " @ann"}, follow=True))
    assert "s4 is withdrawn." in words(desk.post(f"{pages_of()}entrants/s4/withdraw/", follow=True))


@pytest.mark.parametrize(("zone", "time"), [("Asia%2FTokyo", "21:00 JST"), ("Nowhere", "12:00 UTC")])
def test_lists_have_the_readers_zone(organizer, admin_as, zone, time):
    Cup.start(organizer, 2)
    desk = admin_as(organizer)
    desk.cookies["time_zone"] = zone
    for page in ("tournaments/tournament", "matches/match", "players/player"):
        assert f"30 Mar 2030, {time}" in words(desk.get(f"/admin/{page}/"))


def test_the_start_names_those_who_cannot_get_in_yet(organizer, ann, admin_as):
    Cup.create(organizer, [ann, "yan", "zed"]).caller("yan")
    assert "in time to play: zed." in words(admin_as(organizer).get(f"{pages_of()}do/start/"))


def test_an_organizer_cannot_cancel_their_way_out_of_a_match_that_they_have_begun(organizer, bo, admin_as):
    cup = Cup.start(organizer, [organizer, bo, "yan", "zed"])
    organizer.post(f"matches/{cup.match_of('olga')}/boards/1/open/")
    assert cup.refused("cancel") == (403, "own_opponent")
    assert "a match that you have begun" in words(admin_as(organizer).post(f"{pages_of()}do/cancel/", follow=True))
    cup.lose("olga")
    assert cup.post("cancel")["phase"] == "cancelled"


def test_whoever_could_see_a_contests_scores_cannot_then_enter_it(organizer, ann, bo, admin_as):
    path, _ = "isinglass/contests/glass/", new_player("root", is_superuser=True)
    organizer.post("isinglass/contests/", {"slug": "glass", "name": "Glass", "level": "novice", "signup": True})
    ann.post(f"{path}entrants/")
    Sitting(ann, ann.post(f"{path}sessions/")).play_out(wasteful)
    run_jobs()
    for name in ("olga", "root"):
        assert organizer.refused("POST", f"{path}entrants/", {"username": name}) == (409, "too_late_to_enter")
    bo.post(f"{path}entrants/")
    contest = Contest.objects.get()
    contest.board_set.sessions.update(too_fast=True)
    assert "ann faster than any person" in words(
        admin_as(organizer).get(f"/admin/tournaments/contest/{contest.pk}/change/")
    )


def test_an_event_joins_a_season_in_the_admin_even_after_its_end(organizer, admin_as):
    organizer.post("seasons/", {"slug": "spring", "name": "Spring"})
    desk, new = admin_as(organizer), "/admin/tournaments/tournament/add/"
    desk.post(new, as_opened(desk, f"{new}?season=spring") | {"name": "Next"})
    assert organizer.get("tournaments/next/")["season"] == "spring"
    cup = Cup.start(organizer, 2)
    cup.play_round()
    desk.post(f"{pages_of()}settings/", as_opened(desk, f"{pages_of()}settings/") | {"season": "spring"})
    assert (cup.view()["season"], cup.view()["name"]) == ("spring", "Winter Cup")
