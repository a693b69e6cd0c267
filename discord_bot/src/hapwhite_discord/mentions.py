"""Turns the people whom a message mentions into players."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field

import discord

from hapwhite_discord.hearing import Said, mentioned_in, without_mentions
from hapwhite_discord.people import People, Person, person_of

_MOST = 100


@dataclass
class Mentions:
    client: discord.Client
    people: People
    # Those of the server's commands.
    words: set[str] = field(default_factory=set)

    async def people_in(self, said: Said) -> list[Person]:
        """In order, and with no bot. Discord does not name those in a slash command's text, or in a button's."""
        named = {person["id"]: person for person in said["mentions"]}
        ids = [each for each in mentioned_in(said["text"]) if each != getattr(self.client.user, "id", None)][:_MOST]
        for each in set(ids) - named.keys():
            with suppress(discord.NotFound):
                if each.bit_length() < 64 and not (user := await self.client.fetch_user(each)).bot:
                    named[each] = person_of(user)
        return [named[each] for each in ids if each in named]

    async def usernames_in(self, said: Said) -> list[str]:
        """Only a command makes accounts. Talk, or another bot's `?ban @someone`, makes none."""
        first = re.search(r"\w+", unicodedata.normalize("NFKC", without_mentions(said["text"])).lower())
        is_ours = first is not None and first[0] in self.words
        people = [each for each in await self.people_in(said) if is_ours or self.people.has_account(each["id"])]
        return [await self.people.username(person) for person in people]
