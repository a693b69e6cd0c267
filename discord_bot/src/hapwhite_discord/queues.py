"""Work is written down before it is done, and crossed out after, so that a crash loses none."""

import asyncio
import json
import logging
import time
from collections.abc import Awaitable, Callable, Collection
from typing import Any, TypeVar

import aiohttp
import discord

from hapwhite_client import ApiError, Unreachable
from hapwhite_discord.store import Store

log = logging.getLogger(__name__)

# Discord's code for "You are opening direct messages too fast".
OPENING_TOO_FAST = 40003
_LONGEST_PAUSE_SECONDS = 30
T = TypeVar("T")


class Queue:
    """A lane's items are done one at a time, lowest id first. No lane waits for another."""

    def __init__(self, store: Store, name: str, do: Callable[[Any], Awaitable[None]]) -> None:
        self._store, self._name, self._do = store, name, do
        self._workers: dict[str, asyncio.Task[None]] = {}
        self.held = True

    def add(self, item_id: int, lane: object, item: object) -> None:
        """An id that was added before is ignored."""
        row = (self._name, item_id, str(lane), json.dumps(item), time.time())
        self._store.run("INSERT OR IGNORE INTO work VALUES (?, ?, ?, ?, ?)", *row)
        self._wake(str(lane))

    def release(self) -> None:
        self.held = False
        for row in self._store.run("SELECT DISTINCT lane FROM work WHERE queue = ? AND json IS NOT NULL", self._name):
            self._wake(row["lane"])

    async def catch_up(self, lanes: Collection[str] | None = None) -> None:
        """Waits for those lanes, or for all that are at work. But not for ever, as one may be stuck."""
        if workers := [worker for lane, worker in self._workers.items() if lanes is None or lane in lanes]:
            await asyncio.wait(workers, timeout=_LONGEST_PAUSE_SECONDS)

    def stop(self) -> None:
        self.held = True
        for worker in self._workers.values():
            worker.cancel()

    def _wake(self, lane: str) -> None:
        if lane not in self._workers:
            self._workers[lane] = asyncio.create_task(self._work(lane))

    async def _work(self, lane: str) -> None:
        first = "SELECT id, json FROM work WHERE queue = ? AND lane = ? AND json IS NOT NULL ORDER BY id LIMIT 1"
        try:
            while not self.held and (rows := self._store.run(first, self._name, lane)):
                await self._finish(*rows[0])
        finally:
            del self._workers[lane]

    async def _finish(self, item_id: int, item: str) -> None:
        try:
            await through_outages(lambda: self._do(json.loads(item)))
        except Exception:
            log.exception("Gave up on number %s of the %s.", item_id, self._name)
        self._store.run("UPDATE work SET json = NULL WHERE queue = ? AND id = ?", self._name, item_id)


async def through_outages(attempt: Callable[[], Awaitable[T]]) -> T:
    pause = 1
    while True:
        try:
            return await attempt()
        except Exception as fault:
            if not is_outage(fault):
                raise
            log.warning("%s. Trying again in %s s.", str(fault).rstrip(".") or type(fault).__name__, pause)
        await asyncio.sleep(pause)
        pause = min(pause * 2, _LONGEST_PAUSE_SECONDS)


def is_outage(fault: Exception) -> bool:
    """A token that was ended counts as one: the work waits for a start with a new token."""
    if isinstance(fault, discord.HTTPException):
        return fault.status in (401, 429) or fault.status >= 500 or fault.code == OPENING_TOO_FAST
    if isinstance(fault, ApiError):
        return fault.status in (401, 429) or fault.code == "unexpected_answer"
    return isinstance(fault, Unreachable | aiohttp.ClientError | OSError)
