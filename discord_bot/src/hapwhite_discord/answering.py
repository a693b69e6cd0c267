"""Passes on what someone said, and posts the reply. Any step may be done again after a crash."""

from dataclasses import dataclass

import discord

from hapwhite_client import ApiError, AsyncClient
from hapwhite_client.shapes import ChatAnswer
from hapwhite_discord import account_commands
from hapwhite_discord.catching_up import OLDEST_MESSAGE
from hapwhite_discord.controls import controls_for
from hapwhite_discord.courier import OPEN_YOUR_INBOX, TRY_AGAIN, Letter
from hapwhite_discord.hearing import Said, is_command, without_mentions
from hapwhite_discord.mentions import Mentions
from hapwhite_discord.people import People
from hapwhite_discord.posting import Post, Posted
from hapwhite_discord.queues import is_outage
from hapwhite_discord.replying import Replying
from hapwhite_discord.seats import About

_EDITED = "A message of yours was edited before I could read it, so nothing in it counted."
_TOO_OLD = "A message of yours waited for almost a day, so I have dropped it. Type ?status to see where you are."
_DELIVERED = "Whatever I had for you is in your direct messages."
_STILL_CLOSED = "I still cannot send you a direct message. {cure}"


@dataclass
class Answering:
    relay: AsyncClient
    people: People
    mentions: Mentions
    accounts: account_commands.AccountCommands
    replying: Replying

    async def answer(self, said: Said) -> None:
        try:
            posted = await self._answer(said)
        except ApiError as refusal:
            # Waiting out a daily cap would hold up their moves.
            if is_outage(refusal) and refusal.status != 429:
                raise
            posted = await self.replying.aside(said, refusal.detail)
        await self.replying.waiting.finish(said, posted)

    async def _answer(self, said: Said) -> Posted | None:
        if said["edited"]:
            return await self.replying.aside(said, _EDITED) if said["at_home"] or is_command(said["text"]) else None
        if discord.utils.utcnow() - discord.utils.snowflake_time(said["id"]) > OLDEST_MESSAGE:
            return await self.replying.aside(said, _TOO_OLD)
        if said["text"] == TRY_AGAIN:
            delivered = await self.replying.courier.try_again(said["writer"]["id"])
            return await self.replying.aside(
                said, _DELIVERED if delivered else _STILL_CLOSED.format(cure=OPEN_YOUR_INBOX)
            )
        if own := await self.accounts.answer(said):
            return await self.replying.of_account(said, *own)
        try:
            return await self._pass_on(said)
        except ApiError as refusal:
            if refusal.code != "not_your_player":
                raise
        # The server's operator has removed them, so they begin anew.
        await self.people.load()
        return await self._pass_on(said)

    async def _pass_on(self, said: Said) -> Posted | None:
        username = await self.people.username(said["writer"])
        answer = await self.relay.acting_as(username).chat.send(
            said["text"],
            key=str(said["id"]),
            public=said["public"],
            match=said["match"],
            channel=str(said["channel"]) if said["channel"] else None,
            mentions=await self.mentions.usernames_in(said),
            moderator=said["moderator"],
            addressed=said.get("addressed"),
            pressed=said.get("pressed"),
            sent_at=discord.utils.snowflake_time(said["id"]),
        )
        if not answer["reply"]:
            return None
        post, match = await self._post(said, answer, username), answer["match"]
        if "errors" in answer and not said["at_home"] and (posted := await self.replying.waiting.whisper(said, post)):
            return posted
        about = About(match["id"], username, said["channel"]) if match and match["you"] else None
        # A bid by menu or slash command is unseen wherever it is made, and so is its answer.
        if not answer["private"] and (said["public"] or said["at_home"]):
            if answer["announced"]:
                return await self.replying.of_news(said, post, match["id"] if match else None, about)
            return await self.replying.openly(said, post)
        if about:
            return await self.replying.to_player(said, Letter(about, said["writer"]["id"], post, answer["board"]))
        return await self.replying.to_person(said, post, is_play=not match and bool(post.picture or post.controls))

    async def _post(self, said: Said, answer: ChatAnswer, username: str) -> Post:
        # An answer that an earlier release gave is repeated as it was, with no links and no command.
        links, places = answer.get("links", []), self.replying.places
        for link in links if answer["announced"] else ():
            await places.rooms.public(About(link["match"], link["player"], said["channel"]))
        text = places.with_links(answer["reply"], links)
        if answer.get("command") == "help" and len(without_mentions(said["text"]).strip("? ").split()) <= 1:
            text = f"{text}\n{account_commands.HELP}"
        picture = await self.relay.acting_as(username).chat.picture(answer["image"]) if answer["image"] else None
        return Post(str(said["id"]), text, picture, controls_for(answer, answer["match"] and answer["match"]["id"]))
