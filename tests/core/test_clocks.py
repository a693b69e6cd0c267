"""The shared clock, and a process's knowledge of its own breaks."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import OperationalError

from hapwhite.core import clock as server_clock
from hapwhite.core import outages
from hapwhite.core.uptime import Uptime


@pytest.mark.parametrize(("ahead", "delay", "moved"), [(2, 0, 1.999), (-2, 0, -2), (0, 3, 0), (5, 3, 1.999)])
def test_our_clock_is_moved_only_as_far_as_the_shared_one_proves_it_wrong(monkeypatch, clock, ahead, delay, moved):
    monkeypatch.setattr(server_clock, "_correction", timedelta())
    began = server_clock.now()

    def answer_slowly():
        clock.sleep_through(seconds=delay)
        return began + timedelta(seconds=ahead)

    server_clock.follow(answer_slowly)
    assert server_clock.now() - began == timedelta(seconds=delay + moved)


@pytest.mark.parametrize("ticked", [False, True])
@pytest.mark.parametrize(("gap_ms", "cpu_seconds", "unbroken"), [(5000, 0, True), (5001, 0, False), (9000, 8, True)])
def test_a_process_that_stood_still_has_had_a_break_and_a_busy_one_has_not(
    monkeypatch, clock, gap_ms, cpu_seconds, unbroken, ticked
):
    monkeypatch.setattr(server_clock, "steady_ms", lambda: 0)
    monkeypatch.setattr("time.process_time", lambda: 0)
    uptime, began = Uptime(), server_clock.now()
    assert not uptime.is_unbroken_since(began)
    uptime.note_break()
    clock.sleep_through(milliseconds=gap_ms)
    monkeypatch.setattr(server_clock, "steady_ms", lambda: gap_ms)
    monkeypatch.setattr("time.process_time", lambda: cpu_seconds)
    if ticked:
        uptime.tick()
    assert uptime.is_unbroken_since(began) == unbroken


def test_a_beat_that_fails_is_a_break(monkeypatch, clock):
    monkeypatch.setattr(outages, "uptime", uptime := Uptime())
    uptime.note_break()
    began = server_clock.now()
    clock.sleep_through(seconds=25)
    assert not outages.interrupted(began, server_clock.now())

    def lose_the_database():
        raise OperationalError

    with pytest.raises(OperationalError):
        outages.beat(uuid4(), lose_the_database)
    assert outages.interrupted(began, server_clock.now())
