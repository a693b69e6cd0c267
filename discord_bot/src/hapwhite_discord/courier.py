"""Delivers a player's secrets in order. While there is no safe way to, it keeps them, and has the match wait."""

import asyncio
import base64
import json
import logging
from collections import defaultdict
from contextlib import suppress
from dataclasses import asdict
from typing import NamedTuple, Self

import discord

from hapwhite_client import ApiError, AsyncClient
from hapwhite_discord.controls import UNSEEN, Press
from hapwhite_discord.places import Places
from hapwhite_discord.posting import Post, Posted
from hapwhite_discord.queues import OPENING_TOO_FAST
from hapwhite_discord.seats import About
from hapwhite_discord.store import Store

log = logging.getLogger(__name__)

TRY_AGAIN = "?inbox"
OPEN_YOUR_INBOX = "Allow direct messages in this server's Privacy Settings, and see that you have not blocked me."
_CLOSED = "I have something for you alone, and cannot send you a direct message. {cure} {meanwhile}"
_WAITS = "The match waits for you, for up to a day."
_GOES_ON = "Meanwhile, /link lets you play in a browser."
_FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 2, 300


class Letter(NamedTuple):
    about: About
    person: int
    post: Post
    # The board whose clock starts when this is posted.
    board: int | None = None

    @property
    def key(self) -> str:
        return f"{self.person}/{self.post.key}"

    def written(self) -> str:
        picture = self.post.picture and base64.b64encode(self.post.picture).decode()
        return json.dumps([self.about, self.person, asdict(self.post) | {"picture": picture}, self.board])

    @classmethod
    def read(cls, written: str) -> Self:
        about, person, post, board = json.loads(written)
        post["picture"] = post["picture"] and base64.b64decode(post["picture"])
        post["controls"] = {label: Press(*press) for label, press in post["controls"].items()}
        return cls(About(*about), person, Post(**post), board)


class Courier:
    def __init__(self, relay: AsyncClient, store: Store, places: Places) -> None:
        self._relay, self._store, self._places = relay, store, places
        self._locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._retries: dict[int, asyncio.Task[None]] = {}

    async def send(self, letter: Letter) -> Posted | None:
        """None if it cannot be delivered now."""
        async with self._locks[letter.person]:
            with suppress(_TooFast):
                if await self._send_kept(letter.person, letter.about.match):
                    return await self._deliver(letter)
            return None

    async def keep(self, letter: Letter) -> None:
        """Not for a match with no channel: its players are in a browser, or have just written to the bot."""
        if self._places.rooms.home(letter.about):
            row = (letter.key, letter.about.match, letter.person, letter.written())
            self._store.run("INSERT OR IGNORE INTO undelivered VALUES (?, ?, ?, ?)", *row)
            self._keep_trying(letter.person)
            await self.try_again(letter.person)

    async def try_again(self, person: int) -> bool:
        """Whether nothing of theirs is left undelivered."""
        async with self._locks[person]:
            for match_id in dict.fromkeys(each.about.match for each in self._kept(person)):
                with suppress(_TooFast):
                    await self._send_kept(person, match_id)
            return not self._kept(person)

    async def note_shown(self, letter: Letter, posted: Posted) -> None:
        if letter.board:
            with suppress(ApiError):
                await self._player(letter).chat.shown(letter.about.match, letter.board, posted.at)

    def resume(self) -> None:
        for row in self._store.run("SELECT DISTINCT person FROM undelivered"):
            self._keep_trying(row["person"])

    def stop(self) -> None:
        for retry in self._retries.values():
            retry.cancel()

    async def _send_kept(self, person: int, match_id: str) -> bool:
        """A letter that was posted by an earlier try is not posted again."""
        if not (letters := [each for each in self._kept(person) if each.about.match == match_id]):
            return True
        if await self._places.rooms.seats.is_ongoing(letters[0].about):
            waits = await self._report(letters[0], out_of_reach=True)
            for letter in letters:
                if not await self._deliver(letter):
                    await self._say_closed(letter, waits=waits)
                    return False
            await self._report(letters[0], out_of_reach=False)
        for letter in letters:
            self._store.run("DELETE FROM undelivered WHERE key = ?", letter.key)
        return True

    async def _deliver(self, letter: Letter) -> Posted | None:
        try:
            posted = await self._places.in_private(letter.about, letter.person, letter.post)
        except discord.HTTPException as refusal:
            if refusal.code == OPENING_TOO_FAST:
                raise _TooFast from refusal
            raise
        if posted:
            await self.note_shown(letter, posted)
        return posted

    async def _report(self, letter: Letter, *, out_of_reach: bool) -> bool:
        return (await self._player(letter).chat.out_of_reach(letter.about.match, out_of_reach))["waiting"]

    async def _say_closed(self, letter: Letter, *, waits: bool) -> None:
        text = _CLOSED.format(cure=OPEN_YOUR_INBOX, meanwhile=_WAITS if waits else _GOES_ON)
        controls = {"Try again": Press(UNSEEN, "", TRY_AGAIN)}
        notice = Post(f"closed/{letter.key}", text, controls=controls, pings=[letter.person])
        if not await self._places.in_public(letter.about, notice):
            await self._places.in_channel(self._places.rooms.home(letter.about) or 0, notice)

    def _keep_trying(self, person: int) -> None:
        if person not in self._retries:
            self._retries[person] = asyncio.create_task(self._retry(person))

    async def _retry(self, person: int) -> None:
        pause = _FIRST_PAUSE_SECONDS
        while self._kept(person):
            await asyncio.sleep(pause)
            pause = min(pause * 2, _LONGEST_PAUSE_SECONDS)
            try:
                await self.try_again(person)
            except Exception as fault:
                log.warning("Still cannot write to %s: %s", person, fault)
        del self._retries[person]

    def _kept(self, person: int) -> list[Letter]:
        rows = self._store.run("SELECT letter FROM undelivered WHERE person = ? ORDER BY rowid", person)
        return [Letter.read(row["letter"]) for row in rows]

    def _player(self, letter: Letter) -> AsyncClient:
        return self._relay.acting_as(letter.about.viewer)


class _TooFast(Exception):
    """Discord wants the bot to open inboxes more slowly. The match waits, and the player has nothing to mend."""
