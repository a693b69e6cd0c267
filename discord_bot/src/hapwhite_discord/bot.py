"""Two queues: what people say goes to the server, and what the server's feed says goes to Discord."""

import asyncio
import logging
import time
from typing import Any, cast

import discord
from discord.app_commands import AppInstallationType, CommandTree
from discord.utils import time_snowflake, utcnow

from hapwhite_client import AsyncClient
from hapwhite_discord import controls, permissions
from hapwhite_discord.account_commands import OWN_COMMANDS, AccountCommands
from hapwhite_discord.announcing import Announcing, follow_feed, skip_the_past
from hapwhite_discord.answering import Answering
from hapwhite_discord.catching_up import missed_messages
from hapwhite_discord.courier import Courier
from hapwhite_discord.hearing import Hearing, Said
from hapwhite_discord.inboxes import Inboxes
from hapwhite_discord.interactions import Waiting
from hapwhite_discord.mentions import Mentions
from hapwhite_discord.people import People
from hapwhite_discord.places import Places
from hapwhite_discord.posting import Poster
from hapwhite_discord.presence import Presence, until_one_ends
from hapwhite_discord.queues import Queue, through_outages
from hapwhite_discord.replying import Replying
from hapwhite_discord.rooms import Rooms
from hapwhite_discord.seats import Seats
from hapwhite_discord.slash_commands import slash_command
from hapwhite_discord.store import Store
from hapwhite_discord.threads import Threads

log = logging.getLogger(__name__)

_OLD_BUTTON = "That button is too old. Type ?status to see where you are."


class HapwhiteBot(discord.Client):
    def __init__(self, relay: AsyncClient, store: Store) -> None:
        super().__init__(
            intents=permissions.INTENTS, allowed_mentions=discord.AllowedMentions.none(), max_messages=None
        )
        self._relay, self._store = relay, store
        self._people = people = People(relay, store)
        self._mentions, self._inboxes, self._waiting = Mentions(self, people), Inboxes(self, store), Waiting(store)
        threads, seats = Threads(store), Seats(relay, store, people)
        poster = Poster(self, store, on_gone=threads.forget)
        places = Places(Rooms(self, threads, seats, poster), self._inboxes, poster)
        self._courier, self._hearing = Courier(relay, store, places), Hearing(self, threads, seats)
        accounts = AccountCommands(self, people, self._mentions)
        answering = Answering(relay, people, self._mentions, accounts, Replying(places, self._courier, self._waiting))
        self._inbox = Queue(store, "messages", answering.answer)
        announcing = Announcing(relay, people, places, self._courier, lambda lanes: self._outbox.catch_up(lanes))
        self._outbox: Queue = Queue(store, "events", announcing.announce)
        self._sessions, self._is_connected, self._presence = 0, False, Presence()
        self._tree = CommandTree(self, allowed_installs=AppInstallationType(guild=True, user=False))

    async def serve(self, token: str) -> None:
        await self._people.load()
        await skip_the_past(self._relay, self._store)
        for declared in [*await self._relay.chat.commands(), *OWN_COMMANDS]:
            self._tree.add_command(slash_command(declared, self._hear_interaction))
            self._mentions.words |= {declared["name"], *declared["aliases"]}
        async with self:
            try:
                await until_one_ends(
                    self.start(token), self._presence.only_while_here(self._follow), self._tidy_daily()
                )
            finally:
                for worker in (self._inbox, self._outbox, self._courier):
                    worker.stop()

    async def setup_hook(self) -> None:
        """Before connecting. Discord resets the token of a bot that is restarted into 1,000 refusals in a day."""
        if not (self.application and permissions.reads_messages(self.application)):
            raise discord.PrivilegedIntentsRequired(None)
        print(f"Invite the bot with {permissions.invitation_link(self.application.id)}", flush=True)
        await self._tree.sync()

    async def on_connect(self) -> None:
        """A new session. What is said from now on must wait for what was missed, to keep each person's order."""
        self._sessions += 1
        self._inbox.held = self._outbox.held = True
        self._note_connection(is_up=True)

    async def on_disconnect(self) -> None:
        self._note_connection(is_up=False)

    async def on_resumed(self) -> None:
        self._note_connection(is_up=True)

    async def on_ready(self) -> None:
        session, began = self._sessions, time_snowflake(utcnow())
        for guild in self.guilds:
            await self.on_guild_join(guild)
        await through_outages(self._read_what_was_missed)
        if session == self._sessions:
            self._store.advance("messages", began)
            self._inbox.release()
            self._outbox.release()
            self._courier.resume()
            self._note_connection(is_up=self._is_connected)
            log.info("Ready as %s, in: %s", self.user, ", ".join(each.name for each in self.guilds) or "no server yet")

    async def on_guild_join(self, guild: discord.Guild) -> None:
        for shortfall in permissions.shortfalls(guild):
            log.warning("%s", shortfall)

    async def on_message(self, message: discord.Message) -> None:
        """Nothing here may wait, or a later message could overtake this one."""
        if self._hearing.is_for_us(message):
            self._queue(self._hearing.of_message(message))
        if not self._inbox.held:
            self._store.advance("messages", message.id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        data = cast(dict[str, Any], interaction.data)
        if not (press := controls.pressed(data["custom_id"], self._store)):
            await interaction.response.send_message(_OLD_BUTTON, ephemeral=True)
        elif press.kind == controls.PICK:
            await _pick(interaction, controls.Picking.read(press), data.get("values", []))
        else:
            unseen = press.kind == controls.UNSEEN or _is_on_a_whisper(interaction)
            self._hear_interaction(interaction, press.text, match=press.match, unseen=unseen)

    def _hear_interaction(self, interaction: discord.Interaction, text: str, *, match: str = "", unseen: bool) -> None:
        said = self._hearing.of_interaction(interaction, text)
        said["match"], said["public"] = match or said["match"], said["public"] and not unseen
        self._waiting.acknowledge(interaction)
        self._queue(said)

    def _queue(self, said: Said) -> None:
        if said["channel"] is None:
            self._inboxes.note(said["writer"]["id"], said["here"])
        self._inbox.add(said["id"], said["writer"]["id"], said)

    def _note_connection(self, *, is_up: bool) -> None:
        self._is_connected = is_up
        self._presence.set(is_here=is_up and not self._inbox.held)

    async def _follow(self) -> None:
        await self._inbox.catch_up()
        await follow_feed(self._relay, self._store, self._outbox)

    async def _read_what_was_missed(self) -> None:
        async for message in missed_messages(self._store, self._hearing):
            self._queue(self._hearing.of_message(message))

    async def _tidy_daily(self) -> None:
        while True:
            await asyncio.sleep(24 * 3600)
            self._store.forget_the_old(time.time())


def _is_on_a_whisper(interaction: discord.Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral


async def _pick(interaction: discord.Interaction, picking: controls.Picking, chosen: list[str]) -> None:
    text, view = (picking.with_tile(int(chosen[0])) if chosen else picking).step()
    if _is_on_a_whisper(interaction):
        await interaction.response.edit_message(content=text, view=view)
    else:
        await interaction.response.send_message(text, view=view, ephemeral=True)
