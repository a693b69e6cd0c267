"""The server holds the deadlines of a relay that does not read its feed. So the bot reads it only while it can hear."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

Duty = Coroutine[Any, Any, object]


class Presence:
    def __init__(self) -> None:
        self._here, self._away = asyncio.Event(), asyncio.Event()

    def set(self, *, is_here: bool) -> None:
        now, before = (self._here, self._away) if is_here else (self._away, self._here)
        now.set()
        before.clear()

    async def only_while_here(self, duty: Callable[[], Duty]) -> None:
        while True:
            await self._here.wait()
            await until_one_ends(duty(), self._away.wait())


async def until_one_ends(*duties: Duty) -> None:
    tasks = [asyncio.create_task(duty) for duty in duties]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        ended.pop().result()
    finally:
        for task in tasks:
            task.cancel()
