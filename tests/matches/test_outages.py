"""A board that is open while the server is down."""

from datetime import timedelta

import pytest

from hapwhite.core import clock as server_clock
from matches.management.verifier.verifying import verify
from tests.support.callers import new_player
from tests.support.duel import Duel, seat
from tests.support.jobs import run_jobs
from tests.support.uptime import never_down  # noqa: F401 - A fixture.

pytestmark = pytest.mark.usefixtures("clock")

WHY = "Board 1 was open while the server was down, so it has been replaced for both players."


@pytest.fixture
def outage(clock):
    def last(seconds=25):
        clock.sleep_through(seconds=seconds)
        clock.wake()
        run_jobs()

    return last


def board(duel, caller, number=1):
    return seat(duel.view(caller))["boards"][number - 1]


def replacements(caller, path):
    return [event["data"] for event in caller.get(path)["results"] if event["type"] == "board_replaced"]


def test_it_is_replaced_for_both_who_are_told_why_and_the_record_verifies(clock, outage, duel, ann, bo):
    duel.solve(bo)
    duel.solve(ann, [2], think=lambda _: clock.advance(seconds=7))
    duel.open(ann, 1)
    seen = board(duel, ann)["pieces"]
    outage()

    view = duel.view(bo)
    assert (view["replaced_boards"], view["waiting_for"]) == ([1], ["ann", "bo"])
    assert [board(duel, each)["state"] for each in (ann, bo)] == ["unopened", "unopened"]
    assert board(duel, ann, 2)["elapsed_ms"] == 7000
    told = [{"match": duel.id, "board": 1, "reason": WHY}]
    assert [replacements(ann, "me/events/"), replacements(bo, f"{duel.path}events/")] == [told, told]

    duel.solve(bo, [1])
    duel.solve(ann, [1, *range(3, 9)], think=lambda _: clock.advance(seconds=2))
    assert board(duel, ann)["pieces"] == board(duel, bo)["pieces"] != seen
    assert board(duel, ann)["elapsed_ms"] == 2000
    run_jobs()
    duel.post_where_offered("proceed")
    duel.bid_to_the_end()
    record = ann.get(f"{duel.path}record/")
    (entry,) = (entry for entry in record["log"] if entry["type"] == "ruling")
    assert (entry["kind"], entry["by"], entry["reason"]) == ("replace_board", "house", WHY)
    verify(record)


@pytest.mark.parametrize("move", ["haps", "gyul"])
@pytest.mark.parametrize("noticed", [False, True])
def test_a_call_that_comes_before_the_job_is_refused_and_has_it_replaced_once(clock, duel, ann, move, noticed):
    duel.open(ann, 1)
    clock.sleep_through(seconds=25)
    if noticed:
        clock.wake()
    for _ in range(2):
        answer = ann.send("POST", f"{duel.path}boards/1/{move}/", {"haps": ["123"]}, headers={"Idempotency-Key": "k"})
        assert (answer.status_code, answer.json()["errors"][0]["detail"]) == (409, WHY)
    duel.open(ann, 1)
    clock.wake()
    run_jobs()
    assert (board(duel, ann)["state"], len(replacements(ann, "me/events/"))) == ("open", 1)


@pytest.mark.parametrize(("seconds", "state"), [(5, "open"), (5.001, "unopened")])
def test_the_line_is_five_seconds(outage, duel, ann, seconds, state):
    duel.open(ann, 1)
    outage(seconds)
    assert board(duel, ann)["state"] == state


@pytest.mark.usefixtures("never_down")
@pytest.mark.parametrize("seconds", [25, 90])
def test_a_server_that_is_only_busy_replaces_nothing(outage, duel, ann, seconds):
    duel.open(ann, 1)
    outage(seconds)
    assert seat(duel.post(ann, "boards/1/gyul"))["boards"][0]["elapsed_ms"] == seconds * 1000


def test_a_board_that_was_closed_before_or_opened_since_stands(clock, duel, ann):
    duel.solve(ann, [1], think=lambda _: clock.advance(seconds=9))
    clock.sleep_through(seconds=25)
    duel.open(ann, 2)
    clock.sleep_through(seconds=1)
    clock.wake()
    clock.advance(seconds=30)
    run_jobs()
    boards = seat(duel.post(ann, "boards/2/gyul"))["boards"]
    assert [each["elapsed_ms"] for each in boards[:2]] == [9000, 31_000]


def test_each_outage_brings_a_board_that_nobody_has_seen(outage, ann):
    duel, seen = Duel(ann.post("matches/", {"opponent": "house"})["id"], ann), []
    for _ in range(3):
        duel.open(ann, 1)
        seen.append(str(board(duel, ann)["pieces"]))
        outage()
    assert len(set(seen)) == 3
    duel.to_bidding().bid_to_the_end()
    verify(ann.get(f"{duel.path}record/"))


@pytest.mark.parametrize(("bos_board", "replaced"), [(1, [1]), (4, [1, 4])])
def test_both_players_may_have_one_open(outage, duel, ann, bo, bos_board, replaced):
    duel.open(ann, 1)
    duel.open(bo, bos_board)
    outage()
    assert [each["board"] for each in replacements(bo, "me/events/")] == duel.view(ann)["replaced_boards"] == replaced


def test_a_match_that_has_ended_is_left_alone(outage, duel, ann):
    duel.give_up(ann)
    outage()
    assert duel.view(ann)["replaced_boards"] == []


@pytest.mark.parametrize(("stamped", "elapsed_ms"), [(True, 2000), (False, None)])
def test_a_board_that_chat_times_needs_nothing(outage, stamped, elapsed_ms):
    relay = new_player("relay")
    new_player("dee", manager=relay.player)
    dee, shown_at = relay.acting_as("dee"), server_clock.now()
    duel = Duel(dee.post("matches/", {"opponent": "house"})["id"], dee)
    duel.open(dee, 1)
    duel.post(dee, "boards/1/shown", {"at": shown_at.isoformat()})
    outage()
    assert board(duel, dee)["state"] == "open"
    sent_at = (shown_at + timedelta(seconds=2)).isoformat() if stamped else None
    dee.send("POST", "commands/", {"text": "gyul", "match": duel.id, "sent_at": sent_at})
    assert (board(duel, dee)["elapsed_ms"], duel.view(dee)["replaced_boards"]) == (elapsed_ms, [] if stamped else [1])
