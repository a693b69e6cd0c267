"""Which messages are the bot's business, and what it notes of each."""

import re
import unicodedata
from dataclasses import dataclass
from typing import NotRequired, TypedDict

import discord

from hapwhite_discord import permissions
from hapwhite_discord.people import Person, person_of
from hapwhite_discord.seats import Seats
from hapwhite_discord.threads import Threads

_MENTION = re.compile(r"<@[!&]?[0-9]+>")
_PERSON = re.compile(r"<@!?([0-9]{1,20})>")
_COMMAND = re.compile(r"[\s,:]*\? *[^\W\d_]")


class Said(TypedDict):
    """A message, a slash command or a press, as it was when first seen."""

    id: int
    writer: Person
    text: str
    # Those whom it mentions, as far as Discord named them along with it.
    mentions: list[Person]
    # Where it was typed, and the community's channel that this is or lies in.
    here: int
    channel: int | None
    match: str | None
    at_home: bool
    public: bool
    moderator: bool
    edited: bool
    # What waits in the file of an earlier release lacks these.
    addressed: NotRequired[bool]
    pressed: NotRequired[bool]


def without_mentions(text: str) -> str:
    return _MENTION.sub(" ", text).strip()


def mentioned_in(text: str) -> list[int]:
    return [int(found) for found in _PERSON.findall(text)]


def is_command(text: str) -> bool:
    return bool(_COMMAND.match(unicodedata.normalize("NFKC", without_mentions(text))))


@dataclass
class Hearing:
    client: discord.Client
    threads: Threads
    seats: Seats

    def is_for_us(self, message: discord.Message) -> bool:
        """What people say elsewhere, unless it is a command or they are playing there, never leaves the bot."""
        if message.author.bot or message.is_system():
            return False
        channel, writer = message.channel, message.author.id
        if _is_direct(channel):
            return True
        if not message.content:
            return False
        is_meant = is_command(message.content) or self._names_the_bot(message)
        if thread := self.threads.get(channel.id):
            return is_meant or writer in {*self.threads.of_match(thread.match), *self.seats.direct(thread.match)}
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread) or not permissions.may_speak(channel):
            return False
        return is_meant or self.seats.is_playing_in(writer, channel.id)

    def of_message(self, message: discord.Message) -> Said:
        said = self._said(message, message.author, message.channel.id, message.content)
        said["mentions"] = [person_of(user) for user in message.mentions if not user.bot]
        if isinstance(message.author, discord.Member) and not isinstance(message.channel, discord.PartialMessageable):
            said["moderator"] = message.channel.permissions_for(message.author).manage_channels
        if said["match"] and message.author.id in self.seats.direct(said["match"]):
            said["at_home"], said["public"] = False, True
        said["edited"] = message.edited_at is not None
        said["addressed"] = _is_direct(message.channel) or self._names_the_bot(message)
        return said

    def of_interaction(self, interaction: discord.Interaction, text: str) -> Said:
        said = self._said(interaction, interaction.user, interaction.channel_id or 0, text)
        said["moderator"] = interaction.permissions.manage_channels
        said["addressed"] = said["pressed"] = True
        return said

    def _said(
        self, source: discord.Message | discord.Interaction, writer: discord.abc.User, here: int, text: str
    ) -> Said:
        thread = self.threads.get(here)
        is_direct = _is_direct(source.channel)
        at_home = is_direct or (thread is not None and thread.owner == writer.id)
        parent = thread.channel if thread else getattr(source.channel, "parent_id", here)
        return {
            "id": source.id,
            "writer": person_of(writer),
            "text": text,
            "mentions": [],
            "here": here,
            "channel": None if is_direct else parent,
            "match": thread.match if thread else None,
            "at_home": at_home,
            "public": not at_home,
            "moderator": False,
            "edited": False,
        }

    def _names_the_bot(self, message: discord.Message) -> bool:
        """Or the role that Discord made for it, which has the same name, and is often picked by mistake."""
        own_roles = {role.id for role in message.guild.me.roles if role.managed} if message.guild else set()
        by_name = self.client.user is not None and self.client.user.id in message.raw_mentions
        return by_name or not own_roles.isdisjoint(message.raw_role_mentions)


def _is_direct(channel: object) -> bool:
    """By its type. That a message has no guild may only mean that the guild is not loaded yet."""
    return getattr(channel, "type", None) is discord.ChannelType.private
