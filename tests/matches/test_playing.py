import hashlib

import pytest

from tests.support.duel import Duel, highest_bids, seat
from tests.support.jobs import run_jobs


def board(view, number=1):
    return seat(view)["boards"][number - 1]


def not_a_hap(haps):
    return next(call for call in ("123", "124", "125") if call not in haps)


def test_a_whole_match_ends_on_points_and_reveals_its_seed(duel, ann):
    promised = duel.view(ann)["seed_hash"]
    view = duel.to_bidding().bid_to_the_end()
    assert (view["phase"], view["result"]["reason"], view["round"], view["deadline"]) == (
        "finished",
        "points",
        None,
        None,
    )
    assert seat(view, view["result"]["winner"])["points"] >= 18
    assert hashlib.sha256(view["seed"].encode()).hexdigest() == promised
    assert len(view["seed"]) >= 32


def test_a_whole_match_against_the_house(ann):
    started = ann.post("matches/", {"opponent": "house", "options": {"house_pace": "fierce"}})
    assert (started["phase"], started["rated"], started["waiting_for"]) == ("solving", False, ["ann"])
    assert (seat(started, "house")["done"], seat(started, "house")["boards"]) == (True, None)
    view = Duel(started["id"], ann).to_bidding().bid_to_the_end()
    assert view["phase"] == "finished"
    for solved in seat(view, "house")["boards"]:
        assert (solved["wrong"], solved["missed"], solved["penalty_ms"]) == ([], [], 0)
        assert 10_000 <= solved["total_ms"] <= 30_000


def test_a_board_is_timed_from_its_opening_to_the_gyul(clock, duel, ann):
    clock.advance(minutes=5)
    haps = duel.open(ann, 3)
    clock.advance(seconds=20)
    duel.open(ann, 3)
    clock.advance(seconds=11, milliseconds=204)
    closed = board(duel.post(ann, "boards/3/gyul", {"haps": haps}), 3)
    assert (closed["state"], closed["elapsed_ms"], closed["total_ms"], closed["missed"]) == (
        "closed",
        31204,
        None,
        None,
    )
    run_jobs()
    judged = board(duel.view(ann), 3)
    assert (judged["state"], judged["penalty_ms"], judged["total_ms"]) == ("judged", 0, 31204)


def test_a_board_may_take_longer_than_32_bits_of_milliseconds(clock, ann, bo):
    duel = Duel.start(ann, bo, options={"solve_seconds": 30 * 86400})
    duel.solve(ann, [1], think=lambda _: clock.advance(days=29))
    assert board(duel.view(ann))["elapsed_ms"] == 29 * 86_400_000


def test_times_ignore_the_servers_time_zone_and_daylight_saving(settings, clock, duel, ann):
    settings.TIME_ZONE = "Europe/Berlin"  # Its clocks go forward during the night after the test's own noon.
    duel.solve(ann, [1], think=lambda _: clock.advance(hours=24))
    settings.TIME_ZONE = "Asia/Kolkata"
    view = duel.view(ann)
    assert (board(view)["elapsed_ms"], view["server_time"]) == (86_400_000, "2030-03-31T12:00:00Z")


@pytest.mark.parametrize(("options", "penalty"), [({}, 400_000), ({"penalty_seconds": 7}, 7000)])
def test_the_verdict_names_wrong_and_missed_haps(clock, ann, bo, options, penalty):
    duel = Duel.start(ann, bo, seed="verdict", options=options)
    missed, *found = duel.open(ann, 1)
    wrong = not_a_hap([missed, *found])
    assert board(duel.post(ann, "boards/1/haps", {"haps": [wrong[::-1]]}))["wrong"] is None
    duel.post(ann, "boards/1/gyul", {"haps": found})
    run_jobs()
    judged = board(duel.view(ann))
    assert (judged["wrong"], judged["missed"], judged["total_ms"]) == ([wrong], [missed], penalty)


def test_one_bad_call_voids_its_whole_request(duel, ann):
    duel.open(ann, 1)
    assert duel.refused(ann, "boards/1/gyul", {"haps": ["123", "112"]}) == (400, "invalid_hap")
    assert (board(duel.view(ann))["state"], board(duel.view(ann))["calls"]) == ("open", [])


def test_boards_go_one_at_a_time_and_need_no_verdict_between(duel, ann):
    assert duel.refused(ann, "boards/2/gyul") == (409, "board_not_open")
    assert duel.refused(ann, "boards/2/haps", {"haps": ["123"]}) == (409, "board_not_open")
    duel.open(ann, 8)
    assert duel.refused(ann, "boards/2/open") == (409, "another_board_open")
    duel.post(ann, "boards/8/gyul", {"haps": [123]})
    assert duel.refused(ann, "boards/8/haps", {"haps": ["124"]}) == (409, "board_closed")
    assert board(duel.post(ann, "boards/2/open"), 2)["state"] == "open"


@pytest.mark.parametrize("number", ["0", "9", "-1", "1" * 30, "x"])
def test_there_are_only_eight_boards(duel, ann, number):
    assert duel.refused(ann, f"boards/{number}/open") == (404, "not_found")


