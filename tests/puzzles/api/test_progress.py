from importlib import import_module

import pytest
from django.apps import apps

from puzzles.models import ProgressPoint
from tests.puzzles.sitting import Sitting, greedy
from tests.support.jobs import run_jobs


@pytest.fixture
def play(clock, ann, tiny_boards):
    def session(turns=4, **terms):
        tiny_boards(turns=turns)
        clock.advance(minutes=1)
        played = Sitting.start(ann, **terms).play_out()["id"]
        run_jobs()
        return played

    return session


def progress(caller, **params):
    return {each["level"]: each for each in caller.get("players/ann/stats/", **params)["isinglass_progress"]}


def test_each_level_has_its_scores_in_order_and_its_share_of_boards_cleared(ann, visitor, play):
    played = [play(turns=1), play(turns=5), play(level="expert")]
    play(seed="known")
    novice = progress(ann)["novice"]
    points = [(point["session"], point["score"], point["turns_over_best"]) for point in novice["scores"]["points"]]
    assert points == [(played[0], -40, None), (played[1], 60, 0)]
    assert (novice["boards"], novice["cleared"], novice["cleared_share"]) == (10, 5, 0.5)
    assert [(level, each["scores"]["points"][0]["session"]) for level, each in progress(visitor).items()] == [
        ("novice", None),
        ("expert", None),
    ]


def test_turns_over_the_best_known_line_are_those_of_the_cleared_boards(monkeypatch, ann):
    monkeypatch.setattr("puzzles.services.board_sets.new_seed", lambda: "novice")
    sitting = Sitting.start(ann)
    sitting.play_board(lambda view: {"action": "randomize"})
    sitting.play_out(greedy)
    run_jobs()
    boards = [sitting.read(f"boards/{number}/") for number in range(2, 6)]
    over = sum(len(board["moves"]) - len(board["best_known"]) for board in boards) / 4
    assert progress(ann)["novice"]["turns_over_best"] == over > 0


def test_a_daily_counts_once_its_day_is_over(clock, ann, play):
    play(daily=True)
    assert progress(ann) == {}
    clock.advance(days=1)
    assert progress(ann)["intermediate"]["cleared"] == 5


def test_older_scores_come_a_part_at_a_time(monkeypatch, ann, play):
    monkeypatch.setattr("profiles.presenters.series.POINTS", 2)
    played = [play() for _ in range(3)]
    latest = progress(ann)["novice"]["scores"]
    older = progress(ann, before=latest["earlier"])["novice"]["scores"]
    assert [point["session"] for point in older["points"] + latest["points"]] == played


def test_an_upgrade_counts_the_sessions_that_were_there(clock, ann, play):
    for terms in {"turns": 1}, {"level": "expert"}, {"daily": True}, {"seed": "known"}:
        play(**terms)
    Sitting.start(ann).abandon()
    clock.advance(days=1)
    expected = progress(ann)
    ProgressPoint.objects.all().delete()
    import_module("puzzles.migrations.0005_count_old_sessions").count_old_sessions(apps, None)
    assert progress(ann) == expected
    assert len(expected) == 3
