import csv
import io

import pytest

from puzzles.services.grading import grade_session
from tests.puzzles.sitting import Sitting
from tests.support.callers import new_player
from tests.support.jobs import run_jobs

LEADERS = "leaderboards/isinglass/"


@pytest.fixture
def earn(tiny_boards):
    def play(caller, score, **options):
        tiny_boards(turns=2 + score // 20)
        return Sitting.start(caller, **options).play_out()["id"]

    return play


def leaders(caller, **params):
    run_jobs()
    return [(row["rank"], row["username"], row["score"]) for row in caller.get(LEADERS, **params)["results"]]


def test_a_player_has_one_best_score_a_level(ann, earn):
    expert, _, best, _ = earn(ann, 20, level="expert"), earn(ann, 40), earn(ann, 80), earn(ann, 60)
    earn(ann, 100, seed="known")
    run_jobs()
    rows = [
        (row["level"], row["score"], row["grade"], row["session"])
        for row in ann.get("isinglass/best-scores/")["results"]
    ]
    assert rows == [("novice", 80, "expert", best), ("expert", 20, "basic", expert)]


def test_grading_is_safe_twice_and_in_any_order(clock, ann, earn):
    first = earn(ann, 40)
    clock.advance(seconds=1)
    second = earn(ann, 40)
    for session in (second, first, first, second):
        grade_session(session_id=session)
    assert [row["session"] for row in ann.get("isinglass/best-scores/")["results"]] == [first]
    assert len(ann.get("me/events/")["results"]) == 2


def test_the_leaderboard_keeps_levels_and_bots_apart_and_guests_and_seeds_off(ann, bo, visitor, earn):
    earn(ann, 40)
    earn(bo, 60)
    earn(ann, 80, level="expert")
    earn(ann, 100, seed="known")
    earn(new_player("hal", is_bot=True), 100)
    earn(new_player("guest", is_guest=True), 100)
    assert leaders(visitor) == leaders(visitor, level="novice") == [(1, "bo", 60), (2, "ann", 40)]
    assert leaders(visitor, level="expert") == [(1, "ann", 80)]
    assert leaders(visitor, bots="true") == [(1, "hal", 100)]
    assert visitor.refused("GET", f"{LEADERS}?level=easy") == (400, "invalid_choice")


def test_equal_scores_rank_by_who_was_first_across_pages(clock, visitor, earn):
    for name, pause in [("eve", 1), ("dan", 0), ("cat", 0), ("bob", 1), ("amy", 0)]:
        earn(new_player(name), 40)
        clock.advance(seconds=pause)
    whole, paged, page = leaders(visitor), [], {"next": f"{LEADERS}?limit=2"}
    while page["next"]:
        page = visitor.get(page["next"])
        paged += [(row["rank"], row["username"], row["score"]) for row in page["results"]]
    assert paged == whole
    assert [rank for rank, *_ in whole] == [1, 2, 3, 4, 5]
    assert (whole[0][1], whole[-1][1]) == ("eve", "amy")


def test_the_leaderboard_as_csv_keeps_names_as_text(visitor, earn):
    earn(new_player("eve", display_name="=1+1"), 40)
    run_jobs()
    text = visitor.send("GET", f"{LEADERS}?format=csv").content.decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(text))
    assert (row["rank"], row["display_name"], row["score"], row["grade"]) == ("1", "'=1+1", "40", "skilled")
