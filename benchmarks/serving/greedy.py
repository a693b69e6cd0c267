"""a sign-in and an admin page beside one caller's heavy work, against a quiet server; and a large export"""

import asyncio
import re
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import httpx

from benchmarks.serving import play
from benchmarks.serving.bench import Bench, on_database, report, resident_mb
from benchmarks.serving.loads import beside, repeaters
from benchmarks.serving.wire import Wire
from tests.support import raw_http
from tests.support.callers import PASSWORD, Caller
from tests.support.servers import Server

MATCHES, TEMPLATES = 3000, 3
SAMPLES = 21
CLOSE = "Connection: close"

Probes = dict[str, Callable[[], object]]


async def _play_templates(port: int, veteran: Caller) -> str:
    """Returns the path of one of the matches."""
    players = [Wire(port, veteran.token), await Wire.guest(port)]
    players[0].username = veteran.username
    for _ in range(TEMPLATES):
        path = await play.start_match(*players)
        for player in players:
            await play.solve(player, path, range(1, 9))
        views = [await play.proceed(player, path) for player in players]
        await play.bid_to_the_end(players, path, views[-1])
    await asyncio.sleep(2)
    return path


def _probes(server: Server) -> Probes:
    visitor, browser = server.visitor(), httpx.Client(base_url=server.url, trust_env=False, timeout=300)
    credentials = {"username": server.organizer("olga").username, "password": PASSWORD}
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', browser.get("/admin/login/").text)[1]
    browser.post("/admin/login/", data=credentials | {"csrfmiddlewaretoken": token})
    visitor.http.timeout = 300
    return {
        "a sign-in": lambda: visitor.post("tokens/", credentials),
        "an admin page": lambda: browser.get("/admin/").raise_for_status(),
    }


def _median_ms(probe: Callable[[], object]) -> float:
    times = []
    for _ in range(SAMPLES):
        began = time.perf_counter()
        probe()
        times.append((time.perf_counter() - began) * 1000)
    return statistics.median(times)


def _beside(server: Server, label: str, request: bytes, count: int, probes: Probes) -> None:
    quiet = {name: _median_ms(probe) for name, probe in probes.items()}
    with beside(repeaters, server.port, request, count):
        for name, probe in probes.items():
            loaded = _median_ms(probe)
            report(
                f"{name}, beside {label}", f"{quiet[name]:.1f} ms, then {loaded:.1f} ms: {loaded / quiet[name]:.1f}x"
            )
    time.sleep(2)  # For what had begun when its caller left.


def _first_byte(veteran: Caller) -> str:
    began = time.perf_counter()
    with veteran.http.stream("GET", "me/export/") as answer:
        next(answer.raise_for_status().iter_bytes())
        return f"first byte {time.perf_counter() - began:.2f} s"


def _export(veteran: Caller) -> str:
    began, first, longest, size = time.perf_counter(), 0.0, 0.0, 0
    with veteran.http.stream("GET", "me/export/", headers={"Accept-Encoding": "identity"}) as answer:
        last = began
        for part in answer.raise_for_status().iter_raw():
            now = time.perf_counter()
            first, longest, last, size = first or now - began, max(longest, now - last), now, size + len(part)
    return f"first byte {first:.2f} s, longest silence {longest:.2f} s, {size / 1e6:.0f} MB in {last - began:.0f} s"


def run(bench: Bench) -> None:
    with bench.server() as server:
        veteran = server.sign_up("veteran")
        match = asyncio.run(_play_templates(server.port, veteran))
        server.kill()
        on_database(server, "copy", MATCHES // TEMPLATES - 1)
        server.start()
        probes, picture = _probes(server), f"{match}analysis/picture.png"
        veteran.send("GET", picture).raise_for_status()  # Loads the solver, which is no export's memory.
        before = resident_mb(server)
        with ThreadPoolExecutor() as pool:
            whole = pool.submit(_export, veteran)
            time.sleep(2)
            report("a second export, beside the first", _first_byte(veteran))
            report(f"an export of {MATCHES:,} matches", whole.result())
        report("memory before and after them", f"{before:.0f} MB, then {resident_mb(server):.0f} MB")
        deal = raw_http.post("isinglass/sessions/", veteran, {"level": "expert"}, CLOSE)
        _beside(server, "50 expert deals", deal, 50, probes)
        _beside(server, "200 pictures", raw_http.head("GET", picture, None, CLOSE), 200, probes)
        _beside(server, "2 exports", raw_http.head("GET", "me/export/", veteran, CLOSE), 2, probes)
