"""Discord gives a bot 3 seconds to acknowledge a slash command or a press, and then 15 minutes to answer it."""

import asyncio
from contextlib import suppress
from dataclasses import replace

import discord

from hapwhite_discord.hearing import Said
from hapwhite_discord.posting import Post, Posted
from hapwhite_discord.store import Store


class Waiting:
    """Those that await their answer. One that expires, or is lost in a crash, is answered like a typed message."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._open: dict[int, tuple[discord.Interaction, asyncio.Task[bool]]] = {}

    def acknowledge(self, interaction: discord.Interaction) -> None:
        """In the background, for a Gyul must not wait for it."""
        self._open[interaction.id] = (interaction, asyncio.create_task(_acknowledge(interaction)))

    async def whisper(self, said: Said, post: Post) -> Posted | None:
        """Answers so that only they see it, if that can still be done. It needs no permission in the channel."""
        if interaction := await self._take(said):
            *earlier, last = replace(post, pings=()).parts()
            with suppress(discord.HTTPException):
                for part in earlier:
                    await interaction.followup.send(part, ephemeral=True, suppress_embeds=True)
                extras = post.attachments(self._store)
                sent = await interaction.followup.send(last, ephemeral=True, suppress_embeds=True, wait=True, **extras)
                # The first answer to a slash command takes the place of "thinking", and keeps that message's id.
                return Posted(said["here"], sent.edited_at or sent.created_at)
        return None

    async def finish(self, said: Said, posted: Posted | None) -> None:
        if posted and posted.channel != said["here"]:
            await self.whisper(said, Post("", f"My answer is in <#{posted.channel}>."))
        elif (interaction := await self._take(said)) and interaction.message is None:
            with suppress(discord.HTTPException):
                await interaction.delete_original_response()

    async def _take(self, said: Said) -> discord.Interaction | None:
        if said["id"] not in self._open:
            return None
        interaction, acknowledged = self._open.pop(said["id"])
        return interaction if await acknowledged else None


async def _acknowledge(interaction: discord.Interaction) -> bool:
    with suppress(discord.HTTPException, OSError):
        if interaction.message and interaction.message.flags.ephemeral:
            await interaction.response.edit_message(view=None)
        else:
            await interaction.response.defer(ephemeral=True)
        return True
    return False
