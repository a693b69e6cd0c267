"""The bot's own commands. They are about a person's account, and not about the game."""

import re
from dataclasses import dataclass

import discord

from hapwhite_client.shapes import CommandView
from hapwhite_discord import permissions
from hapwhite_discord.controls import SAY, Press
from hapwhite_discord.hearing import Said, mentioned_in, without_mentions
from hapwhite_discord.mentions import Mentions
from hapwhite_discord.people import People, printable
from hapwhite_discord.posting import Post, plain


def _declared(name: str, help_: str, /, **arguments: str) -> CommandView:
    return {
        "name": name,
        "aliases": [],
        "help": help_,
        "who": "anyone",
        "usage": " ".join([f"?{name}", *map(str.upper, arguments)]),
        "secret": False,
        "arguments": [
            {"name": key, "kind": "text", "required": False, "help": text} for key, text in arguments.items()
        ],
    }


OWN_COMMANDS = [
    _declared("link", "Carry on in a browser, as the same player"),
    _declared("rename", "Set the name that you play under", name="With none, you go by your name in Discord"),
    _declared("forget", "Remove your account"),
]
HELP = "\n".join(f"{each['usage']}: {each['help']}." for each in OWN_COMMANDS)
_COMMAND = re.compile(r"[?\uff1f] *(link|rename|forget)(?:\s+(.*))?", re.IGNORECASE | re.DOTALL)
_LINK = "This signs a browser in as you, once. Show it to nobody.\n<{url}>"
_SURE = "This removes the account, with its rating. Finished matches stay, under a made-up name. To go on, add yes."


@dataclass
class AccountCommands:
    client: discord.Client
    people: People
    mentions: Mentions

    async def answer(self, said: Said) -> tuple[Post, bool] | None:
        """The reply, and whether it is a secret. None for any other message."""
        if not (found := _COMMAND.fullmatch(without_mentions(said["text"]))):
            return None
        command, rest = found[1].lower(), printable(found[2] or "")
        if command == "link":
            url = await self.people.link(said["writer"])
            return Post(f"{said['id']}/{url}", _LINK.format(url=url)), True
        others = await self.mentions.people_in(said)
        key, person = str(said["id"]), next(iter(others), said["writer"])
        if self._names_another(said) and not (others and self._runs_the_bot(said["writer"]["id"])):
            return Post(key, "Only the bot's owner can do that for someone else."), False
        if command == "rename":
            return Post(key, f"The name is now {plain(await self.people.rename(person, rest))}."), False
        if rest.lower() == "yes":
            await self.people.remove(person)
            return Post(key, "The account is removed."), False
        # In public, whoever pressed it would remove their own account.
        is_safe = said["at_home"] and not others
        return Post(key, _SURE, controls={"Yes": Press(SAY, "", "?forget yes")} if is_safe else {}), False

    def _names_another(self, said: Said) -> bool:
        """A mention before the command may be of the bot or its role. Any after it is of whom it is for."""
        before, _, after = said["text"].replace("\uff1f", "?").partition("?")
        return "<@" in after or any(each != getattr(self.client.user, "id", None) for each in mentioned_in(before))

    def _runs_the_bot(self, person: int) -> bool:
        """A moderator does not: an account is shared by every community that has invited the bot."""
        return self.client.application is not None and person in permissions.owners_of(self.client.application)
