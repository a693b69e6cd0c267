from tests.support.duel import Duel, seat


def test_a_whole_match(duel, ann, bo):
    view = duel.to_bidding().bid_to_the_end()
    assert view["result"]["reason"] == "points"
    assert seat(view, view["result"]["winner"])["points"] >= 18


def test_a_whole_match_against_the_house(ann):
    started = ann.post("matches/", {"opponent": "house"})
    assert (started["phase"], started["rated"], started["waiting_for"]) == ("solving", False, ["ann"])
    assert Duel(started["id"], ann).to_bidding().bid_to_the_end()["phase"] == "finished"
