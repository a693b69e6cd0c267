"""resident memory of one web process, which also runs the jobs"""

import asyncio
import time

from benchmarks.serving.bench import Bench, report, resident_mb
from benchmarks.serving.play import crowd
from benchmarks.serving.wire import Wire

MOVES = 100_000
STEP = 20_000


def _step_done(players: list[Wire]) -> bool:
    return sum(len(player.move_ms) for player in players) >= STEP


def run(bench: Bench) -> None:
    with bench.server() as server:
        time.sleep(3)
        report("idle", f"{resident_mb(server):.1f} MB")
        for moves in range(STEP, MOVES + 1, STEP):
            asyncio.run(crowd(server.port, 8, _step_done))
            report(f"after {moves:,} moves", f"{resident_mb(server):.1f} MB")
