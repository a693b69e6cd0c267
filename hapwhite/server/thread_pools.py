"""The threads of each lane."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, nullcontext
from contextvars import copy_context
from datetime import timedelta
from typing import TypeVar

from hapwhite.core.database import on_postgresql
from hapwhite.core.errors import Unavailable
from hapwhite.core.lanes import Lane
from hapwhite.core.uptime import uptime
from hapwhite.server import metrics
from hapwhite.server.callers import Caller, HasLeft
from hapwhite.server.messages import CallerLeft
from hapwhite.server.routing import Route
from hapwhite.server.turns import Turns
from hapwhite.server.watchdog import ASK_EVERY_SECONDS, Watchdog

T = TypeVar("T")

# More threads add no speed under one interpreter lock, and each busy one delays the stamp of an arrival.
SQLITE_THREADS = dict.fromkeys(Lane, 1) | {Lane.SLOW: 2, Lane.HEAVY: 2}
# A second thread for moves keeps the lane going while the first waits for a row that an organizer's action holds.
POSTGRESQL_THREADS = SQLITE_THREADS | {Lane.MOVES: 2}


class ThreadPools:
    def __init__(self) -> None:
        threads = POSTGRESQL_THREADS if on_postgresql() else SQLITE_THREADS
        self._executors = {lane: ThreadPoolExecutor(count, lane) for lane, count in threads.items()}
        # Moves go in the order of their arrival, whoever sent them.
        self._turns = {lane: Turns(count) for lane, count in threads.items() if lane is not Lane.MOVES}
        self._queue_waits = {lane: metrics.QUEUE_WAIT.labels(lane) for lane in threads}
        self._watchdog = Watchdog()
        self._waiting: dict[asyncio.Timeout, tuple[bool, float]] = {}

    def start(self) -> None:
        if on_postgresql():
            self._watchdog.start()
            self._release_callers_if_silent()

    def stop(self) -> None:
        self._watchdog.stop()
        for executor in self._executors.values():
            executor.shutdown(wait=False, cancel_futures=True)

    async def run(self, route: Route, caller: Caller, has_left: HasLeft, work: Callable[[], T]) -> T:
        """Raises `Unavailable` while the database is silent. Work that had begun by then may still be committed.

        Raises `CallerLeft` only in place of beginning the work, so none is ever half done.
        """
        if self._watchdog.database_silent:
            raise Unavailable
        lane, queued_at, context = route.lane, time.monotonic(), copy_context()

        def timed() -> T:
            self._queue_waits[lane].observe(time.monotonic() - queued_at)
            return context.run(work)

        patience = asyncio.timeout(None)
        try:
            async with patience:
                self._waiting[patience] = route.counts_from_arrival, queued_at
                async with self._turn(lane, caller):
                    if has_left() and not route.counts_from_arrival:
                        raise CallerLeft
                    return await asyncio.get_running_loop().run_in_executor(self._executors[lane], timed)
        except TimeoutError:
            raise Unavailable from None
        finally:
            self._waiting.pop(patience, None)

    def has_several_requests(self) -> bool:
        return len(self._waiting) > 1

    def oldest_change(self) -> timedelta:
        """How long ago the oldest unanswered change to a game or an event arrived. Any thread may ask."""
        now = time.monotonic()
        waits = [now - queued_at for counts, queued_at in list(self._waiting.values()) if counts]
        return timedelta(seconds=max(waits, default=0))

    def _turn(self, lane: Lane, caller: Caller) -> AbstractAsyncContextManager[None]:
        return self._turns[lane].taken_by(caller) if lane in self._turns else nullcontext()

    def _release_callers_if_silent(self) -> None:
        loop = asyncio.get_running_loop()
        if self._watchdog.database_silent:
            uptime.note_break()
        while self._waiting and self._watchdog.database_silent:
            patience, _ = self._waiting.popitem()
            patience.reschedule(loop.time())
        loop.call_later(ASK_EVERY_SECONDS, self._release_callers_if_silent)
