"""Shares a lane's threads between callers, so that nobody waits for another's whole queue.

Addresses take turns, and so do the callers at each address: many accounts then win no more than one. A caller's own
requests go in order, one at a time, which leaves a lane's second thread to others.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from hapwhite.server.callers import Caller


class Turns:
    """For the event loop alone."""

    def __init__(self, threads: int) -> None:
        self._threads = threads
        self._served: set[Caller] = set()
        # By address and then by caller, each in the order of their next turns.
        self._queues: dict[str, dict[Caller, deque[asyncio.Event]]] = {}

    @asynccontextmanager
    async def taken_by(self, caller: Caller) -> AsyncIterator[None]:
        turn = asyncio.Event()
        queue = self._queues.setdefault(caller.address, {}).setdefault(caller, deque())
        queue.append(turn)
        try:
            self._call_next()
            await turn.wait()
            yield
        finally:
            queue.remove(turn)
            if turn.is_set():
                self._served.remove(caller)
            _send_to_back(self._queues[caller.address], caller)
            _send_to_back(self._queues, caller.address)
            self._call_next()

    def _call_next(self) -> None:
        if len(self._served) == self._threads:
            return
        for callers in self._queues.values():
            for caller, queue in callers.items():
                if caller not in self._served:
                    self._served.add(caller)
                    queue[0].set()
                    return


def _send_to_back(line: dict[Any, Any], key: object) -> None:
    if still_waiting := line.pop(key):
        line[key] = still_waiting
