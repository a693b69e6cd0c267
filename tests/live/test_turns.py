"""One caller's slow work beside everyone else's. A gate holds that work for as long as a test needs."""

import json
import time
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import httpx
import pytest

from tests.support import raw_http
from tests.support.altered_servers import after
from tests.support.callers import PASSWORD, Caller
from tests.support.cups import Cup
from tests.support.raw_http import RawConnection
from tests.support.servers import Server, wait_until

# A deal, a password or an export whose seed, text or player begins with "held" is noted, and waits for the gate.
GATED = """
import os, pathlib, time, django
os.environ["DJANGO_SETTINGS_MODULE"] = "hapwhite.settings"
django.setup()
from hapwhite.players.services.passwords import Hasher
from profiles.presenters import export
from sprints.api import sprints
folder = pathlib.Path({folder!r})
def hold(name):
    if name and name.startswith("held"):
        with (folder / "begun").open("a") as begun:
            print(name, file=begun)
        gate = (folder / "gate").read_text()
        while gate and gate == (folder / "gate").read_text():
            time.sleep(0.01)
def deal(deal=sprints.deal_sprint, **terms):
    hold(terms["seed"])
    return deal(**terms)
def encode(self, password, salt, encode=Hasher.encode):
    hold(password)
    return encode(self, password, salt)
def sprints_of(player, sprints_of=export.sprints_of):
    hold(player.username)
    if player.username == "doomed":
        raise RuntimeError("The disk is on fire.")
    yield from sprints_of(player)
sprints.deal_sprint, Hasher.encode, export.sprints_of = deal, encode, sprints_of
from hapwhite.server import streaming
streaming.TURN_SECONDS = 0
"""


class Gate:
    def __init__(self, server):
        self.server, self.folder, self.connections = server, server.log.parent, ExitStack()
        (self.folder / "gate").write_text(str(uuid4()))
        (self.folder / "begun").write_text("")

    def begun(self):
        return (self.folder / "begun").read_text().split()

    def open(self):
        (self.folder / "gate").write_text("")

    def queue(self, path, caller, body, *lines):
        """Returns once the server has the request, as it has then answered a later one."""
        connection = self.connections.enter_context(
            RawConnection(self.server, raw_http.post(path, caller, body, *lines))
        )
        self.server.visitor().get("health/")
        return connection

    def deal(self, caller, seed, *lines):
        return self.queue("sprints/", caller, {"seed": seed}, *lines)

    def hang_up(self, connection):
        connection.__exit__()
        self.server.visitor().get("health/")

    def hold_both_slow_threads(self):
        for caller in [guest(self.server) for _ in range(2)]:
            self.queue("me/password/", caller, {"password": "held-for-a-while"})
        wait_until(lambda: len(self.begun()) == 2)


def guest(server):
    account = server.visitor().post("guests/")
    return Caller(account["username"], account["token"], url=server.url)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    with after(GATED.format(folder=str(folder)), Server(folder, HAPWHITE_THROTTLE="off")) as running:
        yield running


@pytest.fixture(scope="module")
def olga(server):
    return server.organizer("olga")


@pytest.fixture(scope="module")
def doomed(server):
    return server.sign_up("doomed")


@pytest.fixture
def gate(server):
    gate = Gate(server)
    with gate.connections:
        yield gate
    server.visitor().get("health/")
    gate.open()


def starting_soon(server, organizer, players, slug):
    cup = Cup.create(organizer, players, url=server.url, signup=True, slug=slug)
    starts_at = datetime.now(UTC) + timedelta(seconds=6)
    cup.post("settings", {"starts_at": starts_at.isoformat(), "check_in_minutes": 10})
    return cup, starts_at


def test_heavy_work_on_every_thread_holds_up_no_sign_in_and_no_admin(server, gate, olga):
    for caller in [guest(server) for _ in range(3)]:
        gate.deal(caller, "held")
    wait_until(lambda: len(gate.begun()) == 2)
    assert server.visitor().post("tokens/", {"username": "olga", "password": PASSWORD})["username"] == "olga"
    assert httpx.get(f"{server.url}/admin/login/", trust_env=False, timeout=60).status_code == 200


def test_a_caller_holds_one_thread_and_is_served_in_order(server, gate):
    greedy, seeds = guest(server), [f"held-{number}" for number in range(5)]
    waiting = [gate.deal(greedy, seed) for seed in seeds]
    assert guest(server).post("sprints/")["phase"] == "solving"
    assert wait_until(gate.begun) == seeds[:1]
    gate.open()
    assert [each.answer()[0] for each in waiting] == [201] * 5
    assert gate.begun() == seeds


def test_work_whose_caller_has_left_is_done_whole_or_not_at_all_and_a_retry_does_it_once(server, gate):
    caller = guest(server)
    begun, queued = (gate.deal(caller, seed, f"Idempotency-Key: {seed}") for seed in ("held-begun", "held-queued"))
    wait_until(gate.begun)
    gate.hang_up(begun)
    gate.hang_up(queued)
    gate.open()
    caller.post("sprints/", {"seed": "held-last"})
    assert gate.begun() == ["held-begun", "held-last"]
    assert len(caller.get("sprints/")["results"]) == 2
    for seed in ("held-begun", "held-queued") * 2:
        caller.post("sprints/", {"seed": seed}, headers={"Idempotency-Key": seed})
    assert len(caller.get("sprints/")["results"]) == 3


def test_a_start_waits_for_queued_check_ins_even_if_their_callers_have_left(server, gate, olga):
    ann, bo, gus = (server.sign_up(name) for name in ("ann", "bo", "gus"))
    cup, starts_at = starting_soon(server, olga, [ann, bo], "waits")
    gate.hold_both_slow_threads()
    gate.hang_up(gate.queue("tournaments/waits/check-in/", ann, {}))
    queued = [gate.queue("tournaments/waits/check-in/", bo, {}), gate.queue("tournaments/waits/entrants/", gus, {})]
    time.sleep(max(0, (starts_at - datetime.now(UTC)).total_seconds()) + 5)
    assert cup.view()["phase"] == "registering"
    gate.open()
    assert [each.answer()[1]["username"] for each in queued] == ["bo", "gus"]
    wait_until(lambda: cup.view()["rounds"])
    assert [sorted(pair) for pair in cup.seating()] == [["ann", "bo"]]


def test_a_start_waits_for_no_deals_and_no_passwords(server, gate, olga):
    players = [server.sign_up(name) for name in ("cy", "dee")]
    cup, _ = starting_soon(server, olga, players, "prompt")
    for player in players:
        cup.post("check-in", by=player)
    gate.hold_both_slow_threads()
    gate.deal(guest(server), "held")
    assert wait_until(lambda: cup.view()["rounds"])


def test_an_export_begins_to_arrive_before_it_is_all_made(server, gate):
    player = server.sign_up("held-up")
    with player.http.stream("GET", "me/export/", headers={"Accept-Encoding": "identity"}) as answer:
        parts = answer.iter_text()
        first = next(parts)
        assert first.startswith('{"format":"hapwhite-export","version":1,')
        wait_until(gate.begun)
        gate.open()
        assert json.loads(first + "".join(parts))["sprints"] == []
    assert player.send("HEAD", "me/export/").status_code == 200
    assert player.get("me/export/")["account"]["username"] == "held-up"


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
def test_an_export_that_fails_on_the_way_is_no_whole_answer(server, doomed, encoding):
    with pytest.raises(httpx.RemoteProtocolError, match="incomplete chunked read"):
        doomed.send("GET", "me/export/", headers={"Accept-Encoding": encoding})
    assert "The disk is on fire." in server.log.read_text()
