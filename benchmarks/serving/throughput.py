"""moves a second, with their reads and jobs, from clients that never pause"""

import asyncio
import time

from benchmarks.serving.bench import Bench, report, spread
from benchmarks.serving.play import crowd
from benchmarks.serving.wire import Wire

SECONDS = 6
ROUNDS = 3
CLIENTS = 16


async def _bare_writes(port: int) -> list[Wire]:
    callers, end = [Wire(port, "bare") for _ in range(CLIENTS)], time.monotonic() + SECONDS

    async def write(caller: Wire) -> None:
        while time.monotonic() < end:
            await caller.post("write/", {"haps": ["123"]})

    await asyncio.gather(*map(write, callers))
    return callers


def _moves(port: int, clients: int) -> list[Wire]:
    end = time.monotonic() + SECONDS
    return asyncio.run(crowd(port, clients, lambda _: time.monotonic() > end))


def _report(label: str, callers: list[Wire], rounds: int = 1) -> int:
    latencies = [milliseconds for caller in callers for milliseconds in caller.move_ms]
    report(label, f"{len(latencies) / SECONDS / rounds:.0f} a second; {spread(latencies)}")
    return len(latencies)


def run(bench: Bench) -> None:
    with bench.baseline() as baseline, bench.server() as server:
        _report("--workers 1, 1 at once", _moves(server.port, 1))
        writers, players = [], []
        for _ in range(ROUNDS):  # In turns, so that a slow spell of the machine falls on both alike.
            writers += asyncio.run(_bare_writes(baseline.port))
            players += _moves(server.port, CLIENTS)
    writes = _report(f"bare writes, {CLIENTS} clients", writers, ROUNDS)
    moves = _report(f"--workers 1, {CLIENTS} at once", players, ROUNDS)
    report("those moves against the bare writes", f"{moves / writes:.2f}")
    with bench.server(workers=2) as server:
        _report(f"--workers 2, {CLIENTS} at once", _moves(server.port, CLIENTS))
