"""Requests here are timed as the front door times them, by a steady clock that the test moves."""

from datetime import datetime, timedelta
from uuid import UUID

import pytest

from hapwhite.core import clock as server_clock
from hapwhite.core.board_clock import LONGEST_LEAD_MS, Timing
from hapwhite.core.errors import Throttled
from hapwhite.core.rates import Rate
from matches.management.verifier.verifying import verify
from tests.support.duel import Duel, seat

LEAD_MS = 25
KEY = {"Idempotency-Key": "once"}


class Host:
    def __init__(self, clock):
        self.clock, self.steady_ms, self.boot = clock, 1_000_000, UUID(int=1)

    def wait(self, ms):
        self.steady_ms += ms
        self.clock.advance(milliseconds=ms)

    def timing(self):
        return Timing(server_clock.read(), lambda: LEAD_MS)

    def serve(self, request, *arguments, **options):
        """The answer, and how long the front door would keep it back."""
        timing = self.timing()
        with timing.applied():
            return request(*arguments, **options), timing.ms_to_wait()


@pytest.fixture
def host(clock, monkeypatch):
    host = Host(clock)
    monkeypatch.setattr(server_clock, "steady_ms", lambda: host.steady_ms)
    monkeypatch.setattr(server_clock, "this_boot", lambda: host.boot)
    return host


@pytest.fixture
def opening(host, duel, ann):
    """Ann's first board is stored, and starts in LEAD_MS."""
    view, kept_ms = host.serve(duel.post, ann, "boards/1/open", headers=KEY)
    assert kept_ms == LEAD_MS
    return view


def elapsed_at_gyul(host, duel, ann):
    view, _ = host.serve(duel.post, ann, "boards/1/gyul", {"haps": ["123"]})
    return seat(view)["boards"][0]["elapsed_ms"]


def test_the_lead_is_not_charged(host, duel, ann, opening):
    start = datetime.fromisoformat(seat(opening)["boards"][0]["opened_at"])
    assert start == server_clock.now() + timedelta(milliseconds=LEAD_MS)
    assert datetime.fromisoformat(opening["server_time"]) >= start
    host.wait(LEAD_MS + 700)
    assert elapsed_at_gyul(host, duel, ann) == 700


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("GET", "", None),
        ("GET", "boards/1/picture.png", None),
        ("HEAD", "boards/1/picture.png", None),
        ("POST", "boards/1/open/", None),
        ("POST", "commands/", {"text": "?board1"}),
        ("POST", "commands/", {"text": "?status"}),
        ("POST", "commands/", {"text": "?board2"}),
        ("POST", "concede/", None),
    ],
)
def test_every_answer_that_shows_the_board_waits_for_its_start(host, duel, ann, opening, method, path, body):
    host.wait(10)
    host.clock.advance(hours=1)
    request = (path, body | {"match": duel.id}) if path == "commands/" else (duel.path + path, body)
    assert host.serve(ann.send, method, *request)[1] == LEAD_MS - 10


def test_so_does_a_kept_answer_though_its_repeat_is_refused_before_it_sees_the_board(
    host, duel, ann, opening, monkeypatch
):
    def refuse(*_):
        raise Throttled

    monkeypatch.setattr(Rate, "count", refuse)
    view, kept_ms = host.serve(duel.post, ann, "boards/1/open", headers=KEY)
    assert (view["players"], kept_ms >= LEAD_MS) == (opening["players"], True)


def test_nobody_else_can_tell_by_a_wait_that_a_board_was_opened(host, duel, bo, visitor, opening):
    assert [host.serve(duel.view, caller)[1] for caller in (bo, visitor)] == [0, 0]


def test_a_gyul_before_the_start_is_refused(host, duel, ann, opening):
    host.wait(LEAD_MS - 1)
    assert host.serve(duel.refused, ann, "boards/1/gyul")[0] == (409, "board_not_open")
    host.wait(1)
    assert elapsed_at_gyul(host, duel, ann) == 0


@pytest.mark.parametrize("step_seconds", [-3600, -1, 1, 3600])
def test_a_step_of_the_clock_is_not_in_the_time_and_the_record_verifies(host, ann, bo, step_seconds):
    duel = Duel.start(ann, bo, options={"solve_seconds": 86_400})
    host.serve(duel.open, ann, 1)
    host.clock.advance(seconds=step_seconds)
    host.wait(LEAD_MS + 700)
    assert elapsed_at_gyul(host, duel, ann) == 700
    duel.post(bo, "concede")
    verify(ann.get(f"{duel.path}record/"))


def test_nor_is_a_step_while_the_gyul_waits_its_turn(host, duel, ann, opening):
    host.wait(LEAD_MS + 700)
    with host.timing().applied():
        host.wait(2000)
        host.clock.advance(minutes=5)
        assert seat(duel.post(ann, "boards/1/gyul"))["boards"][0]["elapsed_ms"] == 700


def test_another_host_or_a_new_boot_goes_by_the_systems_clock(host, duel, ann, opening):
    host.boot, host.steady_ms = UUID(int=2), 5
    host.wait(LEAD_MS + 700)
    assert elapsed_at_gyul(host, duel, ann) == 700


def test_a_host_whose_clock_is_behind_keeps_no_answer_for_long(host, duel, ann, opening):
    host.boot = UUID(int=2)
    host.clock.advance(hours=-1)
    assert host.serve(duel.view, ann)[1] == LONGEST_LEAD_MS


def test_a_board_that_has_no_steady_start_goes_by_the_systems_clock(host, duel, ann):
    duel.open(ann, 1)
    host.wait(700)
    assert elapsed_at_gyul(host, duel, ann) == 700
