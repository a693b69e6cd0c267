"""What happens at real events: people drop out, come late, and are moved by hand."""

import pytest

from tests.support.cups import Cup
from tests.support.jobs import run_jobs
from tournaments.services import table_matches


def order(cup):
    return [row["username"] for row in cup.rows("standings")]


def pair_and_play(cup, *results):
    """Each result is the winner and the loser, or one name for a bye."""
    number = len(cup.view()["rounds"])
    cup.post(f"rounds/{number}/pairings", {"pairings": [each.split() for each in results]})
    cup.post(f"rounds/{number}/release")
    cup.lose(*(each.split()[1] for each in results if " " in each))


@pytest.mark.parametrize("release", ["auto", "manual"])
def test_whoever_beats_all_who_stay_wins_a_round_robin(organizer, release):
    cup = Cup.start(organizer, ["ada", "ben", "cat", "dev", "eli", "fay"], format="round_robin", release=release)
    while (view := cup.view())["phase"] == "running":
        if view["rounds"][-1]["state"] == "draft":
            cup.post(f"rounds/{len(view['rounds'])}/release")
        beats_ada = [max(each) for each in cup.seating() if set(each) in ({"ada", "eli"}, {"ada", "fay"})]
        cup.play_round(lambda players, upset=beats_ada: "ada" if max(players) in upset else max(players))
        for leaver in beats_ada:
            cup.post(f"entrants/{leaver}/withdraw")
    assert view["winner"] == "ada"
    rows = [(row["username"], row["wins"], row["losses"], row["byes"]) for row in cup.rows("standings")]
    assert rows[:4] == [("ada", 3, 0, 0), ("ben", 2, 1, 0), ("cat", 1, 2, 0), ("dev", 0, 3, 0)]


@pytest.mark.parametrize(("began", "played"), [(False, 2), (True, 3)])
def test_a_last_match_that_is_given_up_counts_only_if_the_leaver_began_it(organizer, began, played):
    cup = Cup.start(organizer, 4, format="round_robin")
    cup.play_round()
    cup.play_round()
    if began:
        cup.caller("p04").post(f"matches/{cup.match_of('p04')}/boards/1/open/")
    cup.post("entrants/p04/withdraw")
    cup.play_round()
    assert [row["played"] for row in cup.rows("standings")[:3]] == [played] * 3


def test_a_latecomer_to_a_swiss_plays_and_a_loser_has_the_bye(organizer):
    cup = Cup.start(organizer, ["ada", "ben", "cat", "dev"], format="swiss")
    cup.post("entrants", {"username": "eli"})
    cup.play_round()
    assert cup.seating() == [["ada", "ben"], ["cat", "eli"], ["dev"]]


def test_a_latecomer_to_a_draft_that_was_paired_by_hand_takes_the_last_players_seat(organizer):
    cup = Cup.start(organizer, 4, format="swiss", release="manual")
    pair_and_play(cup, "p01 p03", "p02 p04")
    cup.post("rounds/2/pairings", {"pairings": [["p01", "p04"], ["p02", "p03"]]})
    cup.post("entrants", {"username": "eli"})
    assert cup.seating() == [["p01", "eli"], ["p02", "p03"], ["p04"]]


def test_two_who_are_left_alone_by_a_swap_and_a_withdrawal_meet(organizer):
    cup = Cup.start(organizer, [f"t{number}" for number in range(1, 8)], format="swiss", release="manual")
    swap = {"t4": "t5", "t5": "t4"}
    cup.post("rounds/1/pairings", {"pairings": [[swap.get(each, each) for each in names] for names in cup.seating()]})
    cup.post("entrants/t6/withdraw")
    assert cup.seating() == [["t1", "t5"], ["t2", "t4"], ["t3", "t7"]]


def test_leaving_a_swiss_table_whose_match_has_yet_to_start_gives_no_second_bye(organizer, monkeypatch):
    monkeypatch.setattr(table_matches, "start_some", lambda *args, **kwargs: None)
    monkeypatch.setattr(table_matches, "need_updating", lambda tournament: False)
    cup = Cup.start(organizer, 5, format="swiss")
    cup.post("entrants/p01/withdraw")
    tables = [(each["players"], each["winner"]) for each in cup.pairings()]
    assert tables == [(["p01", "p03"], "p03"), (["p02", "p04"], None), (["p05"], "p05")]


@pytest.mark.parametrize(
    ("pairings", "warning"),
    [
        ("p01 p02, p04 eli, p05", "p05 has already had a bye, in round 1."),
        ("p01 p02, p04 p05, eli", "eli came late, and would have a bye before playing."),
        ("p01 p05, p02 p04, eli", "p02 and p04 have already met, in round 1."),
    ],
)
def test_an_unfair_hand_pairing_is_warned_of(organizer, pairings, warning):
    cup = Cup.start(organizer, 5, format="swiss", release="manual")
    pair_and_play(cup, "p01 p03", "p02 p04", "p05")
    cup.post("entrants/p03/withdraw")
    cup.post("entrants", {"username": "eli"})
    assert cup.view()["warnings"] == []
    assert (
        cup.post("rounds/2/pairings", {"pairings": [each.split() for each in pairings.split(",")]})["warnings"][0]
        == warning
    )


def test_the_unbeaten_finalist_stays_first_when_a_ruling_gives_the_final_to_nobody(organizer):
    cup = Cup.start(organizer, ["ada", "cat", "dev", "ben"], format="double_elimination")
    for losers in (["ben", "dev"], ["cat", "dev"], ["cat"]):
        cup.lose(*losers)
    assert cup.seating() == [["ada", "ben"]]
    ruling = {"kind": "set_result", "winner": None, "reason": "Neither came."}
    organizer.post(f"matches/{cup.match_of('ada')}/rulings/", ruling)
    run_jobs()
    assert (cup.view()["winner"], order(cup)) == (None, ["ada", "ben", "cat", "dev"])
