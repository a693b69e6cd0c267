"""`hapwhite-discord --check`: tries, in a real channel, each thing that the bot relies on."""

import base64
import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from io import BytesIO
from typing import Any

import discord

from hapwhite_client import ApiError, AsyncClient, Unreachable
from hapwhite_discord import permissions
from hapwhite_discord.courier import OPEN_YOUR_INBOX
from hapwhite_discord.threads import start_thread

_NAME = "Hapwhite check"
_STARTED_A_THREAD = discord.MessageType.thread_created
_TEXT = "This is a check of the Hapwhite bot. It goes in a moment."
# One gray pixel.
_PICTURE = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg=="
)
_GRANT = "Give the bot {permission} in this channel."
_GRANT_THREADS = "Give the bot {permission} in this channel, or archive some threads if the server has too many."
_NO_CHANNEL = (
    "Give a text channel's name, or its link (right-click it, Copy Link). The bot needs View Channel there. "
    "Invite it with {link}"
)
_PRESSES_GO_ELSEWHERE = "Clear Interactions Endpoint URL in the Developer Portal, under General Information."


class _Failed(Exception):
    """A step did not do what it should, though nothing was refused."""


class Check:
    """It opens no connection to Discord's gateway, so it can run beside the bot itself."""

    def __init__(self, client: discord.Client) -> None:
        self._client, self._cleaning = client, AsyncExitStack()
        self.failures = 0

    async def run(self, relay: AsyncClient, channel_named: str, member_id: int | None) -> None:
        async with self._step("The Hapwhite server", "Check HAPWHITE_URL, and get a token from `hapwhite relay NAME`."):
            await relay.me()
        assert self._client.application
        await self._application(self._client.application)
        channel = None
        link = permissions.invitation_link(self._client.application.id)
        async with self._step("The channel", _NO_CHANNEL.format(link=link)):
            channel = await self._find(channel_named)
        if channel:
            async with self._cleaning:
                await self._in_channel(channel, member_id)

    async def _application(self, application: discord.AppInfo) -> None:
        async with self._step("Reading what people type", permissions.NO_INTENT):
            _expect(permissions.reads_messages(application), "The intent is off")
        async with self._step("Hearing presses and slash commands", _PRESSES_GO_ELSEWHERE):
            _expect(not application.interactions_endpoint_url, "Discord sends them to a web address")

    async def _in_channel(self, channel: discord.TextChannel, member_id: int | None) -> None:
        async with self._step("The bot's permissions", "Grant them in the channel's settings, under Permissions."):
            lacks = permissions.lacking(channel.permissions_for(await channel.guild.fetch_member(self._own_id)))
            _expect(not lacks, f"It lacks {lacks}")
        async with self._step(
            "A message, read back", _GRANT.format(permission="Send Messages and Read Message History")
        ):
            sent = await self._send(channel)
            _expect(sent in [each async for each in channel.history(limit=20)], "It is not in the history")
        async with self._step("A public thread", _GRANT_THREADS.format(permission="Create Public Threads")):
            await self._thread(channel, discord.ChannelType.public_thread)
        thread, member = None, None
        async with self._step("A private thread", _GRANT_THREADS.format(permission="Create Private Threads")):
            thread = await self._thread(channel, discord.ChannelType.private_thread)
        async with self._step("A member to try", "Give --member the id of someone in this server."):
            member = await self._member(channel.guild, member_id)
        if thread:
            await self._in_thread(thread, member)
        if member:
            async with self._step(f"A direct message to {member.name}", f"Tell them: {OPEN_YOUR_INBOX}"):
                await self._send(await member.create_dm())

    async def _in_thread(self, thread: discord.Thread, member: discord.Member | None) -> None:
        if member:
            async with self._step(f"Adding {member.name} to it", permissions.TO_ADD_MEMBERS):
                await thread.add_user(member)
                await thread.fetch_member(member.id)
            async with self._step(f"{member.name} writing in it", "Give members Send Messages in Threads here."):
                parent = await thread.guild.fetch_channel(thread.parent_id)
                _expect(parent.permissions_for(member).send_messages_in_threads, "They may not")
        async with self._step("A picture", _GRANT.format(permission="Send Messages in Threads and Attach Files")):
            sent = await self._send(thread, file=discord.File(BytesIO(_PICTURE), "picture.png"))
            _expect(bool(sent.attachments), "Discord left it out")
        async with self._step("Buttons", _GRANT.format(permission="Send Messages in Threads")):
            view = discord.ui.View().add_item(discord.ui.Button(label="A button", disabled=True))
            _expect(bool((await self._send(thread, view=view)).components), "Discord left them out")

    async def _find(self, named: str) -> discord.TextChannel:
        number = re.fullmatch(r"(?:<#|https://\S+?/channels/\d+/)?(\d{15,20})(?:>|/\d*)?", named.strip())
        found = []
        async for listed in self._client.fetch_guilds():
            guild = await self._client.fetch_guild(listed.id)
            texts = [each for each in await guild.fetch_channels() if isinstance(each, discord.TextChannel)]
            found += [
                each for each in texts if (each.id == int(number[1]) if number else each.name == named.lstrip("#"))
            ]
        _expect(len(found) == 1, "Several channels have that name" if found else "The bot sees no such text channel")
        _expect(not found[0].is_news(), "An announcement channel has no private threads")
        return found[0]

    async def _member(self, guild: discord.Guild, member_id: int | None) -> discord.Member:
        """With nobody named, whoever runs the bot."""
        assert self._client.application
        for each in [member_id] if member_id else [*permissions.owners_of(self._client.application), guild.owner_id]:
            with suppress(discord.NotFound):
                if each and not (member := await guild.fetch_member(each)).bot:
                    return member
        raise _Failed("They are not in this server")

    async def _send(self, place: discord.abc.Messageable, **extras: Any) -> discord.Message:
        sent: discord.Message = await place.send(_TEXT, **extras)
        self._cleaning.push_async_callback(self._delete, sent)
        return sent

    async def _thread(self, channel: discord.TextChannel, kind: discord.ChannelType) -> discord.Thread:
        thread = await start_thread(channel, _NAME, kind)
        self._cleaning.push_async_callback(self._put_away, thread, channel)
        return thread

    async def _delete(self, message: discord.Message) -> None:
        async with self._step("Cleaning up", f"Delete {message.jump_url} yourself.", quietly=True):
            await message.delete()

    async def _put_away(self, thread: discord.Thread, channel: discord.TextChannel) -> None:
        """Deleting a thread takes Manage Threads, which the bot does not ask for. Its maker may archive it."""
        async with self._step("Cleaning up", f'Delete the thread "{_NAME}" yourself.', quietly=True):
            try:
                await thread.delete()
            except discord.Forbidden:
                await thread.edit(archived=True)
            async for each in channel.history(limit=20):
                if (each.type, each.author.id, each.content) == (_STARTED_A_THREAD, self._own_id, _NAME):
                    await each.delete()

    @asynccontextmanager
    async def _step(self, name: str, cure: str, *, quietly: bool = False) -> AsyncIterator[None]:
        try:
            yield
        except (discord.HTTPException, ApiError, Unreachable, _Failed) as fault:
            self.failures += 1
            print(f"FAILED  {name}: {str(fault).rstrip('.')}.\n        {cure}", flush=True)
        else:
            if not quietly:
                print(f"ok      {name}", flush=True)

    @property
    def _own_id(self) -> int:
        assert self._client.user
        return self._client.user.id


def _expect(holds: bool, otherwise: str) -> None:
    if not holds:
        raise _Failed(otherwise)