def test_tiles_follow_the_times(clock, duel, ann, bo):
    duel.solve(ann, think=lambda number: clock.advance(seconds=2 * number))
    duel.solve(bo, think=lambda number: clock.advance(seconds=2 * number + 1))
    waiting = duel.view(ann)
    assert (waiting["phase"], waiting["deadline"], waiting["waiting_for"]) == ("ranking", None, [])
    run_jobs()
    view = duel.view(bo)
    assert [each["tile"] for each in seat(view, "ann")["boards"]] == [16, 14, 12, 10, 8, 6, 4, 2]
    assert (view["phase"], seat(view)["tiles"]) == ("deciding", [15, 13, 11, 9, 7, 5, 3, 1])


def test_with_a_frozen_clock_everyone_sees_the_same_tiles(clock, duel, ann, bo, visitor):
    duel.to_deciding()
    players = duel.view(ann)["players"]
    assert players == duel.view(bo)["players"] == duel.view(visitor)["players"]
    assert sorted(players[0]["tiles"] + players[1]["tiles"]) == list(range(1, 17))


def test_bids_must_fit_the_round_and_the_hand(clock, duel, ann):
    view = duel.to_bidding().view(ann)
    first, second = good = highest_bids(view)
    other_card = next(card for card in range(1, 9) if card not in view["round"]["cards"])
    for round_number, bids, refusal in [
        (2, good, (409, "wrong_round")),
        (1, [first], (409, "wrong_cards")),
        (1, [first, second | {"card": other_card}], (409, "wrong_cards")),
        (1, [first, second | {"tile": seat(view, "bo")["tiles"][0]}], (409, "tile_not_held")),
        (1, [first, second | {"tile": first["tile"]}], (400, "invalid_bids")),
        (1, [first, second, second | {"tile": seat(view)["tiles"][-1]}], (400, "invalid_bids")),
    ]:
        assert duel.refused(ann, "bids", {"round": round_number, "bids": bids}) == refusal
    assert duel.view(ann) == view
    assert duel.bid(ann)["round"]["your_bids"] == good
    swapped = [first | {"tile": second["tile"]}, second | {"tile": first["tile"]}]
    assert duel.refused(ann, "bids", {"round": 1, "bids": swapped}) == (409, "already_bid")


def test_eighteen_all_goes_to_a_tiebreak(clock, ann, bo):
    duel = Duel.start(ann, bo, options={"rounds": [8]})
    duel.solve(ann, think=lambda number: clock.advance(seconds=2 * number))
    duel.solve(bo, think=lambda number: clock.advance(seconds=2 * number + 1))
    run_jobs()
    for player in (ann, bo):
        duel.post(player, "proceed")
    for player, tiles in [(ann, [2, 4, 12, 6, 8, 10, 14, 16]), (bo, [7, 9, 5, 11, 13, 15, 3, 1])]:
        bids = [{"card": card, "tile": tile} for card, tile in enumerate(tiles, 1)]
        view = duel.post(player, "bids", {"round": 1, "bids": bids})
    assert (view["round"]["number"], view["round"]["tiebreak"], len(view["round"]["cards"])) == (2, True, 1)
    assert [(player["points"], len(player["tiles"])) for player in view["players"]] == [(0, 8), (0, 8)]
    assert duel.bid_to_the_end()["result"] == {"winner": "ann", "reason": "points"}


def test_repeated_moves_change_nothing_even_after_the_end(clock, duel, ann):
    duel.to_bidding()
    bids = {"round": 1, "bids": highest_bids(duel.view(ann))}
    final = duel.bid_to_the_end()
    calls = {"haps": board(final)["calls"]}
    for move, body in [("open", None), ("haps", calls), ("gyul", calls)]:
        assert duel.post(ann, f"boards/1/{move}", body) == final
    assert duel.post(ann, "proceed") == duel.post(ann, "bids", bids) == final
    assert duel.refused(ann, "concede") == (409, "match_over")


@pytest.mark.parametrize("reach", [lambda duel: duel, Duel.to_deciding, Duel.to_bidding])
def test_a_player_may_concede_at_any_stage(duel, ann, reach):
    assert reach(duel).post(ann, "concede")["result"] == {"winner": "bo", "reason": "concession"}


def test_moves_out_of_turn_are_refused(duel, ann, outsider, visitor):
    assert duel.refused(ann, "proceed") == (409, "wrong_phase")
    assert duel.refused(ann, "bids", {"round": 1, "bids": [{"card": 1, "tile": 1}]}) == (409, "wrong_phase")
    assert duel.refused(outsider, "boards/1/open") == (403, "not_in_match")
    assert duel.refused(visitor, "boards/1/open") == (401, "not_authenticated")


def test_actions_and_waiting_for_follow_the_match(duel, ann, bo):
    def turn():
        view = duel.view(ann)
        return view["actions"], view["waiting_for"]

    assert turn() == (["open_board", "concede"], ["ann", "bo"])
    duel.open(ann, 1)
    assert turn() == (["call_hap", "gyul", "concede"], ["ann", "bo"])
    duel.solve(ann)
    assert turn() == (["concede"], ["bo"])
    duel.to_deciding().post(bo, "proceed")
    assert turn() == (["proceed", "concede"], ["ann"])
    duel.post(ann, "proceed")
    duel.bid(bo)
    assert turn() == (["bid", "concede"], ["ann"])
