from datetime import timedelta

import pytest

from hapwhite.core.clock import now
from tests.puzzles.sitting import Sitting, greedy, wasteful
from tests.support.callers import PASSWORD, Caller, new_player
from tests.support.jobs import run_jobs
from tournaments.models import Contest

CONTEST = "isinglass/contests/glass/"


@pytest.fixture
def contest(clock, organizer, ann, bo):
    organizer.post("isinglass/contests/", {"slug": "glass", "name": "Glass", "level": "novice", "tiling": "square"})
    organizer.post(f"{CONTEST}roster/", {"rows": [{"username": name} for name in ("zed", "ann", "bo")]})


def attempt(caller):
    return Sitting(caller, caller.post(f"{CONTEST}sessions/"))


def standings(caller):
    return caller.get(f"{CONTEST}standings/")["results"]


def test_entrants_get_the_same_boards_and_the_same_chance(contest, ann, bo):
    first, second = attempt(ann), attempt(bo)
    for choose in (greedy, wasteful, greedy, wasteful):
        assert first.view["board"] == second.view["board"]
        for sitting in (first, second):
            sitting.move(choose(sitting.view))
    assert (first.view["level"], first.view["tiling"]) == ("novice", "square")


def test_each_entrant_has_one_attempt_and_nobody_else_has_any(contest, organizer, ann, bo, outsider):
    sitting = attempt(ann)
    assert ann.get(CONTEST)["your_session"] == sitting.abandon()["id"]
    assert ann.refused("POST", f"{CONTEST}sessions/") == (409, "already_attempted")
    organizer.post(f"{CONTEST}entrants/bo/withdraw/")
    for caller in (outsider, organizer, bo):
        assert caller.refused("POST", f"{CONTEST}sessions/") == (403, "not_an_entrant")


def test_moves_and_best_lines_are_hidden_until_the_close(contest, organizer, ann, bo):
    sitting = attempt(ann)
    sitting.play_board(wasteful)
    assert not sitting.read("boards/1/").get("best_known")
    assert bo.refused("GET", sitting.path) == organizer.refused("GET", sitting.path) == (404, "not_found")
    assert [row["session"] for row in standings(bo)] == [None] * 3
    assert ann.refused("POST", f"{CONTEST}close/") == (403, "not_your_event")
    assert organizer.post(f"{CONTEST}close/")["phase"] == "finished"
    assert bo.get(f"isinglass/sessions/{standings(bo)[1]['session']}/boards/1/")["best_known"]
    assert sitting.refused(greedy(sitting.view)) == (409, "session_over")
    assert bo.refused("POST", f"{CONTEST}sessions/") == (409, "event_over")


def test_of_equal_scores_the_first_reached_ranks_higher(clock, contest, organizer, ann, bo, visitor):
    organizer.post(f"{CONTEST}settings/", {"hide_scores": False})
    for caller in (bo, ann):
        attempt(caller).play_out(wasteful)
        clock.advance(seconds=1)
    run_jobs()
    first, second, absent = standings(visitor)
    assert [(row["rank"], row["username"]) for row in (first, second, absent)] == [(1, "bo"), (2, "ann"), (3, "zed")]
    assert (first["score"], first["phase"], absent["score"]) == (second["score"], "finished", None)
    assert (visitor.get(CONTEST)["winner"], organizer.post(f"{CONTEST}close/")["winner"]) == (None, "bo")
    assert visitor.send("GET", f"{CONTEST}standings/?format=csv").text.splitlines()[1].startswith('1,"bo"')


def test_a_contest_closes_by_itself_at_its_latest_closing_time(clock, contest, organizer, ann, visitor):
    assert organizer.refused("POST", f"{CONTEST}settings/", {"closes_at": now().isoformat()}) == (400, "invalid")
    for hours in (1, 2):
        organizer.post(f"{CONTEST}settings/", {"closes_at": (now() + timedelta(hours=hours)).isoformat()})
    clock.advance(minutes=90)
    run_jobs()
    assert visitor.get(CONTEST)["phase"] == "running"
    clock.advance(minutes=30, seconds=3)
    assert ann.refused("POST", f"{CONTEST}sessions/") == (409, "event_over")
    run_jobs()
    assert [each["phase"] for each in visitor.get("isinglass/contests/")["results"]] == ["finished"]


