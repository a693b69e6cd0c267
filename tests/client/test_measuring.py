from itertools import count
from types import SimpleNamespace

import pytest

from examples import hap_bot, isinglass_bot
from hapwhite_client import ApiError, Bot, _bid_strength, measure_bids, measure_dyes
from hapwhite_client._connection import Connection
from hapwhite_client._estimates import mean, share
from tests.support.jobs import run_jobs


@pytest.fixture
def meanwhile(monkeypatch):
    """What happens whenever the client waits for news. It then looks again at once."""
    actions = [run_jobs]
    monkeypatch.setattr(Connection, "poll", lambda *_: [action() for action in actions])
    return actions


def backwards(table):
    return dict(zip(sorted(table.cards), table.hand, strict=False))


def test_intervals_agree_with_published_values():
    assert share(81, 263) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert share(0, 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert mean([1, 3]) == pytest.approx((2, 2 - 12.706, 2 + 12.706))
    assert mean(range(10)).high - 4.5 == pytest.approx(2.262 * 0.9574, rel=0.002)


def test_close_hands_are_played_from_both_sides_and_a_bad_bidder_gives_much_away(connect, ann, meanwhile):
    client = connect(ann)
    strength = measure_bids(client, backwards, matches=4, progress=False)
    hands = [match.tiles for match in strength.matches]
    assert sorted(hands[0] + hands[1]) == sorted(hands[2] + hands[3]) == list(range(1, 17))
    assert all(0.4 <= client.matches.odds(hand)["chance"] <= 0.6 for hand in hands)
    played = [client.matches.get(match.id) for match in strength.matches]
    assert {(each["rated"], each["public"], each["options"]["house_skill"]) for each in played} == {
        (False, False, "perfect")
    }
    assert strength.wins.value == sum(each["result"]["winner"] == "ann" for each in played) / 4
    assert strength.given_away.value > 0.02
    assert str(strength).startswith("4 matches against the perfect house")


def test_another_account_plays_the_other_side(connect, ann, bo, meanwhile):
    other = connect(bo)
    bot = Bot(other, hap_bot.solve, backwards)
    meanwhile.append(lambda: [bot._catch_up(each["id"]) for each in other.matches.list(waiting_for="bo")])
    strength = measure_bids(connect(ann), hap_bot.bid, "bo", matches=2, progress=False)
    assert [other.matches.get(each.id)["result"]["reason"] for each in strength.matches] == ["points"] * 2


def test_a_fault_or_an_absent_opponent_leaves_nothing_unfinished(connect, ann, bo, meanwhile, monkeypatch):
    client = connect(ann)
    with pytest.raises(ApiError, match="wrong_cards"):
        measure_bids(client, lambda table: {table.later_cards[0]: table.hand[0]}, "house", progress=False)
    monkeypatch.setattr(_bid_strength, "time", SimpleNamespace(monotonic=count(step=40).__next__))
    with pytest.raises(TimeoutError, match="Is their bot running"):
        measure_bids(client, backwards, "bo", progress=False)
    with pytest.raises(ZeroDivisionError):
        measure_dyes(client, lambda board, neighbors: 1 / 0, progress=False)
    with pytest.raises(ValueError, match="even number"):
        measure_bids(client, backwards, matches=3)
    assert list(client.matches.list(player="ann", over=False)) == list(client.isinglass.list(phase="playing")) == []


def test_a_strategy_is_set_against_the_best_known_lines_of_fixed_seeds(connect, ann):
    client = connect(ann)
    strength = measure_dyes(client, isinglass_bot.choose, sessions=2, progress=False)
    run_jobs()
    sessions = [client.isinglass.get(each.id) for each in strength.sessions]
    assert [(each["seed"], each["ranked"]) for each in sessions] == [("measure-1", False), ("measure-2", False)]
    assert strength.score.value == sum(each["score"] for each in sessions) / 2
    first = strength.sessions[0].boards[0]
    assert first.turns == 20 - sessions[0]["boards"][0]["turns_left"]
    assert strength.turns_over_best.low > 0
