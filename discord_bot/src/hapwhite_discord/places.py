"""Where a post goes. What is private goes to its owner's thread or direct messages, and never anywhere else."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from hapwhite_client.shapes import ThreadLink
from hapwhite_discord.inboxes import Inboxes
from hapwhite_discord.posting import Post, Posted, Poster
from hapwhite_discord.rooms import Rooms
from hapwhite_discord.seats import About
from hapwhite_discord.threads import EVERYONE

_MOVED = "Your opponent could now read this thread, so go on in my direct messages. Calls and bids here do not count."


@dataclass
class Places:
    rooms: Rooms
    inboxes: Inboxes
    poster: Poster

    async def in_channel(self, channel_id: int, post: Post) -> Posted | None:
        return await self.poster.post(channel_id, post)

    async def in_public(self, about: About, post: Post) -> Posted | None:
        return await self._in_thread(lambda: self.rooms.public(about), post)

    async def in_private(self, about: About, person: int, post: Post) -> Posted | None:
        if posted := await self._in_thread(lambda: self.rooms.private(about, person), post):
            return posted
        if why := self.rooms.seats.direct(about.match).get(person):
            if (thread := self.rooms.threads.of_match(about.match).get(person)) and thread.joined:
                await self.in_channel(thread.id, Post(f"moved/{about.match}", _MOVED, pings=[person]))
            if not await self.directly(person, Post(f"why/{about.match}", why)):
                return None
        return await self.directly(person, post)

    async def directly(self, person: int, post: Post, *, can_wait: bool = False) -> Posted | None:
        channel = await self.inboxes.open(person, can_wait=can_wait)
        if not (posted := await self.in_channel(channel, post) if channel else None):
            self.inboxes.forget(person)
        return posted

    def with_links(self, text: str, links: Sequence[ThreadLink]) -> str:
        """It makes no thread: a channel that only follows a tournament must not become the home of its matches."""
        lines = text.split("\n")
        for link in links:
            if thread := self.rooms.threads.of_match(link["match"]).get(EVERYONE):
                lines[link["line"]] += f" <#{thread.id}>"
        return "\n".join(lines)

    async def _in_thread(self, find: Callable[[], Awaitable[int | None]], post: Post) -> Posted | None:
        thread = await find()
        posted = await self.in_channel(thread, post) if thread else None
        was_deleted = thread and not self.rooms.threads.get(thread)
        if was_deleted and (thread := await find()):
            return await self.in_channel(thread, post)
        return posted
