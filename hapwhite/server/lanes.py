"""The threads of each lane."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from hapwhite.core.database import on_postgresql
from hapwhite.core.errors import Unavailable
from hapwhite.core.lanes import Lane
from hapwhite.server import metrics
from hapwhite.server.watchdog import ASK_EVERY_SECONDS, Watchdog

T = TypeVar("T")

# More threads add no speed under one interpreter lock, and each busy one lengthens a board's way out.
SQLITE_THREADS = {Lane.MOVES: 1, Lane.READS: 1, Lane.SLOW: 2}
# A second thread for moves keeps the lane going while the first waits for a row that an organizer's action holds.
POSTGRESQL_THREADS = {Lane.MOVES: 2, Lane.READS: 1, Lane.SLOW: 2}


class Lanes:
    def __init__(self) -> None:
        threads = POSTGRESQL_THREADS if on_postgresql() else SQLITE_THREADS
        self._executors = {lane: ThreadPoolExecutor(count, lane) for lane, count in threads.items()}
        self._queue_waits = {lane: metrics.QUEUE_WAIT.labels(lane) for lane in threads}
        self._watchdog = Watchdog()
        self._waiting: set[asyncio.Timeout] = set()

    def start(self) -> None:
        if on_postgresql():
            self._watchdog.start()
            self._release_callers_if_silent()

    def stop(self) -> None:
        self._watchdog.stop()
        for executor in self._executors.values():
            executor.shutdown(wait=False, cancel_futures=True)

    async def run(self, lane: Lane, work: Callable[[], T]) -> T:
        """Raises `Unavailable` while the database is silent. Work that had begun by then may still be committed."""
        if self._watchdog.database_silent:
            raise Unavailable
        queued_at = time.monotonic()

        def timed() -> T:
            self._queue_waits[lane].observe(time.monotonic() - queued_at)
            return work()

        patience = asyncio.timeout(None)
        try:
            async with patience:
                self._waiting.add(patience)
                return await asyncio.get_running_loop().run_in_executor(self._executors[lane], timed)
        except TimeoutError:
            raise Unavailable from None
        finally:
            self._waiting.discard(patience)

    def _release_callers_if_silent(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting and self._watchdog.database_silent:
            self._waiting.pop().reschedule(loop.time())
        loop.call_later(ASK_EVERY_SECONDS, self._release_callers_if_silent)
