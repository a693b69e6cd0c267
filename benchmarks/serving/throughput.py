"""moves a second, with their reads and jobs, from clients that never pause"""

import asyncio
import time

from benchmarks.serving.bench import Bench, report, spread
from benchmarks.serving.play import crowd
from benchmarks.serving.wire import Wire

SECONDS = 10
CLIENTS = 16


async def _bare_writes(port: int) -> list[Wire]:
    callers, end = [Wire(port, "bare") for _ in range(CLIENTS)], time.monotonic() + SECONDS

    async def write(caller: Wire) -> None:
        while time.monotonic() < end:
            await caller.post("write/", {"haps": ["123"]})

    await asyncio.gather(*map(write, callers))
    return callers


def _report(label: str, callers: list[Wire]) -> None:
    latencies = [milliseconds for caller in callers for milliseconds in caller.move_ms]
    report(label, f"{len(latencies) / SECONDS:.0f} a second; {spread(latencies)}")


def run(bench: Bench) -> None:
    with bench.baseline() as baseline:
        _report(f"bare writes, {CLIENTS} clients", asyncio.run(_bare_writes(baseline.port)))
    for workers, clients in [(1, 1), (1, CLIENTS), (2, CLIENTS)]:
        with bench.server(workers) as server:
            end = time.monotonic() + SECONDS
            players = asyncio.run(crowd(server.port, clients, lambda _, end=end: time.monotonic() > end))
            _report(f"--workers {workers}, {clients} at once", players)
