"""The threads of each lane."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from hapwhite.core.database import on_postgresql
from hapwhite.core.lanes import Lane
from hapwhite.server import metrics

T = TypeVar("T")

# More threads add no speed under one interpreter lock, and each busy one lengthens a board's way out.
SQLITE_THREADS = {Lane.MOVES: 1, Lane.READS: 1, Lane.SLOW: 2}
# A second thread for moves keeps the lane going while the first waits for a row that an organizer's action holds.
POSTGRESQL_THREADS = {Lane.MOVES: 2, Lane.READS: 1, Lane.SLOW: 2}


class Lanes:
    def __init__(self) -> None:
        threads = POSTGRESQL_THREADS if on_postgresql() else SQLITE_THREADS
        self._executors = {lane: ThreadPoolExecutor(count, lane) for lane, count in threads.items()}

    async def run(self, lane: Lane, work: Callable[[], T]) -> T:
        queued_at = time.monotonic()

        def timed() -> T:
            metrics.QUEUE_WAIT.labels(lane).observe(time.monotonic() - queued_at)
            return work()

        return await asyncio.get_running_loop().run_in_executor(self._executors[lane], timed)

    def stop(self) -> None:
        for executor in self._executors.values():
            executor.shutdown(wait=False, cancel_futures=True)
