"""what callers wait when Redis or PostgreSQL is down"""

import asyncio
import signal
import time

from benchmarks.serving.bench import Bench, report, spread
from benchmarks.serving.play import crowd
from tests.support.servers import Server
from tests.support.services import Redis, celery


def _moves(label: str, server: Server) -> None:
    (player,) = asyncio.run(crowd(server.port, 1, lambda players: len(players[0].move_ms) >= 300))
    report(label, spread(player.move_ms))


def _refusals(label: str, server: Server) -> None:
    caller, waits = server.visitor(), []
    for _ in range(20):
        began = time.perf_counter()
        if caller.send("POST", "guests/").status_code != 503:
            raise RuntimeError("The database is not down.")
        waits.append((time.perf_counter() - began) * 1000)
    report(label, f"the first after {waits[0]:.0f} ms; then {spread(waits[1:])}")


def run(bench: Bench) -> None:
    with Redis(bench.folder) as redis:
        server = bench.server()
        server.env |= {"REDIS_URL": redis.url, "HAPWHITE_THROTTLE": "on"}
        with server:
            with celery("worker", server), celery("beat", server):
                _moves("a move, with Redis up", server)
            redis.signal(signal.SIGSTOP)
            _moves("a move, with Redis frozen", server)
            redis.kill()
            _moves("a move, with Redis dead", server)
            if bench.postgresql:
                bench.postgresql.signal(signal.SIGSTOP)
                _refusals("a 503, with PostgreSQL frozen", server)
                bench.postgresql.kill()
                _refusals("a 503, with PostgreSQL dead", server)
                bench.postgresql.start()
