import pytest

from tests.support.cups import Cup


@pytest.fixture
def swiss(organizer):
    return Cup.start(organizer, 5, format="swiss", release="manual")


def test_a_draft_is_seen_by_organizers_alone(swiss, visitor):
    entrant = swiss.caller("p01")
    assert [(each["state"], each["pairings"][0]["match"]) for each in swiss.view()["rounds"]] == [("draft", None)]
    assert swiss.view(entrant)["rounds"] == swiss.view(visitor)["rounds"] == entrant.get("matches/")["results"] == []
    assert {row["byes"] for row in swiss.rows("standings")} == {0}
    assert swiss.refused("rounds/1/release", by=entrant) == swiss.refused("rounds/9/release", by=entrant)


def test_changing_a_draft_shows_nowhere_else(clock, swiss, visitor):
    def seen():
        return [visitor.send("GET", swiss.path + part).content for part in ("", "standings/", "entrants/", "events/")]

    before = seen()
    swiss.post("rounds/1/pairings", {"pairings": [["p05", "p04"], ["p03", "p02"], ["p01"]]})
    assert seen() == before


def test_a_round_is_paired_by_hand_and_released(swiss, visitor):
    swiss.post("rounds/1/pairings", {"pairings": [["P05", "p04"], {"players": ["p03", "p02"]}, ["p01"]]})
    swiss.post("rounds/1/release")
    pairings = swiss.view(visitor)["rounds"][0]["pairings"]
    assert [(each["players"], bool(each["match"]), each["winner"]) for each in pairings] == [
        (["p05", "p04"], True, None),
        (["p03", "p02"], True, None),
        (["p01"], False, "p01"),
    ]
    swiss.play_round()
    assert [each["state"] for each in swiss.view()["rounds"]] == ["complete", "draft"]


@pytest.mark.parametrize(
    ("pairings", "detail"),
    [
        ([["p01", "p01"], ["p03", "p04"], ["p05"]], "Seated more than once: p01. Not seated: p02."),
        (
            [["p01", "p02"], ["p03"], ["p04"], ["p05"]],
            "A Swiss round has one bye at most. Pair the others with each other.",
        ),
        ([["p01", "olga"]], "Not playing in this tournament: olga."),
    ],
)
def test_hand_pairings_must_seat_everyone_once(swiss, organizer, pairings, detail):
    before = swiss.seating()
    answer = organizer.send("POST", f"{swiss.path}rounds/1/pairings/", {"pairings": pairings})
    assert (answer.status_code, answer.json()["errors"][0]["detail"]) == (400, detail)
    assert swiss.seating() == before


def test_a_withdrawal_pairs_a_draft_again_unless_it_was_made_by_hand(swiss):
    swiss.post("entrants/p01/withdraw")
    assert swiss.seating() == [["p02", "p04"], ["p03", "p05"]]
    swiss.post("rounds/1/pairings", {"pairings": [["p02", "p03"], ["p04", "p05"]]})
    swiss.post("entrants/p02/withdraw")
    assert swiss.seating() == [["p04", "p05"], ["p03"]]


def test_a_paused_tournament_releases_nothing(swiss):
    swiss.post("pause")
    assert swiss.refused("rounds/1/release") == (409, "tournament_paused")


def test_only_the_first_round_of_a_bracket_is_paired_by_hand(organizer):
    cup = Cup.start(organizer, 3, release="manual")
    assert cup.refused("rounds/1/pairings", {"pairings": [["p01"], ["p02"], ["p03"]]}) == (400, "bad_pairings")
    cup.post("rounds/1/pairings", {"pairings": [["p01", "p02"], ["p03"]]})
    cup.post("rounds/1/release")
    cup.play_round()
    assert cup.seating() == [["p01", "p03"]]
    assert cup.refused("rounds/2/pairings", {"pairings": [["p03", "p01"]]}) == (409, "bracket_fixed")


def test_a_waiting_draft_is_released_once_release_is_automatic(organizer):
    cup = Cup.start(organizer, 4, release="manual")
    assert cup.post("settings", {"release": "auto"})["rounds"][0]["state"] == "released"
