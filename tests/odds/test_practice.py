import pytest

from hapwhite.players.models import Player
from matches.management.verifier.verifying import verify
from tests.support.duel import Duel, seat
from tests.support.practice import CLOSE, play_out, practice

REST = [15, 14, 12, 9, 8, 5, 3, 2]


def test_practice_begins_at_the_first_round_of_bids_and_is_unrated(ann):
    view = ann.post("matches/", {"opponent": "house", "tiles": CLOSE[::-1]})
    assert (view["phase"], view["practice"], view["rated"], view["round"]["number"]) == ("bidding", True, False, 1)
    assert (seat(view)["tiles"], seat(view, "house")["tiles"]) == (CLOSE, [15, 14, 12, 9, 8, 5, 3, 2])
    assert (view["odds"], view["waiting_for"], seat(view)["boards"]) == ({"ann": 0.54, "house": 0.46}, ["ann"], [])


@pytest.mark.parametrize(
    "body",
    [
        {"opponent": "bo", "tiles": [1] * 8},
        {"opponent": None, "tiles": [1] * 8},
        {"players": ["ann", "house"], "tiles": CLOSE},
        {"opponent": "house", "tiles": []},
        {"opponent": "house", "tiles": CLOSE[1:]},
        {"opponent": "house", "tiles": [1] * 8},
    ],
)
def test_tiles_are_a_whole_hand_for_an_opponent_to_accept(organizer, ann, bo, body):
    answer = organizer.send("POST", "matches/", body)
    assert (answer.status_code, answer.json()["errors"][0]["attr"]) == (400, "tiles")


def test_practice_has_no_boards_but_has_its_pictures(ann):
    duel = practice(ann)
    assert duel.refused(ann, "boards/1/open") == (409, "wrong_phase")
    assert ann.refused("GET", f"{duel.path}boards/1/picture.png") == (404, "not_found")
    before = ann.send("GET", f"{duel.path}tiles/picture.png").content
    play_out(duel)
    assert ann.send("GET", f"{duel.path}tiles/picture.png").content == before
    image = ann.post("commands/", {"text": "?analysis", "match": duel.id})["image"]
    assert before[1:4] == ann.send("GET", image.removeprefix("/api/v1/")).content[1:4] == b"PNG"


def test_a_rematch_of_practice_is_practice_with_the_same_hand(ann):
    duel = practice(ann)
    duel.post(ann, "concede")
    again = duel.post(ann, "rematch")
    assert (again["phase"], seat(again)["tiles"]) == ("bidding", CLOSE)


@pytest.mark.parametrize("opponent", ["bo", None])
def test_a_friend_sees_the_hands_before_accepting_and_the_record_verifies(ann, bo, opponent):
    duel = Duel(ann.post("matches/", {"opponent": opponent, "tiles": CLOSE})["id"], ann, bo)
    invitation = duel.view(bo)
    assert (invitation["phase"], invitation["practice"], invitation["rated"]) == ("invited", True, False)
    assert [each["tiles"] for each in invitation["players"]] == ([CLOSE, REST] if opponent else [CLOSE])
    view = duel.post(bo, "accept")
    assert (view["phase"], seat(view)["tiles"], view["waiting_for"]) == ("bidding", REST, ["ann", "bo"])
    assert duel.bid_to_the_end()["result"]["reason"] == "points"
    verify(bo.get(f"{duel.path}record/"))
    assert bo.get("leaderboards/hap-and-white/")["results"] == []
    assert seat(duel.post(bo, "rematch"))["tiles"] == REST


def test_a_hand_that_is_declined_has_no_record_and_no_analysis(ann, bo):
    duel = Duel(ann.post("matches/", {"opponent": "bo", "tiles": CLOSE})["id"], ann, bo)
    assert duel.post(bo, "decline")["phase"] == "cancelled"
    assert [bo.refused("GET", f"{duel.path}{part}/")[0] for part in ("record", "analysis", "race")] == [409] * 3


def test_the_admin_shows_practice_to_a_superuser(ann, organizer, admin_as):
    Player.objects.filter(username=organizer.username).update(is_superuser=True)
    duel = practice(ann, house_skill="perfect")
    page = admin_as(organizer).get(f"/admin/matches/match/{duel.id}/change/", follow=True)
    assert (page.status_code, b"The house" in page.content) == (200, True)
