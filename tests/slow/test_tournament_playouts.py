"""Whole tournaments through the API, with everything that can go wrong on the day."""

import random
from uuid import UUID

import pytest
from django.db.models import F

from hapwhite.feeds.services.publishing import publishing_last
from matches.models import Match, Seat
from matches.rules.phases import UNDER_WAY, Ending
from matches.services.endings import finish
from tests.support.cups import Cup
from tests.support.jobs import run_jobs
from tournaments.services.table_matches import change_match

SHAPES = [
    {"format": "double_elimination", "release": "rolling"},
    {"format": "single_elimination", "release": "rolling", "third_place": True, "final_best_of": 3},
    {"format": "double_elimination", "release": "auto", "final_best_of": 5},
    {"format": "single_elimination", "release": "manual"},
    {"format": "single_elimination", "release": "auto", "third_place": True},
]
SMALL_SHAPES = [
    {"format": "double_elimination", "release": "rolling", "best_of": 3},
    {"format": "double_elimination", "release": "manual"},
    {"format": "round_robin", "release": "manual", "best_of": 3},
    {"format": "round_robin"},
    {"format": "swiss", "best_of": 3},
    {"format": "swiss", "release": "manual"},
]
# The rules' own tests take every shape at every size. Here the sizes take the shapes in turn, to save time.
CASES = [
    *((size, SHAPES[size % len(SHAPES)]) for size in range(2, 34)),
    *((size, shape) for size in (2, 5, 6) for shape in SMALL_SHAPES),
]


def tables_of(view):
    return [each for round_ in view["rounds"] for each in round_["pairings"]]


def upset(cup, chance):
    """A withdrawal, a corrected result, a replay, or nothing."""
    view = cup.view()
    ended = [
        (each, one) for each in tables_of(view) for one in each["matches"] if each["decided"] or one != each["match"]
    ]
    kind = chance.choice(["withdraw", "set_result", "set_result", "replay", None, None])
    if kind == "withdraw" and view["phase"] == "running":
        cup.post(f"entrants/{chance.choice(cup.rows('entrants'))['username']}/withdraw")
    elif kind in ("set_result", "replay") and ended:
        table, match_id = chance.choice(ended[-8:])
        terms = {"winner": chance.choice([*table["players"], None])} if kind == "set_result" else {}
        ruled = cup.organizer.send("POST", f"matches/{match_id}/rulings/", {"kind": kind, "reason": "A slip.", **terms})
        assert ruled.is_success or ruled.json()["errors"][0]["code"] == "too_late_to_replay"
    run_jobs()


def meddle_with_draft(cup, chance):
    """A swap, and then perhaps a late entry and a withdrawal. A bracket takes none of these after round 1."""
    view = cup.view()
    if "elimination" in view["format"] and len(view["rounds"]) > 1:
        return
    one, other = chance.choices([name for names in cup.seating() for name in names], k=2)
    swapped = [[{one: other, other: one}.get(name, name) for name in names] for names in cup.seating()]
    cup.post(f"rounds/{len(view['rounds'])}/pairings", {"pairings": swapped})
    if len(view["rounds"]) < 3 and chance.random() < 0.5:
        cup.post("entrants", {"username": f"late{view['entrant_count']}"})
    if view["entrant_count"] > 4 and len(view["rounds"]) < 4 and chance.random() < 0.4:
        cup.post(f"entrants/{one}/withdraw")


def end(match_id, position):
    with publishing_last():
        change_match(
            match_id, lambda one: finish(one, None if position is None else one.sides[position], Ending.FORFEIT)
        )


def play(cup, chance):
    """Most of the matches end, and one in ten of those as a double forfeit."""
    playing = {str(each) for each in Match.objects.filter(phase__in=UNDER_WAY).values_list("pk", flat=True)}
    for match_id in (one for each in tables_of(cup.view()) for one in each["matches"] if one in playing):
        if chance.random() < 0.8:
            end(UUID(match_id), None if chance.random() < 0.1 else chance.randrange(2))
    run_jobs()


def check_seats(cup, view):
    """In a bracket nobody has two tables ahead, and if it rolls, none with two players is kept waiting."""
    ahead = [each for each in tables_of(view) if not (each["decided"] or each["overturned"])]
    if "elimination" in view["format"]:
        seated = [name for each in ahead for name in each["players"]]
        assert len(seated) == len(set(seated))
    if view["release"] == "rolling":
        stages = cup.organizer.get(f"{cup.path}bracket/")["stages"]
        assert all(each["match"] for stage in stages for each in stage["tables"] if each and len(each["players"]) == 2)


@pytest.mark.parametrize(("size", "shape"), CASES, ids=str)
def test_every_format_finishes(clock, organizer, settings, size, shape):
    settings.THROTTLE = False
    chance, cup = random.Random(f"{shape}/{size}"), Cup.start(organizer, size, **shape)
    for _ in range(100):
        view = cup.view()
        if view["phase"] == "finished":
            break
        check_seats(cup, view)
        if view["rounds"][-1]["state"] == "draft":
            meddle_with_draft(cup, chance)
        if (rounds := cup.view()["rounds"])[-1]["state"] == "draft":
            cup.post(f"rounds/{len(rounds)}/release")
        play(cup, chance)
        upset(cup, chance)
    assert view["phase"] == "finished"
    assert {round_["state"] for round_ in view["rounds"]} == {"complete"}
    if view["format"] == "swiss":
        assert max(sum(len(each["players"]) == 1 for each in round_["pairings"]) for round_ in view["rounds"]) <= 1
    assert organizer.get("matches/", phase="solving")["results"] == []

    tables, standings = tables_of(view), cup.rows("standings")
    won = Seat.objects.filter(position=F("match__winner_position")).values_list("match_id", "player__username")
    winners = {str(match_id): username for match_id, username in won}
    withdrawn = {row["username"] for row in standings if row["withdrawn"]}
    for table in (each for each in tables if each["match"]):
        if table["score"] is None:
            assert winners.get(table["match"]) == table["winner"]
        elif withdrawn.isdisjoint(table["players"]):
            counted = [winners.get(each) for each in table["matches"][: sum(table["score"])]]
            assert table["score"] == [counted.count(each) for each in table["players"]]
            # A series that was cut short at a level score keeps its old result.
            if_level = table["winner"] if table["overturned"] else None
            assert table["winner"] == (
                max(table["players"], key=counted.count) if len(set(table["score"])) > 1 else if_level
            )
    for row in standings:
        points, tables_won = row["wins"] + row["byes"], sum(table["winner"] == row["username"] for table in tables)
        # A round robin counts no rematch, and no game against someone who left it early.
        assert points <= tables_won if view["format"] == "round_robin" else points == tables_won
    assert view["winner"] in (
        None,
        standings[0]["username"],
        next((row["username"] for row in standings if not row["withdrawn"]), None),
    )
