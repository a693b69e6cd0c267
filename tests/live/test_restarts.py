import os
import random
import signal
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from datetime import datetime, timedelta
from itertools import combinations

import httpx
import psycopg

from tests.support.duel import Duel, seat
from tests.support.servers import Server, wait_until

EVERY_CALL = ["".join(three) for three in combinations("123456789", 3)]


def test_every_answered_move_survives_kill_9_and_due_work_gets_done(tmp_path, database_url, newcomer):
    chance = random.Random(9)
    with Server(tmp_path, DATABASE_URL=database_url) as server:
        ann, bo = newcomer(server), newcomer(server)
        for _ in range(4):
            duel, answered = Duel.start(ann, bo), set()
            threading.Timer(chance.uniform(0.1, 0.6), server.kill).start()
            with suppress(httpx.TransportError):
                for number in range(1, 9):
                    duel.open(ann, number)
                    for call in EVERY_CALL[: 4 * number]:
                        duel.post(ann, f"boards/{number}/haps", {"haps": [call]})
                        answered.add((number, call))
                    duel.post(ann, f"boards/{number}/gyul")
                    answered.add((number, "judged"))
            server.process.wait()
            server.start()

            def kept(duel=duel):
                view = duel.view(ann)
                boards = seat(view)["boards"]
                facts = {(board["number"], fact) for board in boards for fact in [board["state"], *board["calls"]]}
                # If the start was slow enough to be an outage, the open board has been replaced.
                return facts | {(number, call) for number in view["replaced_boards"] for call in EVERY_CALL}

            assert wait_until(lambda answered=answered: kept() >= answered, seconds=10)


def test_a_deadline_passes_with_nobody_connected(server):
    duel = Duel.start(server.sign_up("ann"), server.sign_up("bo"), options={"solve_seconds": 5})
    deadline = datetime.fromisoformat(duel.view(duel.players[0])["deadline"])
    (finished,) = duel.players[0].get(f"{duel.path}events/", after=2, wait=30)["results"]
    assert finished["data"] == {"match": duel.id, "winner": None, "reason": "forfeit"}
    assert datetime.fromisoformat(finished["at"]) > deadline


def test_a_move_that_arrived_in_time_outlasts_a_long_queue(tmp_path, postgresql):
    database_url = postgresql.migrated_database()
    with Server(tmp_path, DATABASE_URL=database_url) as server, ThreadPoolExecutor(5) as pool:
        ann, bo = server.sign_up("ann"), server.sign_up("bo")
        jammed, duel = Duel.start(ann, bo), Duel.start(ann, bo, options={"solve_seconds": 10})
        with psycopg.connect(database_url) as jam:
            jam.execute("SELECT 1 FROM matches_match WHERE id = %s FOR UPDATE", [jammed.id])
            for _ in range(4):
                pool.submit(jammed.open, ann, 1)
            time.sleep(1)
            conceding = pool.submit(duel.post, bo, "concede")
            time.sleep(16)
        assert conceding.result()["result"] == {"winner": "ann", "reason": "concession"}


def test_a_move_that_arrived_in_time_outlasts_a_held_write_lock(tmp_path):
    with Server(tmp_path) as server, ThreadPoolExecutor(41) as pool:
        ann, bo = server.sign_up("ann"), server.sign_up("bo")
        busy, duel = Duel.start(ann, bo), Duel.start(ann, bo, options={"solve_seconds": 8})
        with closing(sqlite3.connect(tmp_path / "data" / "hapwhite.sqlite3", timeout=30)) as jam:
            jam.execute("BEGIN IMMEDIATE")
            for _ in range(40):
                pool.submit(busy.open, ann, 1)
            time.sleep(2)
            conceding = pool.submit(duel.post, bo, "concede")
            time.sleep(11)
        assert conceding.result()["result"] == {"winner": "ann", "reason": "concession"}


def test_a_lock_that_is_never_given_up_costs_only_its_own_match(tmp_path, postgresql):
    database_url = postgresql.migrated_database()
    with Server(tmp_path, DATABASE_URL=database_url) as server, psycopg.connect(database_url) as jam:
        jammed = Duel.start(server.sign_up("ann"), server.sign_up("bo"))
        jam.execute("SELECT 1 FROM matches_match WHERE id = %s FOR UPDATE", [jammed.id])
        assert jammed.refused(jammed.players[0], "concede") == (503, "unavailable")
        assert Duel.start(*jammed.players).view(jammed.players[0])["phase"] == "solving"


def test_nobody_forfeits_to_an_outage(tmp_path):
    with Server(tmp_path) as server:
        duel = Duel.start(server.sign_up("ann"), server.sign_up("bo"), options={"solve_seconds": 60})
        server.kill()
        # Moving the stored times back stands in for an hour of waiting.
        with closing(sqlite3.connect(tmp_path / "data" / "hapwhite.sqlite3")) as database, database:
            for table, column in [
                ("core_heartbeat", "at"),
                ("core_webprocess", "answered_until"),
                ("core_job", "due_at"),
                ("matches_match", "deadline"),
                ("matches_match", "outages_counted_until"),
            ]:
                database.execute(f"UPDATE {table} SET {column} = datetime({column}, '-1 hour')")
        server.start()
        (event,) = duel.players[0].get(f"{duel.path}events/", after=2, wait=20)["results"]
        view = duel.view(duel.players[0])
        assert (event["type"], view["phase"]) == ("deadline_changed", "solving")
        left = datetime.fromisoformat(view["deadline"]) - datetime.fromisoformat(view["server_time"])
        assert timedelta(seconds=30) < left <= timedelta(seconds=62)


def test_several_servers_can_start_and_migrate_at_once(tmp_path, request, database_url):
    fresh = database_url and request.getfixturevalue("postgresql").new_database()
    servers = [Server(tmp_path, from_nothing=True, DATABASE_URL=fresh) for _ in range(3)]
    with ExitStack() as stack, ThreadPoolExecutor(3) as pool:
        list(pool.map(stack.enter_context, servers))
        servers[0].sign_up("ann")
        assert [server.visitor().get("players/ann/")["username"] for server in servers] == ["ann"] * 3


def test_web_processes_do_not_outlive_a_killed_supervisor(tmp_path):
    with Server(tmp_path, workers=2, from_nothing=True) as server:
        os.kill(server.process.pid, signal.SIGKILL)
        assert wait_until(lambda: not server.is_ready())


def test_ctrl_c_ends_open_streams_and_stops_quietly(tmp_path):
    with Server(tmp_path, HAPWHITE_LOG_LEVEL="warning") as server:
        ann = server.sign_up("ann")
        with ann.http.stream("GET", "me/events/", headers={"Accept": "text/event-stream"}) as stream:
            lines = stream.iter_lines()
            assert next(lines) == ": open"
            server.signal(signal.SIGINT)
            assert list(lines) == [""]
        assert server.process.wait(timeout=20) == 0
        assert server.log.read_text().endswith("Ctrl-C stops the server.\n")
