"""Pairings that play several matches, and matches that start before their round is complete."""

import pytest

from tests.support.cups import Cup
from tests.support.jobs import run_jobs
from tests.tournaments.test_corrections import phase_of, rule


def state(pairing):
    assert pairing["match"] == pairing["matches"][-1]
    return len(pairing["matches"]), pairing["score"], pairing["winner"]


@pytest.fixture
def level(organizer):
    """p01 and p02 have won one each of three."""
    cup = Cup.start(organizer, 2, best_of=3)
    cup.lose("p02")
    cup.lose("p01")
    return cup


def test_the_winner_comes_with_the_deciding_match(level, organizer):
    assert state(level.pairings()[0]) == (3, [1, 1], None)
    level.lose("p01")
    assert (state(level.pairings()[0]), level.view()["winner"]) == ((3, [1, 2], "p02"), "p02")
    assert [(row["wins"], row["losses"]) for row in level.rows("standings")] == [(1, 0), (0, 1)]
    first = level.pairings()[0]["matches"][0]
    assert [each["slug"] for each in organizer.get("tournaments/", match=first)["results"]] == ["winter"]


def test_a_correction_that_decides_a_series_calls_off_its_last_match(level):
    first, _, third = level.pairings()[0]["matches"]
    assert rule(level, first, "set_result", winner="p02") == [
        "The series is decided without match 3, which is called off."
    ]
    assert (state(level.pairings()[0]), phase_of(level, third)) == ((2, [0, 2], "p02"), "cancelled")
    rule(level, first, "set_result", winner="p01")
    assert (state(level.pairings()[0]), level.view()["phase"]) == ((3, [1, 1], None), "running")


def test_a_pause_holds_the_next_match_and_a_withdrawal_gives_up_the_series(organizer):
    cup = Cup.start(organizer, 4, format="swiss", best_of=5)
    cup.post("pause")
    cup.lose("p03", "p04")
    assert [state(each) for each in cup.pairings()] == [(1, [1, 0], None)] * 2
    cup.post("entrants/p01/withdraw")
    cup.post("entrants", {"username": "p01"})
    cup.post("resume")
    run_jobs()
    assert [state(each) for each in cup.pairings()] == [(1, [1, 0], "p03"), (2, [1, 0], None)]


def test_only_the_final_takes_the_finals_length(organizer):
    cup = Cup.start(organizer, 4, third_place=True, final_best_of=3)
    cup.play_round()
    cup.lose("p02", "p04")
    assert [state(each) for each in cup.pairings()] == [(2, [1, 0], None), (1, None, "p03")]
    cup.lose("p02")
    assert [row["username"] for row in cup.rows("standings")] == ["p01", "p02", "p03", "p04"]


def test_a_rolling_match_starts_as_soon_as_its_players_are_known(organizer):
    cup = Cup.start(organizer, 8, format="double_elimination", release="rolling")
    cup.lose("p08", "p05")
    started = [each["players"] for each in cup.pairings(2) if each["match"]]
    assert (started, cup.view()["rounds"][0]["state"]) == ([["p01", "p04"], ["p08", "p05"]], "released")


@pytest.mark.parametrize(
    ("settings", "attr"),
    [
        ({"best_of": 2}, "best_of"),
        ({"best_of": True}, "best_of"),
        ({"best_of": [3]}, "best_of"),
        ({"format": "swiss", "final_best_of": 3}, "final_best_of"),
        ({"format": "double_elimination", "third_place": True}, "third_place"),
        ({"format": "round_robin", "release": "rolling"}, "release"),
    ],
)
def test_a_setting_that_the_format_lacks_is_refused(organizer, settings, attr):
    cup = Cup.create(organizer)
    for path, more in (("tournaments/", {"slug": "x", "name": "X"}), (f"{cup.path}settings/", {})):
        answer = organizer.send("POST", path, {"format": "single_elimination", **more, **settings})
        assert (answer.status_code, answer.json()["errors"][0]["attr"]) == (400, attr)


def ready(cup, *usernames):
    for username in usernames:
        cup.caller(username).post(f"matches/{cup.match_of(username)}/ready/")


def under_way(cup):
    matches = cup.organizer.get("matches/")["results"]
    return sorted([seat["username"] for seat in each["players"]] for each in matches if each["phase"] == "solving")


@pytest.mark.parametrize("lead", [0, 1, 2])
def test_a_no_show_loses_the_series_even_when_leading(clock, organizer, lead):
    cup = Cup.start(organizer, 2, best_of=5, pace="live")
    for _ in range(lead):
        cup.lose("p02")
    ready(cup, "p02")
    clock.advance(minutes=11)
    run_jobs()
    assert (state(cup.pairings()[0]), cup.view()["winner"]) == ((lead + 1, [lead, 1], "p02"), "p02")


def test_a_ruling_on_the_no_show_lets_the_series_go_on(clock, organizer):
    cup = Cup.start(organizer, 2, best_of=3, pace="live")
    ready(cup, "p02")
    clock.advance(minutes=11)
    run_jobs()
    rule(cup, cup.match_of("p01"), "set_result", winner="p02")
    assert (state(cup.pairings()[0]), cup.view()["phase"]) == ((2, [0, 1], None), "running")


@pytest.fixture
def overtaken(organizer):
    """p01 has beaten p04 by two to none, and has opened a board against p02. p04 meets p03 on the losers' side."""
    cup = Cup.start(organizer, 4, format="double_elimination", best_of=3)
    cup.play_round()
    cup.play_round()
    cup.caller("p01").post(f"matches/{cup.match_of('p01')}/boards/1/open/")
    return cup


def test_a_series_that_the_bracket_has_left_behind_starts_no_further_match(overtaken):
    first, second = overtaken.pairings(1)[0]["matches"]
    [sentence] = rule(overtaken, second, "set_result", winner="p04")
    assert sentence.startswith("p01 v p02 in round 2 has already begun")
    assert under_way(overtaken) == [["p01", "p02"], ["p04", "p03"]]
    table = overtaken.pairings(1)[0]
    assert (state(table), table["overturned"], table["advanced"]) == ((2, [1, 1], "p01"), True, "p01")
    rule(overtaken, first, "set_result", winner="p04")
    assert (state(overtaken.pairings(1)[0]), overtaken.pairings(1)[0]["advanced"]) == ((2, [0, 2], "p04"), "p01")
    while overtaken.view()["phase"] == "running":
        overtaken.play_round()
    assert overtaken.view()["winner"] == "p01"


def test_a_series_that_is_put_back_is_no_longer_overturned(overtaken):
    for winner in ("p04", "p01"):
        rule(overtaken, overtaken.match_of("p01", 1), "set_result", winner=winner)
    assert (state(overtaken.pairings(1)[0]), overtaken.pairings(1)[0]["overturned"]) == ((2, [2, 0], "p01"), False)


def test_a_reopened_swiss_series_waits_until_its_players_are_free(organizer):
    cup = Cup.start(organizer, 4, format="swiss", best_of=3)
    cup.play_round()
    cup.play_round()
    rule(cup, cup.match_of("p01", 1), "set_result", winner="p03")
    assert under_way(cup) == [["p01", "p02"], ["p03", "p04"]]
    cup.play_round()
    cup.play_round()
    assert under_way(cup) == [["p01", "p03"]]


def test_an_organizer_cannot_withdraw_their_opponent_between_two_matches(organizer, bo):
    cup = Cup.start(organizer, [organizer, bo], best_of=3)
    cup.post("pause")
    cup.lose("olga")
    assert cup.refused("entrants/bo/withdraw") == (403, "own_opponent")
