"""People's direct messages. Discord blocks a bot that opens many at once, so each is opened once, and slowly."""

import asyncio
import logging
import time
from contextlib import nullcontext

import discord

from hapwhite_discord.queues import is_outage
from hapwhite_discord.store import Store

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_OPENINGS = 1


class Inboxes:
    def __init__(self, client: discord.Client, store: Store) -> None:
        self._client, self._store = client, store
        self._opening, self._unhurried = asyncio.Lock(), asyncio.Lock()
        self._next_opening = 0.0

    async def open(self, person: int, *, can_wait: bool = False) -> int | None:
        """None if it is closed. Those that can wait queue apart, so that a board is never behind many reminders."""
        if not (channel := self._known(person)):
            async with self._unhurried if can_wait else nullcontext(), self._opening:
                channel = self._known(person) or await self._open_slowly(person)
        if channel:
            self.note(person, channel)
        return channel

    def note(self, person: int, channel: int) -> None:
        """Discord gives a bot no list of them, and they too must be read after a restart."""
        self._store.run("INSERT OR REPLACE INTO inboxes VALUES (?, ?)", person, channel)
        self._store.run("INSERT OR REPLACE INTO direct_channels VALUES (?, ?)", channel, time.time())

    def forget(self, person: int) -> None:
        self._store.run("DELETE FROM inboxes WHERE person = ?", person)

    def _known(self, person: int) -> int | None:
        rows = self._store.run("SELECT channel FROM inboxes WHERE person = ?", person)
        return rows[0]["channel"] if rows else None

    async def _open_slowly(self, person: int) -> int | None:
        await asyncio.sleep(self._next_opening - time.monotonic())
        try:
            channel = await self._client.create_dm(discord.Object(person))
        except discord.HTTPException as refusal:
            if is_outage(refusal):
                raise
            log.warning("Cannot open a direct message to %s: %s", person, refusal.text)
            return None
        finally:
            self._next_opening = time.monotonic() + _SECONDS_BETWEEN_OPENINGS
        self.note(person, channel.id)
        return channel.id