@pytest.fixture
def closing_in_an_hour(contest, organizer, ann):
    organizer.post(f"{CONTEST}settings/", {"closes_at": (now() + timedelta(hours=1)).isoformat()})
    return attempt(ann)


def test_a_move_after_the_closing_time_is_refused_before_any_job_has_run(clock, closing_in_an_hour, ann):
    clock.advance(hours=1, seconds=1)
    moves = f"isinglass/sessions/{closing_in_an_hour.view['id']}/moves/"
    assert ann.refused("POST", moves, {"action": "randomize"}) == (409, "session_over")


def test_an_outage_across_the_closing_time_moves_it_back(clock, closing_in_an_hour, ann):
    clock.advance(minutes=50)
    clock.sleep_through(hours=3)
    run_jobs()
    assert closing_in_an_hour.move({"action": "randomize"})["phase"] == "playing"
    clock.wake()
    clock.advance(seconds=1)
    run_jobs()
    assert (ann.get(CONTEST)["phase"], ann.get(CONTEST)["closes_at"]) == ("running", "2030-03-30T16:00:00Z")
    clock.advance(minutes=11)
    run_jobs()
    assert ann.get(CONTEST)["phase"] == "finished"


def test_a_barred_guest_can_neither_enter_nor_begin_until_they_have_a_password(contest, organizer, visitor):
    early, late = (Caller(token=visitor.post("guests/")["token"]) for _ in range(2))
    organizer.post(f"{CONTEST}settings/", {"signup": True, "bar_guests": False})
    early.post(f"{CONTEST}entrants/")
    assert organizer.post(f"{CONTEST}settings/", {"bar_guests": True})["bar_guests"]
    assert late.refused("POST", f"{CONTEST}entrants/") == (403, "guests_barred")
    assert early.refused("POST", f"{CONTEST}sessions/") == (403, "guests_barred")
    early.post("me/password/", {"password": PASSWORD})
    assert attempt(early).view["phase"] == "playing"


def test_hidden_scores_reach_only_their_owner_and_organizers_who_do_not_play(
    contest, organizer, ann, bo, visitor, admin_as
):
    root = new_player("root", is_superuser=True)
    organizer.post(f"{CONTEST}entrants/", {"username": "root"})
    sitting = attempt(bo)
    sitting.play_out(wasteful)
    run_jobs()
    best = standings(organizer)[0]
    assert (best["rank"], best["username"], standings(bo)[2]["score"]) == (1, "bo", sitting.read("")["score"])
    for caller in (visitor, ann, root):
        rows = [
            (row["username"], row["rank"], row["score"], row["grade"], row["ended_at"]) for row in standings(caller)
        ]
        assert rows == [(name, 0, None, None, None) for name in ("zed", "ann", "bo", "root")]
        assert best["grade"] not in caller.send("GET", f"{CONTEST}standings/?format=csv").text
    desk, page = admin_as(root), f"/admin/tournaments/contest/{Contest.objects.get().pk}/change/"
    assert [row["score"] for row in desk.get(page).context["page"]] == [None] * 4
    assert not desk.get("/admin/puzzles/session/").context["cl"].result_list
    assert root.refused("POST", f"{CONTEST}settings/", {"hide_scores": False}) == (403, "not_your_event")
    organizer.post(f"{CONTEST}close/")
    assert standings(visitor)[0]["score"] == best["score"]


def test_a_closing_time_with_no_offset_is_not_guessed_at(contest, organizer):
    assert organizer.refused("POST", f"{CONTEST}settings/", {"closes_at": "2030-04-01T19:00:00"}) == (400, "invalid")
