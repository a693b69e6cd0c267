"""what waiting readers cost, and how soon they hear"""

import asyncio
import resource
import signal
import time

import psutil

from benchmarks.serving import play
from benchmarks.serving.bench import Bench, report, resident_mb, spread
from benchmarks.serving.wire import Wire
from tests.support.servers import Server

STREAMS = 2000


async def _follow(reader: Wire, path: str) -> asyncio.StreamReader:
    stream = await reader.send("GET", path, headers="Accept: text/event-stream\r\n")
    await stream.readuntil(b": open")
    return stream


async def _move_latencies(port: int) -> list[float]:
    (player,) = await play.crowd(port, 1, lambda players: len(players[0].move_ms) >= 1000)
    return player.move_ms


async def _hearing_delays(mover: Wire, reader: Wire) -> list[float]:
    """From just before the move is sent, so this includes the whole move and its commit."""
    stream, delays = await _follow(reader, "me/events/"), []
    for _ in range(100):
        inviting = asyncio.create_task(mover.post("matches/", {"opponent": reader.username}))
        await stream.readuntil(b'"invited"')
        delays.append((time.perf_counter() - mover.sent_at) * 1000)
        await inviting
        await asyncio.sleep(0.013)
    return delays


async def _measure(server: Server, other: Server) -> None:
    process = psutil.Process(server.process.pid)
    readers = [await Wire.guest(server.port) for _ in range(STREAMS + 1)]
    for reader in readers:
        reader.close()
    await _follow(readers[0], "me/events/")
    report("a move, with no crowd of readers", spread(await _move_latencies(server.port)))
    memory, threads = resident_mb(server), process.num_threads()
    for reader in readers[1:]:
        await _follow(reader, "me/events/")
    each_kib = (resident_mb(server) - memory) * 1e6 / 1024 / STREAMS
    report(f"{STREAMS} idle streams", f"{each_kib:.1f} KiB each, {process.num_threads() - threads} more threads")
    report("a move, beside them", spread(await _move_latencies(server.port)))
    delays = await _hearing_delays(await Wire.guest(other.port), await Wire.guest(server.port))
    report("from a move sent to another process to a reader", spread(delays))
    began = time.monotonic()
    server.signal(signal.SIGINT)
    server.process.wait()
    report("Ctrl-C, with them all open", f"{time.monotonic() - began:.1f} s")


def run(bench: Bench) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 4 * STREAMS), most_files))
    with bench.server() as server, server.twin() as other:
        asyncio.run(_measure(server, other))
