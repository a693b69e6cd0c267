import pytest

from tests.support.duel import Duel


@pytest.fixture
def ended(ann, bo):
    duel = Duel.start(ann, bo, options={"rounds": [4, 4]}, public=False, seed="chosen")
    duel.post(ann, "concede")
    return duel


def test_one_offers_the_other_accepts_and_every_repeat_gets_that_match(ended, ann, bo):
    unrelated = ann.post("matches/", {"opponent": "bo"})["id"]
    views = [ended.post(caller, "rematch") for caller in (bo, bo, ann, ann, bo)]
    assert [view["phase"] for view in views] == ["invited"] * 2 + ["solving"] * 3
    (rematch,) = {view["id"] for view in views}
    assert rematch not in (ended.id, unrelated)
    assert (views[0]["options"], views[0]["public"]) == (ended.view(ann)["options"], False)
    assert views[0]["seed_hash"] != ended.view(ann)["seed_hash"]


def test_once_a_rematch_is_over_every_result_of_the_series_leads_to_one_new_match(ended, ann, bo, outsider):
    def standing(duel, caller=bo):
        return [match["id"] for match in caller.get("matches/", rematch_of=duel.id)["results"]]

    series = [ended]
    for _ in range(3):
        assert standing(ended) == []
        offer = Duel(ended.post(ann, "rematch")["id"])
        assert offer.id not in [duel.id for duel in series]
        assert [standing(duel) for duel in series] == [[offer.id]] * len(series)
        assert standing(ended, outsider) == []
        accepted = series[-1].post(bo, "rematch")
        assert (accepted["id"], accepted["phase"]) == (offer.id, "solving")
        offer.post(ann, "concede")
        series.append(offer)


def test_the_house_plays_again_at_once_and_at_the_same_pace(ann):
    duel = Duel(ann.post("matches/", {"opponent": "house", "options": {"house_pace": "fierce"}})["id"], ann)
    duel.post(ann, "concede")
    first, again = duel.post(ann, "rematch"), duel.post(ann, "rematch")
    assert (first["phase"], first["options"]["house_pace"], again["id"]) == ("solving", "fierce", first["id"])


@pytest.mark.parametrize("move", ["decline", "cancel"])
def test_an_offer_that_came_to_nothing_makes_way_for_another(ended, ann, bo, move):
    first = ended.post(ann, "rematch")["id"]
    (bo if move == "decline" else ann).post(f"matches/{first}/{move}/")
    second = ended.post(bo, "rematch")
    assert (second["id"] == first, second["waiting_for"]) == (False, ["ann"])
    assert ended.post(ann, "rematch")["id"] == second["id"]


def test_only_a_player_of_an_ended_match_can_ask(duel, ended, ann, bo, outsider):
    assert duel.refused(ann, "rematch") == (409, "wrong_phase")
    assert duel.refused(outsider, "rematch") == (403, "not_in_match")
    assert ended.refused(outsider, "rematch") == (404, "not_found")
    untaken = Duel(ann.post("matches/", {"opponent": None})["id"], ann)
    untaken.post(ann, "cancel")
    assert untaken.refused(ann, "rematch") == (409, "wrong_phase")
    bo.post("me/blocks/", {"username": "ann"})
    assert ended.refused(ann, "rematch") == (403, "blocked")
