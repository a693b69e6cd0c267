"""a board's recorded time less the client's own, from having the board to sending the Gyul"""

import asyncio
import multiprocessing
import random
import time
from multiprocessing.synchronize import Event

from benchmarks.serving import play
from benchmarks.serving.bench import Bench, report, spread
from benchmarks.serving.wire import Wire
from tests.support.duel import seat

CROWD = 150
PLAYERS = 6
MATCHES_EACH = 5


async def _time_boards(port: int, waits: list[float]) -> list[float]:
    player, errors = await Wire.guest(port), []
    for _ in range(MATCHES_EACH):
        path = await play.start_match(player)
        for number in range(1, 9):
            haps, shown_at = await play.open_board(player, path, number), player.answered_at
            await asyncio.sleep(random.uniform(0.05, 0.2))
            view = await player.post(f"{path}boards/{number}/gyul/", {"haps": haps})
            errors.append(abs(seat(view)["boards"][number - 1]["elapsed_ms"] - (player.sent_at - shown_at) * 1000))
    waits += player.move_ms
    return errors


async def _measure(label: str, port: int) -> None:
    waits: list[float] = []
    errors = [
        each for some in await asyncio.gather(*(_time_boards(port, waits) for _ in range(PLAYERS))) for each in some
    ]
    within = sum(error <= 20 for error in errors) / len(errors)
    report(label, f"{spread(errors)}; {within:.1%} of {len(errors)} within 20 ms")
    report("  their requests took", spread(waits))


def _saturate(port: int, stop: Event) -> None:
    asyncio.run(play.crowd(port, CROWD, lambda _: stop.is_set()))


def run(bench: Bench) -> None:
    with bench.server() as server:
        asyncio.run(_measure("on a quiet server", server.port))
        stop = multiprocessing.Event()
        load = multiprocessing.Process(target=_saturate, args=(server.port, stop), daemon=True)
        load.start()
        time.sleep(5)
        asyncio.run(_measure(f"beside {CROWD} clients that never pause", server.port))
        if not load.is_alive():
            raise RuntimeError("The crowd stopped early, so the server was not saturated.")
        stop.set()
        load.join()
