"""median time with 100,000 stored matches against 1,000"""

import asyncio
import statistics
from collections import defaultdict
from itertools import combinations

import psutil

from benchmarks.serving import play
from benchmarks.serving.bench import Bench, on_database, report
from benchmarks.serving.wire import Wire
from tests.support.servers import Server, wait_until

SIZES = (1_000, 100_000)
TEMPLATES = 10
ROUNDS = 10
CALLS = ["".join(three) for three in combinations("123456789", 3)]


async def _play_templates(port: int) -> None:
    """Nine finished matches, and one under way with its deadline's job."""
    players = [await Wire.guest(port) for _ in range(2)]
    for _ in range(TEMPLATES - 1):
        path = await play.start_match(*players)
        for player in players:
            await play.solve(player, path, range(1, 9))
        views = [await play.proceed(player, path) for player in players]
        await play.bid_to_the_end(players, path, views[-1])
    await play.solve(players[0], await play.start_match(*players), range(1, 5))
    await asyncio.sleep(2)


def _wait_until_idle(server: Server) -> None:
    """A copy that takes over a minute is an outage, after which the server moves 10,000 deadlines."""
    process = psutil.Process(server.process.pid)
    wait_until(lambda: process.cpu_percent(interval=5) < 10, seconds=600)


async def _sample(server: Server, times: dict[str, list[float]]) -> None:
    ann, bo = [await Wire.guest(server.port) for _ in range(2)]
    for _ in range(10):
        path = await play.start_match(ann, bo)
    await play.open_board(ann, path, 1)
    for call in CALLS:
        await ann.post(f"{path}boards/1/haps/", {"haps": [call]})
        times["a move"].append(ann.move_ms[-1])
    for label, query in [
        ("my games", f"player={ann.username}"),
        ("those waiting for me", f"waiting_for={ann.username}"),
    ]:
        for _ in range(30):
            await ann.get(f"matches/?{query}")
            times[label].append((ann.answered_at - ann.sent_at) * 1000)
    times["a sweep"].append(float(on_database(server, "sweep")))


def run(bench: Bench) -> None:
    with bench.server() as small, bench.server() as large:
        for server, size in zip((small, large), SIZES, strict=True):
            asyncio.run(_play_templates(server.port))
            server.kill()
            on_database(server, "copy", size // TEMPLATES - 1)
            server.start()
        _wait_until_idle(large)
        few, many = defaultdict(list), defaultdict(list)
        for _ in range(ROUNDS):
            asyncio.run(_sample(small, few))
            asyncio.run(_sample(large, many))
    for label in few:
        before, after = statistics.median(few[label]), statistics.median(many[label])
        report(label, f"{before:.2f} ms, then {after:.2f} ms: {after / before:.2f}x")
