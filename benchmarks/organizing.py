"""an organizer's largest actions, each beside the moves of a player who never pauses for long"""

import io
import os
import random
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from itertools import combinations

import django
import openpyxl
from django.apps import apps
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks.serving.bench import Bench, report, spread
from tests.support.callers import Caller
from tests.support.cups import Cup
from tests.support.servers import Server, wait_until

ROSTER_ROWS = 5000
SWISS_FIELD = 256
SWISS_ROUNDS = 8
FIELDS_FOR_QUERIES = (10, 1000)
MOVE_EVERY_SECONDS = 0.02
HAPS = ["".join(three) for three in combinations("123456789", 3)]


def _keep_moving(player: Caller, stop: threading.Event, waits: list[float]) -> None:
    while not stop.is_set():
        board = f"matches/{player.post('matches/', {'opponent': 'house'})['id']}/boards/1/"
        player.post(f"{board}open/")
        for hap in HAPS:
            began = time.perf_counter()
            player.post(f"{board}haps/", {"haps": [hap]})
            waits.append((time.perf_counter() - began) * 1000)
            if stop.wait(MOVE_EVERY_SECONDS):
                return


def _beside_moves(player: Caller, action: Callable[[], object], waits: list[float]) -> float:
    """Returns the action's seconds, and adds each move's milliseconds to `waits`."""
    stop, before = threading.Event(), len(waits)
    mover = threading.Thread(target=_keep_moving, args=(player, stop, waits))
    mover.start()
    try:
        wait_until(lambda: len(waits) > before + 1, every=0.01)
        began = time.perf_counter()
        action()
        return time.perf_counter() - began
    finally:
        stop.set()
        mover.join()


def _measure(label: str, player: Caller, action: Callable[[], object]) -> None:
    waits: list[float] = []
    report(label, f"{_beside_moves(player, action, waits):.2f} s")
    report("  a move meanwhile", spread(waits))


def _rows(stem: str) -> list[tuple[str, str, object]]:
    return [("username", "name", "seeding"), *((f"{stem}{n}", f"Entrant {n}", n) for n in range(1, ROSTER_ROWS + 1))]


def _as_csv() -> bytes:
    return "\r\n".join(",".join(map(str, row)) for row in _rows("csv")).encode()


def _as_xlsx() -> bytes:
    book, saved = openpyxl.Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    for row in _rows("xlsx"):
        sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def _rosters(server: Server, host: Caller, player: Caller) -> None:
    for kind, content in (("csv", _as_csv()), ("xlsx", _as_xlsx())):
        cup = Cup.create(host, slug=kind, url=server.url)
        upload = {"file": (f"roster.{kind}", content)}
        _measure(f"import {ROSTER_ROWS:,} new names, {kind}", player, partial(cup.post, "roster", files=upload))
    _measure("make their sign-in links", player, partial(cup.post, "links"))


def _swiss(server: Server, host: Caller, player: Caller) -> None:
    """Each round is played out in a pause, so that `resume` answers when the next is paired and under way."""
    cup = Cup.create(host, SWISS_FIELD, format="swiss", round_count=SWISS_ROUNDS, url=server.url)
    chance, waits = random.Random(0), []
    seconds = [_beside_moves(player, partial(cup.post, "start"), waits)]
    for _ in range(SWISS_ROUNDS - 1):
        cup.post("pause")
        cup.play_round(chance.choice)
        wait_until(lambda: cup.view()["rounds"][-1]["state"] == "complete", every=0.5)
        seconds.append(_beside_moves(player, partial(cup.post, "resume"), waits))
    tables = [each for round_ in cup.view()["rounds"] for each in round_["pairings"] if each["match"]]
    assert len({frozenset(each["players"]) for each in tables}) == SWISS_ROUNDS * SWISS_FIELD // 2
    label = f"pair and start a Swiss round of {SWISS_FIELD}"
    report(label, f"{min(seconds):.2f} to {max(seconds):.2f} s over {SWISS_ROUNDS} rounds")
    report("  a move meanwhile", spread(waits))


def _queries(server: Server, host: Caller) -> None:
    for size in FIELDS_FOR_QUERIES:
        cup = Cup.start(host, size, slug=f"field-{size}", format="swiss", url=server.url)
        wait_until(lambda cup=cup: all(each["match"] for each in cup.pairings()), seconds=120, every=0.5)
        count = f"from {__name__} import print_queries; print_queries({cup.slug!r})"
        counted = subprocess.run([sys.executable, "-c", count], env=server.env, stdout=subprocess.PIPE, check=True)
        report(f"queries a page, {size:,} entrants", counted.stdout.decode().strip())


def print_queries(slug: str) -> None:
    """Runs in a process of its own, with Django set up on the server's database."""
    os.environ |= {"DJANGO_SETTINGS_MODULE": "hapwhite.settings", "HAPWHITE_LOG_LEVEL": "error"}
    django.setup()
    tournament = apps.get_model("tournaments.Tournament").objects.get(slug=slug)
    client, admin = Client(headers={"Host": "localhost"}), f"/admin/tournaments/tournament/{tournament.pk}/"
    client.force_login(tournament.committee.creator)
    pages = {
        "Today": "/admin/",
        "Rounds": f"{admin}change/",
        "Entrants": f"{admin}entrants/",
        "Standings": f"{admin}standings/",
        "API view": f"/api/v1/tournaments/{slug}/",
        "API standings": f"/api/v1/tournaments/{slug}/standings/",
    }
    counts = []
    for name, path in pages.items():
        with CaptureQueriesContext(connection) as queries:
            assert client.get(path).status_code == 200
        counts.append(f"{name} {len(queries)}")
    print(", ".join(counts))


def run(bench: Bench) -> None:
    with bench.server() as server:
        host, player = server.organizer("host"), server.sign_up("mover")
        _measure("do nothing", player, partial(time.sleep, 2))
        _rosters(server, host, player)
        _swiss(server, host, player)
        _queries(server, host)
