"""server CPU for one move, whole answer included"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import combinations

from benchmarks.serving import play
from benchmarks.serving.bench import Bench, report
from benchmarks.serving.wire import Wire
from tests.support.servers import Server

ROUNDS = 4
CALLS = ["".join(three) for three in combinations("123456789", 3)][:8]
BARE = "bare write"


class Meter:
    def __init__(self, bench: Bench) -> None:
        self.bench, self.seconds, self.moves = bench, Counter(), Counter()

    @asynccontextmanager
    async def measuring(self, label: str, server: Server, *callers: Wire) -> AsyncIterator[None]:
        await asyncio.sleep(0.3)  # Lets the jobs of the set-up end.
        moves, seconds = sum(len(caller.move_ms) for caller in callers), self.bench.cpu_seconds(server)
        yield
        await asyncio.sleep(0.1)
        self.seconds[label] += self.bench.cpu_seconds(server) - seconds
        self.moves[label] += sum(len(caller.move_ms) for caller in callers) - moves

    def milliseconds(self, label: str) -> float:
        return self.seconds[label] * 1000 / self.moves[label]


async def _bare(meter: Meter, baseline: Server) -> None:
    caller = Wire(baseline.port, "bare")
    async with meter.measuring(BARE, baseline, caller):
        for _ in range(300):
            await caller.post("write/", {"haps": ["123"]})


async def _duels(meter: Meter, server: Server, *, keyed: bool = False, rated: bool = False) -> None:
    players = [await Wire.guest(server.port) for _ in range(2)]
    suffix = ", with a key" * keyed
    for player in players if rated else ():
        await player.post("me/password/", {"password": "no longer a guest"})
    paths = [await play.start_match(*players) for _ in range(10)]
    seats = [(player, path) for path in paths for player in players]
    for player, path in seats:
        player.keyed = keyed
        await play.solve(player, path, range(1, 5))
        await play.open_board(player, path, 5)
    async with meter.measuring(f"hap on a fifth board{suffix}", server, *players):
        for player, path in seats:
            for call in CALLS:
                await player.post(f"{path}boards/5/haps/", {"haps": [call]})
    for player, path in seats:
        await play.solve(player, path, range(5, 9))
    views = {path: await play.proceed(player, path) for player, path in seats}
    async with meter.measuring("bid, with its share of the rating job" if rated else f"bid{suffix}", server, *players):
        for path, view in views.items():
            await play.bid_to_the_end(players, path, view)


async def _dyes(meter: Meter, server: Server) -> None:
    player = await Wire.guest(server.port)
    sessions = [await player.post("isinglass/sessions/", {"level": "expert"}) for _ in range(2)]
    async with meter.measuring("dye on an expert board", server, player):
        for view in sessions:
            while board := view["board"]:
                if board["start"] is None:
                    move = {"action": "start", "cell": board["starts"][0]}
                else:
                    move = {"action": "dye", "cell": max(board["choices"], key=lambda each: len(each["gains"]))["cell"]}
                view = await player.post(f"isinglass/sessions/{view['id']}/moves/", move)


async def _measure(bench: Bench, server: Server, baseline: Server) -> Meter:
    """The kinds take turns, so that a slow spell of the machine falls on all alike. The first round only warms up."""
    warm_up, meter = Meter(bench), Meter(bench)
    for each in [warm_up] + [meter] * ROUNDS:
        for kind in ({}, {"keyed": True}, {"rated": True}):
            await _bare(each, baseline)
            await _duels(each, server, **kind)
        await _dyes(each, server)
    return meter


def run(bench: Bench) -> None:
    with bench.server() as server, bench.baseline() as baseline:
        meter = asyncio.run(_measure(bench, server, baseline))
    for label in meter.moves:
        cost = meter.milliseconds(label)
        report(label, f"{cost:.2f} ms  {cost / meter.milliseconds(BARE):.2f}x  ({meter.moves[label]} requests)")
