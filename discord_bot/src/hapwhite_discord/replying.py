"""Where the reply to a message goes. Each way has another to fall back on, so that nothing meets silence."""

from dataclasses import dataclass, replace

from hapwhite_discord.courier import OPEN_YOUR_INBOX, Courier, Letter
from hapwhite_discord.hearing import Said
from hapwhite_discord.interactions import Waiting
from hapwhite_discord.places import Places
from hapwhite_discord.posting import Post, Posted
from hapwhite_discord.seats import About
from hapwhite_discord.threads import EVERYONE

_SENT = "I have answered in a direct message."
_NO_WAY = "I have something for you alone, and cannot send you a direct message. {cure} Then ask again."
_NO_WAY_FOR_LINK = "I cannot send you a direct message. {cure} Or use /link, whose answer only you see."


@dataclass
class Replying:
    places: Places
    courier: Courier
    waiting: Waiting

    async def openly(self, said: Said, post: Post) -> Posted | None:
        return await self.places.in_channel(said["here"], post) or await self.waiting.whisper(said, post)

    async def of_news(self, said: Said, post: Post, match_id: str | None, about: About | None) -> Posted | None:
        """The feed is about to say the same: in the match's public place, or with no match, in the channel."""
        if match_id is None:
            is_there = said["here"] == said["channel"]
            return await self.waiting.whisper(said, post) if is_there else await self.openly(said, post)
        rooms = self.places.rooms
        known = rooms.threads.of_match(match_id).get(EVERYONE)
        thread = await rooms.public(about) if about else known and known.id
        if thread == said["here"] or (about and not thread and said["channel"] is None):
            return None
        return await self.openly(said, post)

    async def to_player(self, said: Said, letter: Letter) -> Posted | None:
        """A board goes where its calls can be typed. What they asked for unseen in public is answered unseen."""
        if not (said["at_home"] or letter.post.picture) and (posted := await self.waiting.whisper(said, letter.post)):
            return posted
        if said["channel"] is None:
            await self.courier.try_again(letter.person)
            posted = await self.places.in_channel(said["here"], letter.post)
        elif posted := await self.courier.send(letter if said["at_home"] else _with_ping(letter)):
            return posted
        # At once if it can be: they could look at a board that is kept for them in a browser, with no clock running.
        if posted := posted or await self.waiting.whisper(said, letter.post):
            await self.courier.note_shown(letter, posted)
        else:
            await self.courier.keep(letter)
        return posted

    async def to_person(self, said: Said, post: Post, *, is_play: bool) -> Posted | None:
        """For someone with no seat, and so no thread. A game of their own goes where its calls can be typed."""
        if said["channel"] and not is_play and (posted := await self.waiting.whisper(said, post)):
            return posted
        return await self._directly(said, post, _NO_WAY)

    async def of_account(self, said: Said, post: Post, is_secret: bool) -> Posted | None:
        if posted := await self.waiting.whisper(said, post):
            return posted
        if is_secret:
            return await self._directly(said, post, _NO_WAY_FOR_LINK)
        return await self.places.in_channel(said["here"], post)

    async def aside(self, said: Said, text: str) -> Posted | None:
        post = Post(f"{said['id']}/aside", text, pings=[said["writer"]["id"]])
        return await self.waiting.whisper(said, post) or await self.places.in_channel(said["here"], post)

    async def _directly(self, said: Said, post: Post, if_closed: str) -> Posted | None:
        sent = await self.places.directly(said["writer"]["id"], post)
        if sent and sent.channel == said["here"]:
            return sent
        if not sent and (whispered := await self.waiting.whisper(said, post)):
            return whispered
        return await self.aside(said, _SENT if sent else if_closed.format(cure=OPEN_YOUR_INBOX))


def _with_ping(letter: Letter) -> Letter:
    return letter._replace(post=replace(letter.post, pings=[letter.person]))
