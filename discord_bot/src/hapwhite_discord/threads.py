"""A match's threads: a public one, and a private one for each player."""

import logging
from contextlib import suppress
from typing import NamedTuple

import discord

from hapwhite_discord.seats import Seat
from hapwhite_discord.store import Store

log = logging.getLogger(__name__)

# The owner of a public thread.
EVERYONE = 0
_NAME_LENGTH = 80


class Thread(NamedTuple):
    id: int
    match: str
    owner: int
    channel: int
    joined: bool
    over: bool


class Threads:
    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, thread_id: int) -> Thread | None:
        return next(iter(self._where("id = ?", thread_id)), None)

    def of_match(self, match_id: str) -> dict[int, Thread]:
        """By owner."""
        return {thread.owner: thread for thread in self._where("match = ?", match_id)}

    def in_play(self) -> list[Thread]:
        return self._where("NOT over")

    def forget(self, thread_id: int) -> None:
        self._store.run("DELETE FROM threads WHERE id = ?", thread_id)

    async def make_public(self, match_id: str, channel: discord.TextChannel, seats: list[Seat]) -> None:
        title, people = " v ".join(seat.name for seat in seats), [seat.person for seat in seats if seat.person]
        await self._make(match_id, channel, EVERYONE, title, match_id[-8:], people)

    async def make_private(self, match_id: str, channel: discord.TextChannel, seat: Seat, number: int) -> bool:
        """Whether Discord let the player in."""
        assert seat.person
        code = f"{match_id[-8:]}-{number}"
        return await self._make(match_id, channel, seat.person, f"{seat.name}, in private", code, [seat.person])

    async def retire(self, match_id: str, client: discord.Client) -> None:
        """A community can have only so many active threads. These are archived after an hour of quiet."""
        for each in self.of_match(match_id).values():
            if not each.over and isinstance(thread := client.get_channel(each.id), discord.Thread):
                with suppress(discord.Forbidden, discord.NotFound):
                    await thread.edit(auto_archive_duration=60)
        self._store.run("UPDATE threads SET over = 1 WHERE match = ?", match_id)

    async def _make(
        self, match_id: str, channel: discord.TextChannel, owner: int, title: str, code: str, members: list[int]
    ) -> bool:
        known = self.of_match(match_id).get(owner)
        if known and known.joined:
            return True
        thread = _made_before_a_crash(channel, owner, code) or await start_thread(
            channel, f"{title[:_NAME_LENGTH]} · {code}", _kind(owner)
        )
        self._store.run(
            "INSERT OR REPLACE INTO threads VALUES (?, ?, ?, ?, 0, 0)", thread.id, match_id, owner, channel.id
        )
        joined = owner not in [member for member in members if not await _add(thread, member)]
        self._store.run("UPDATE threads SET joined = ? WHERE id = ?", joined, thread.id)
        return joined

    def _where(self, condition: str, *values: object) -> list[Thread]:
        return [Thread(*row) for row in self._store.run(f"SELECT * FROM threads WHERE {condition}", *values)]


async def start_thread(channel: discord.TextChannel, name: str, kind: discord.ChannelType) -> discord.Thread:
    """Its members cannot bring others in, as a mention would otherwise do."""
    return await channel.create_thread(name=name, type=kind, invitable=False, auto_archive_duration=10080)


def _kind(owner: int) -> discord.ChannelType:
    return discord.ChannelType.public_thread if owner == EVERYONE else discord.ChannelType.private_thread


def _made_before_a_crash(channel: discord.TextChannel, owner: int, code: str) -> discord.Thread | None:
    ours = (each for each in channel.threads if each.owner_id == channel.guild.me.id and each.type == _kind(owner))
    return next((each for each in ours if each.name.endswith(f" · {code}")), None)


async def _add(thread: discord.Thread, person: int) -> bool:
    try:
        await thread.add_user(discord.Object(person))
    except (discord.Forbidden, discord.NotFound) as refusal:
        log.warning("Cannot add %s to the thread %s: %s", person, thread.name, refusal.text)
        return False
    return True
