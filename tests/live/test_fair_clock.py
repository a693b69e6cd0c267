"""Outages, load, absent relays and hosts whose clocks differ."""

import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from datetime import datetime

import pytest

from tests.sprints.sprinter import Sprinter
from tests.support.altered_servers import after
from tests.support.duel import Duel, seat
from tests.support.servers import Server, wait_until
from tests.support.services import PostgreSQL

OUTAGE_SECONDS = 7


def first_board(view):
    return seat(view)["boards"][0]


@contextmanager
def stopped(process, number=signal.SIGINT):
    process.signal(number)
    process.process.wait()
    yield
    process.start()


@contextmanager
def frozen(process):
    process.signal(signal.SIGSTOP)
    try:
        yield
    finally:
        process.signal(signal.SIGCONT)


def assert_replaced_across(fault, server):
    ann, bo = server.sign_up("ann"), server.sign_up("bo")
    duel, sprint, late = Duel.start(ann, bo), Sprinter(bo), Duel.start(ann, bo, options={"solve_seconds": 600})
    deadline = datetime.fromisoformat(late.view(ann)["deadline"])
    duel.solve(bo, [1])
    duel.open(ann, 1)
    sprint.open(1)
    with fault:
        time.sleep(OUTAGE_SECONDS)

    def call_gyul():
        refusal = duel.refused(ann, "boards/1/gyul")
        return refusal[0] != 503 and refusal

    assert wait_until(call_gyul) == (409, "board_not_open")
    assert [first_board(duel.view(each))["state"] for each in (ann, bo)] == ["unopened", "unopened"]
    assert wait_until(lambda: sprint.read()["replaced_boards"]) == [1]
    assert wait_until(lambda: datetime.fromisoformat(late.view(ann)["deadline"]) - deadline).seconds >= OUTAGE_SECONDS
    return duel


@pytest.mark.parametrize("fault", [stopped, frozen])
def test_a_board_that_is_open_while_the_server_is_down_is_replaced(tmp_path, fault):
    with Server(tmp_path) as server:
        duel = assert_replaced_across(fault(server), server)
        duel.give_up(duel.players[0])
        record = tmp_path / "record.json"
        record.write_bytes(duel.players[0].send("GET", f"{duel.path}record/").content)
        assert server.run("verify", record).returncode == 0


@pytest.mark.usefixtures("postgresql")
@pytest.mark.parametrize("fault", [stopped, frozen])
def test_so_is_one_that_is_open_while_the_database_is_down(tmp_path, fault):
    with PostgreSQL() as database, Server(tmp_path, DATABASE_URL=database.new_database()) as server:
        assert_replaced_across(fault(database), server)


def test_a_server_that_cannot_keep_up_replaces_nothing(tmp_path):
    """No load can hold up the heartbeat for longer than a write lock that is kept outright."""
    with Server(tmp_path) as server, ThreadPoolExecutor(1) as pool:
        ann, bo = server.sign_up("ann"), server.sign_up("bo")
        duel = Duel.start(ann, bo)
        duel.open(bo, 2)
        duel.open(ann, 1)
        with closing(sqlite3.connect(tmp_path / "data" / "hapwhite.sqlite3", timeout=30)) as jam:
            jam.execute("BEGIN IMMEDIATE")
            time.sleep(OUTAGE_SECONDS)
            gyul = pool.submit(duel.post, ann, "boards/1/gyul")
            time.sleep(1)
        assert first_board(gyul.result())["elapsed_ms"] >= OUTAGE_SECONDS * 1000
        time.sleep(3)
        assert duel.post(bo, "boards/2/gyul")["replaced_boards"] == []


def test_deadlines_wait_for_a_relay_that_has_stopped_following_its_feed(tmp_path):
    with Server(tmp_path) as server:
        relay = server.sign_up("relay")
        for name in ("dee", "eli"):
            relay.post("me/managed-players/", {"username": name})
        relay.get("me/managed-players/events/")
        dee = relay.acting_as("dee")
        duel = Duel.start(dee, relay.acting_as("eli"), options={"solve_seconds": 5})
        assert wait_until(lambda: duel.view(dee)["held"]) == ["relay_away"]
        duel.solve(dee)
        with relay.http.stream("GET", "me/managed-players/events/", headers={"Accept": "text/event-stream"}):
            result = wait_until(lambda: duel.view(dee)["result"], seconds=60, every=0.5)
        assert result == {"winner": "dee", "reason": "forfeit"}


@pytest.mark.parametrize("off_by", [-60, 60])
def test_hosts_whose_clocks_differ_go_by_the_databases(tmp_path, postgresql, off_by):
    another_host = f"""
import time, time_machine, uuid
time_machine.travel(time.time() + {off_by}).start()
from hapwhite.core import clock
clock.this_boot = lambda: uuid.UUID(int=1)
"""
    with Server(tmp_path, DATABASE_URL=postgresql.migrated_database()) as one, after(another_host, one.twin()) as other:
        ann = one.sign_up("ann")
        elsewhere = type(ann)("ann", ann.token, url=other.url)
        duel, began = Duel(ann.post("matches/", {"opponent": "house"})["id"], ann), time.monotonic()
        for number, (opens, closes) in enumerate([(ann, elsewhere), (elsewhere, ann)], 1):
            duel.open(opens, number)
            time.sleep(1)
            elapsed = seat(duel.post(closes, f"boards/{number}/gyul"))["boards"][number - 1]["elapsed_ms"] / 1000
            assert 0.9 < elapsed < time.monotonic() - began + 0.1
