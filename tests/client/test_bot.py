"""One match at a time, in process. `Bot.run` has threads, so it is tested against a real server."""

import pytest

from examples import hap_bot, isinglass_bot
from hapwhite_client import ApiError, Bot, play_isinglass
from hapwhite_client._agenda import Agenda
from hapwhite_client._connection import Connection
from hapwhite_client._table import table_of
from tests.support.duel import haps_in, seat
from tests.support.jobs import run_jobs


@pytest.fixture(autouse=True)
def _jobs_run_while_the_client_waits(monkeypatch):
    poll = Connection.poll
    monkeypatch.setattr(Connection, "poll", lambda *arguments: run_jobs() or poll(*arguments))


def test_a_bot_takes_up_a_match_where_it_was_left(connect, ann):
    client, tables = connect(ann), []
    match_id = client.matches.create("house", options={"rounds": [1] * 8})["id"]
    client.matches.open_board(match_id, 5)
    match = Bot(client, hap_bot.solve, lambda table: tables.append(table) or hap_bot.bid(table)).play(match_id)
    assert match["result"]["reason"] == "points"
    assert {board["penalty_ms"] for board in seat(match)["boards"]} == {0}
    assert (tables[0].hand, tables[0].opponent_hand) == (list(range(16, 8, -1)), list(range(8, 0, -1)))
    assert (tables[1].points, tables[1].opponent_points) == (tables[0].cards[0], 0)
    assert sorted(tables[1].cards + tables[1].later_cards) == sorted(tables[0].later_cards)


def test_a_tiebreak_brings_every_card_back(duel, ann):
    view = duel.to_bidding().bid_to_the_end()
    view["round"] = {"number": 4, "tiebreak": True, "cards": [5], "your_bids": None}
    view["rounds"] = [settled for settled in view["rounds"] if not settled["tiebreak"]]
    assert table_of(view).later_cards == [8, 7, 6, 4, 3, 2, 1]


def test_a_bot_may_decline(connect, ann, bo):
    match_id = connect(ann).matches.create("bo", rated=False)["id"]
    bot = Bot(connect(bo), hap_bot.solve, hap_bot.bid, accept=lambda invitation: invitation["rated"])
    assert bot.play(match_id)["phase"] == "cancelled"


def test_a_match_that_ends_while_the_bot_thinks_is_no_error(connect, duel, ann, bo):
    bot = Bot(connect(ann), lambda pieces: duel.post(bo, "concede") and [], hap_bot.bid)
    assert bot.play(duel.id)["result"] == {"winner": "ann", "reason": "concession"}


def test_a_board_replaced_while_the_bot_thinks_is_played_anew(connect, ann, bo, organizer):
    host, rulings = connect(organizer), ["replace_board"]
    match_id = host.matches.host("ann", "bo")["id"]

    def solve(pieces):
        if rulings:
            host.rulings.make(match_id, rulings.pop(), "It leaked.", board=1)
        else:
            bot.stop()
        return hap_bot.solve(pieces)

    bot = Bot(connect(ann), solve, hap_bot.bid)
    board = seat(bot.play(match_id))["boards"][0]
    assert board["calls"] == haps_in(board["pieces"])


def test_a_bot_that_thinks_past_the_deadline_forfeits(clock, connect, duel, ann, bo):
    duel.solve(bo)
    bot = Bot(connect(ann), lambda pieces: clock.advance(days=3) or [], hap_bot.bid)
    assert bot.play(duel.id)["result"] == {"winner": "bo", "reason": "forfeit"}


def test_the_bots_own_mistake_is_raised(connect, duel, ann):
    bot = Bot(connect(ann), hap_bot.solve, lambda table: {table.later_cards[0]: table.hand[0]})
    with pytest.raises(ApiError, match="wrong_cards"):
        bot.play(duel.to_bidding().id)


def test_a_stopped_bot_leaves_no_clock_running(connect, duel, ann):
    bot = Bot(connect(ann), lambda pieces: bot.stop() or [], hap_bot.bid)
    assert [board["state"] for board in seat(bot.play(duel.id))["boards"]] == ["closed"] + ["unopened"] * 7


def test_news_of_a_match_in_hand_brings_it_back_once():
    agenda = Agenda()
    agenda.add("a")
    assert agenda.take() == "a"
    for match_id in "aabb":
        agenda.add(match_id)
    assert agenda.take() == "b"
    agenda.give_back("a")
    agenda.give_back("b")
    agenda.add("c")
    assert [agenda.take(), agenda.take()] == ["a", "c"]


def test_the_isinglass_example_finishes_a_session(connect, ann):
    client = connect(ann)
    session = play_isinglass(client, client.isinglass.create("novice", seed="example"), isinglass_bot.choose)
    assert isinglass_bot.graded(client, session["id"])["grade"] in ("skilled", "expert")
