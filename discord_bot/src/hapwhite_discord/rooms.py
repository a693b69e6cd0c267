"""Gives a match its threads, and decides which players must do without a private one."""

import asyncio
import logging
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

import discord

from hapwhite_discord import permissions
from hapwhite_discord.eavesdropping import why_unsafe
from hapwhite_discord.posting import Post, Poster, plain
from hapwhite_discord.seats import About, Seat, Seats
from hapwhite_discord.threads import EVERYONE, Threads

log = logging.getLogger(__name__)

_LACKING = "In this channel I lack: {permissions}. Until a moderator grants that, I host by direct message."
_NO_THREAD = "Discord refused me a thread, so I host this match by direct message. It said: {reason}"
_NOT_ADDED = "Moderators: Discord would not let me add {name} to a private thread, so I write to them directly. {cure}"
_MUTED = "You cannot write in that channel's threads, so your side of this match is played here."
_KEPT_OUT = "Discord would not let me add you to a private thread, so your side of this match is played here."


@dataclass
class Rooms:
    client: discord.Client
    threads: Threads
    seats: Seats
    poster: Poster
    _locks: WeakValueDictionary[str, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    async def public(self, about: About) -> int | None:
        return await self._thread(about, EVERYONE)

    async def private(self, about: About, person: int) -> int | None:
        """Their thread, if at this moment their opponent cannot read it."""
        if person in self.seats.direct(about.match) or not (thread := await self._thread(about, person)):
            return None
        channel = self.client.get_channel(self.home(about) or 0)
        if not isinstance(channel, discord.TextChannel):
            return None
        return thread if await self._is_safe(about, channel, person, thread) else None

    def home(self, about: About) -> int | None:
        return next((each.channel for each in self.threads.of_match(about.match).values()), about.channel)

    async def close(self, match_id: str) -> None:
        await self.threads.retire(match_id, self.client)
        self.seats.leave(match_id)

    async def _thread(self, about: About, owner: int) -> int | None:
        if not self._known(about, owner) and (channel := await self._fit_for_threads(about)):
            async with self._locks.setdefault(about.match, asyncio.Lock()):
                await self._make_missing(about, channel)
        return self._known(about, owner)

    def _known(self, about: About, owner: int) -> int | None:
        found = self.threads.of_match(about.match).get(owner)
        return found.id if found and found.joined else None

    async def _fit_for_threads(self, about: About) -> discord.TextChannel | None:
        channel = self.client.get_channel(self.home(about) or 0)
        if not isinstance(channel, discord.TextChannel) or channel.is_news():
            return None
        if lacks := permissions.lacking(channel.permissions_for(channel.guild.me)):
            await self._tell(channel, f"lacks/{about.match}", _LACKING.format(permissions=lacks))
            return None
        return channel

    async def _make_missing(self, about: About, channel: discord.TextChannel) -> None:
        seats = await self.seats.of(about)
        try:
            await self.threads.make_public(about.match, channel, seats)
            for number, seat in enumerate(seats, 1):
                await self._make_private(about, channel, seat, number)
        except discord.HTTPException as refusal:
            # Among these, that the community has all the active threads that it may.
            if refusal.status not in (400, 403, 404):
                raise
            log.warning("Cannot make a thread in #%s: %s", channel.name, refusal.text)
            await self._tell(channel, f"no thread/{about.match}", _NO_THREAD.format(reason=refusal.text))

    async def _make_private(self, about: About, channel: discord.TextChannel, seat: Seat, number: int) -> None:
        if not seat.person or seat.person in self.seats.direct(about.match) or self._known(about, seat.person):
            return
        if not await self._is_safe(about, channel, seat.person):
            return
        if not await permissions.may_write_in_threads(channel, seat.person):
            self.seats.make_direct(about.match, seat.person, channel.id, _MUTED)
        elif not await self.threads.make_private(about.match, channel, seat, number):
            text = _NOT_ADDED.format(name=plain(seat.name), cure=permissions.TO_ADD_MEMBERS)
            await self._tell(channel, f"not added/{about.match}/{seat.person}", text)
            self.seats.make_direct(about.match, seat.person, channel.id, _KEPT_OUT)

    async def _is_safe(
        self, about: About, channel: discord.TextChannel, person: int, thread: int | None = None
    ) -> bool:
        for opponent in await self.seats.of(about):
            if opponent.person != person and (why := await why_unsafe(channel, opponent, thread)):
                self.seats.make_direct(about.match, person, channel.id, why)
                return False
        return True

    async def _tell(self, channel: discord.TextChannel, key: str, text: str) -> None:
        if permissions.may_speak(channel):
            await self.poster.post(channel.id, Post(key, text))
