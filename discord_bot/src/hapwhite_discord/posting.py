"""Everything that the bot says in a channel goes through here: once, and with no mention but those meant."""

import hashlib
import io
import logging
import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, NamedTuple

import discord

from hapwhite_discord.controls import Press, buttons
from hapwhite_discord.queues import is_outage
from hapwhite_discord.store import Store

log = logging.getLogger(__name__)

_MESSAGE_LENGTH = 2000
# A closed inbox, an archived thread and a locked one, whatever the status that comes with them.
_CLOSED = (50007, 50278, 50083, 160005)
# For the difference between this machine's clock and Discord's.
_SLACK_SECONDS = 60
# The one way in which the server writes a time. No name can look like it, as a name's colons are replaced.
_TIME = re.compile(r"\d\d [A-Z][a-z]{2} \d{4}, \d\d:\d\d UTC")


@dataclass(frozen=True)
class Post:
    # The same for the same post, also after a restart.
    key: str
    text: str
    picture: bytes | None = None
    controls: dict[str, Press] = field(default_factory=dict)
    pings: Sequence[int] = ()

    def parts(self) -> list[str]:
        """Forbidding mentions stops their notices. But in a private thread, a mention is also an invitation."""
        text = in_local_times(discord.utils.escape_mentions(self.text))
        mentions = " ".join(f"<@{person}>" for person in self.pings)
        return parts_of(f"{text}\n{mentions}" if len(self.pings) > 1 else f"{mentions} {text}")

    def attachments(self, store: Store) -> dict[str, Any]:
        """What goes with its last part."""
        picture = {"file": discord.File(io.BytesIO(self.picture), "picture.png")} if self.picture else {}
        return picture | ({"view": buttons(self.controls, store)} if self.controls else {})


class Posted(NamedTuple):
    channel: int
    # Discord's stamp on the message with the picture.
    at: datetime


def plain(name: str) -> str:
    return discord.utils.escape_markdown(name, ignore_links=False)


def in_local_times(text: str) -> str:
    """Discord shows such a mark in each reader's own zone and language."""
    return _TIME.sub(lambda found: discord.utils.format_dt(_moment(found[0]), "f"), text)


def _moment(written: str) -> datetime:
    return datetime.strptime(written, "%d %b %Y, %H:%M UTC").replace(tzinfo=UTC)


class Poster:
    def __init__(self, client: discord.Client, store: Store, on_gone: Callable[[int], None]) -> None:
        self._client, self._store, self._on_gone = client, store, on_gone

    async def post(self, channel_id: int, post: Post) -> Posted | None:
        """None if the channel is gone, or closed to the bot."""
        try:
            return Posted(channel_id, discord.utils.snowflake_time(await self._post(channel_id, post)))
        except discord.HTTPException as refusal:
            if is_outage(refusal) or (refusal.status not in (403, 404) and refusal.code not in _CLOSED):
                raise
            if refusal.status == 404:
                self._on_gone(channel_id)
            log.warning("Cannot post in channel %s: %s", channel_id, refusal.text)
            return None

    async def _post(self, channel_id: int, post: Post) -> int:
        channel = self._client.get_partial_messageable(channel_id)
        *earlier, last = post.parts()
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(person) for person in post.pings] or False
        for number, part in enumerate(earlier):
            await self._once(channel, f"{post.key}/{number}", part, allowed_mentions=mentions)
        return await self._once(channel, post.key, last, allowed_mentions=mentions, **post.attachments(self._store))

    async def _once(self, channel: discord.PartialMessageable, key: str, text: str, **extras: Any) -> int:
        # Discord drops a message whose nonce, of at most 25 characters, it has seen in the past few minutes.
        key = hashlib.sha256(f"{channel.id}/{key}".encode()).hexdigest()[:25]
        tried = self._store.run("SELECT tried_at, message FROM posts WHERE key = ?", key)
        self._store.run("INSERT OR IGNORE INTO posts VALUES (?, ?, NULL)", key, time.time())
        message = (tried[0]["message"] or await self._find(channel, text, tried[0]["tried_at"])) if tried else None
        message = message or (await channel.send(text, nonce=key, suppress_embeds=True, **extras)).id
        self._store.run("UPDATE posts SET message = ? WHERE key = ?", message, key)
        return message

    async def _find(self, channel: discord.PartialMessageable, text: str, tried_at: float) -> int | None:
        """The post that an earlier try made, if it got that far."""
        async for message in channel.history(after=datetime.fromtimestamp(tried_at - _SLACK_SECONDS, UTC), limit=300):
            is_alike = message.author == self._client.user and message.content == text
            if is_alike and not self._store.run("SELECT 1 FROM posts WHERE message = ?", message.id):
                return message.id
        return None


def parts_of(text: str) -> list[str]:
    text = text.strip()
    if len(text) <= _MESSAGE_LENGTH:
        return [text]
    cut = text.rfind("\n", 1, _MESSAGE_LENGTH)
    cut = cut if cut > 0 else _MESSAGE_LENGTH
    return [text[:cut].strip(), *parts_of(text[cut:])]
