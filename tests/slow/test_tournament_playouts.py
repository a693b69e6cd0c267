"""Whole tournaments through the API, with everything that can go wrong on the day."""

import random

import pytest

from tests.support.cups import Cup
from tests.support.jobs import run_jobs


def open_tables(view):
    return [each for round_ in view["rounds"] for each in round_["pairings"] if each["match"] and not each["decided"]]


def upset(cup, chance):
    """A withdrawal, a corrected result, a replay, or nothing."""
    view = cup.view()
    ended = [each for round_ in view["rounds"] for each in round_["pairings"] if each["match"] and each["decided"]]
    kind = chance.choice(["withdraw", "set_result", "replay", None, None])
    if kind == "withdraw" and view["phase"] == "running":
        cup.post(f"entrants/{chance.choice(cup.rows('entrants'))['username']}/withdraw")
    elif kind in ("set_result", "replay") and ended:
        table = chance.choice(ended)
        others = [each for each in (*table["players"], None) if each != table["winner"]]
        terms = {"winner": chance.choice(others)} if kind == "set_result" else {}
        cup.organizer.post(f"matches/{table['match']}/rulings/", {"kind": kind, "reason": "A mistake.", **terms})
    run_jobs()


def play(cup, chance, clock):
    """One match in eight is left to run out, as a double forfeit."""
    for table in open_tables(cup.view()):
        if chance.random() > 1 / 8:
            cup.caller(chance.choice(table["players"])).post(f"matches/{table['match']}/concede/")
    clock.advance(minutes=46)
    run_jobs()


@pytest.mark.parametrize("format_", ["single_elimination", "round_robin", "swiss"])
@pytest.mark.parametrize("size", range(2, 18))
def test_every_format_finishes(clock, organizer, settings, format_, size):
    settings.THROTTLE = False
    chance = random.Random(f"{format_}/{size}")
    cup = Cup.start(organizer, size, format=format_, pace="live", release=chance.choice(["auto", "manual"]))
    for _ in range(3 * size + 10):
        view = cup.view()
        if view["phase"] == "finished":
            break
        if view["rounds"][-1]["state"] == "draft":
            cup.post(f"rounds/{len(view['rounds'])}/release")
        play(cup, chance, clock)
        upset(cup, chance)
    assert view["phase"] == "finished"
    assert {round_["state"] for round_ in view["rounds"]} == {"complete"}
    assert organizer.get("matches/", phase="solving")["results"] == []

    tables = [each for round_ in view["rounds"] for each in round_["pairings"]]
    for table in (each for each in tables if each["match"]):
        assert organizer.get(f"matches/{table['match']}/")["result"]["winner"] == table["winner"]
    for row in cup.rows("standings"):
        assert row["wins"] + row["byes"] == sum(table["winner"] == row["username"] for table in tables)
