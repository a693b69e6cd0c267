import pytest

from matches.presenters.pictures.canvas import Canvas
from matches.rules.perfect.rounds import Round
from tests.support.best_reply import opening
from tests.support.duel import Duel, highest_bids
from tests.support.jobs import run_jobs
from tests.support.practice import CLOSE, EVENS, award, play_out, practice


def analysis_of(duel):
    return duel.players[0].get(f"{duel.path}analysis/")


def bids_for_a_tie(view):
    """Ann, with the even tiles, takes the 8, the 7 and the 3, and bo the rest."""
    plan = {8: (4, 1), 7: (8, 3), 3: (16, 5), 1: (2, 7), 2: (6, 9), 4: (10, 11), 5: (12, 13), 6: (14, 15)}
    if view["round"]["tiebreak"]:
        return highest_bids(view)
    return [{"card": card, "tile": plan[card][view["you"] == "bo"]} for card in view["round"]["cards"]]


def test_nothing_is_analyzed_before_the_end_or_without_tiles(ann, duel):
    for each in (practice(ann), duel):
        for route in ("analysis/", "analysis/picture.png"):
            assert ann.refused("GET", each.path + route) == (409, "no_analysis")
        assert ann.post("commands/", {"text": "?analysis", "match": each.id})["image"] is None
    duel.post(ann, "concede")
    assert ann.refused("GET", f"{duel.path}analysis/") == (409, "no_analysis")


def test_an_unlisted_match_keeps_its_analysis_to_those_who_may_see_it(ann, outsider):
    duel = Duel(ann.post("matches/", {"opponent": "house", "tiles": CLOSE, "public": False})["id"], ann)
    duel.post(ann, "concede")
    assert analysis_of(duel)["rounds"] == []
    for route in ("analysis/", "analysis/picture.png"):
        assert outsider.refused("GET", duel.path + route) == (404, "not_found")


@pytest.mark.parametrize("seed", "abc")
def test_the_rounds_join_up_and_the_causes_add_up_to_the_result(ann, seed):
    duel = practice(ann, seed=seed, house_skill="perfect")
    view, analysis = play_out(duel), analysis_of(duel)
    rounds = analysis["rounds"]
    assert [analysis["opening_odds"], *(each["odds_after"] for each in rounds)] == [
        *(each["odds_before"] for each in rounds),
        view["odds"],
    ]
    assert view["odds"][view["result"]["winner"]] == 1
    for name, causes in analysis["causes"].items():
        assert 0.5 + sum(causes.values()) == pytest.approx(view["odds"][name])
        assert [sum(bid["share"] for bid in each["players"][name]["best"]) for each in rounds] == pytest.approx(
            [1] * len(rounds)
        )
    assert analysis["causes"]["house"]["own_mistakes"] == 0


def test_a_bid_from_a_perfect_mix_is_no_mistake_even_when_it_loses(ann):
    first = practice(ann)
    play_out(first)
    changes = []
    for perfect in analysis_of(first)["rounds"][0]["players"]["ann"]["best"]:
        again = practice(ann)
        again.bid(ann, lambda _, perfect=perfect: perfect["bids"])
        again.post(ann, "concede")
        (judged,) = analysis_of(again)["rounds"]
        assert judged["players"]["ann"]["loss"] == 0
        assert perfect["bids"] in [each["bids"] for each in judged["players"]["ann"]["best"]]
        changes.append(judged["odds_after"]["ann"] - judged["odds_offered"]["ann"])
    assert min(changes) < 0


def test_throwing_away_a_sure_win_costs_all_of_it():
    hand = [16, 15, 14, 5, 4, 3, 2, 1]
    game = Round(opening(hand)._replace(offers=((8, 7), (6, 5), (4, 3, 2, 1))), 0)
    assert (game.loss((16, 15)), game.loss((1, 2))) == pytest.approx((0, 1), abs=1e-6)


def test_a_tiebreak_is_judged_round_by_round(clock, ann, bo):
    duel = award(Duel.start(ann, bo, seed="version 1"), clock, EVENS)
    for player in (ann, bo):
        duel.post(player, "proceed")
    view = duel.bid_to_the_end(bids_for_a_tie)
    rounds = analysis_of(duel)["rounds"]
    assert rounds[3]["tiebreak"]
    assert rounds[3]["odds_before"] == {"ann": 0.783, "bo": 0.217}
    assert rounds[-1]["odds_after"] == view["odds"] == {"ann": 1, "bo": 0}


def test_a_penalty_costs_the_odds_of_the_tiles_that_it_moved(clock, duel, ann, bo, visitor, monkeypatch):
    duel.open(ann, 1)
    clock.advance(seconds=4)
    duel.post(ann, "boards/1/gyul", {"haps": ["123", "124"]})
    duel.solve(ann, range(2, 9), think=lambda number: clock.advance(seconds=20 - EVENS[number - 1]))
    duel.solve(bo, think=lambda number: clock.advance(seconds=21 - EVENS[number - 1]))
    run_jobs()
    duel.post(ann, "concede")
    worth = visitor.get("odds/", tiles="15,13,11,9,7,5,3,1")["chance"]
    assert analysis_of(duel)["penalties"] == [
        {"player": "ann", "board": 1, "penalty_ms": 400_000, "cost": round(0.797 - worth, 3)}
    ]
    drawn = []
    monkeypatch.setattr(Canvas, "text", lambda canvas, x, y, text, *style, **more: drawn.append(text))
    visitor.send("GET", f"{duel.path}analysis/picture.png")
    cost = drawn[drawn.index("ann\N{RIGHT SINGLE QUOTATION MARK}s board 1") + 1]
    assert cost == f"helped bo by {0.797 - worth:.0%}"
