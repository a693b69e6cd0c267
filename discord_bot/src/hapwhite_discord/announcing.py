"""Posts what the host says unasked."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial

from hapwhite_client import ApiError, AsyncClient
from hapwhite_client.shapes import RelayEvent
from hapwhite_discord.controls import controls_for
from hapwhite_discord.courier import Courier, Letter
from hapwhite_discord.people import People
from hapwhite_discord.places import Places
from hapwhite_discord.posting import Post
from hapwhite_discord.queues import Queue, is_outage, through_outages
from hapwhite_discord.seats import About
from hapwhite_discord.store import Store
from hapwhite_discord.threads import EVERYONE

_WAIT_SECONDS = 25
_ENDINGS = ("finished", "cancelled")
# It comes while they are at their boards.
_NEEDS_NO_PING = ("verdict",)


async def skip_the_past(relay: AsyncClient, store: Store) -> None:
    """A bot that has lost its store does not tell every match of the past again."""
    if store.mark("events") is None:
        last = 0
        async for event in relay.chat.events(follow=False):
            last = event["id"]
        store.advance("events", last)


async def follow_feed(relay: AsyncClient, store: Store, outbox: Queue) -> None:
    """Ends only if the server refuses the relay's token."""
    while True:
        events = await through_outages(partial(_poll, relay, store.mark("events") or 0))
        if isinstance(events, ApiError):
            raise events
        for event in events:
            if event["text"]:
                outbox.add(event["id"], event["match"] or event["channel"] or event["player"], event)
            store.advance("events", event["id"])


async def _poll(relay: AsyncClient, after: int) -> list[RelayEvent] | ApiError:
    try:
        return await relay.chat.poll(after, wait=_WAIT_SECONDS)
    except ApiError as refusal:
        if refusal.status == 401:
            return refusal
        raise ConnectionError(str(refusal)) from refusal


@dataclass
class Announcing:
    relay: AsyncClient
    people: People
    places: Places
    courier: Courier
    # A match's own events come first, and make its threads.
    wait_for_lanes: Callable[[set[str]], Awaitable[None]]

    async def announce(self, event: RelayEvent) -> None:
        channel, person = _channel_of(event), self.people.id_of(event["player"] or "")
        if event["match"] and event["player"] and person:
            await self._of_match(event, About(event["match"], event["player"], channel), person)
        elif event["repeat"]:
            return
        elif channel and not event["private"]:
            await self.places.in_channel(channel, await self._post(event))
        elif person:
            await self.places.directly(person, replace(await self._post(event), pings=()), can_wait=True)

    async def _of_match(self, event: RelayEvent, about: About, person: int) -> None:
        """A match whose public thread is missing or closed to the bot is told to each player apart."""
        rooms = self.places.rooms
        if event["private"]:
            pings = [] if event["type"] in _NEEDS_NO_PING else [person]
            await self._tell(about, person, replace(await self._post(event), pings=pings))
        elif event["repeat"]:
            if not await rooms.public(about):
                await self._tell(about, person, replace(await self._post(event), pings=()))
        elif not await self.places.in_public(about, post := await self._post(event)):
            has_thread = EVERYONE in rooms.threads.of_match(about.match)
            for seat in await rooms.seats.of(about):
                if seat.person and (has_thread or seat.person == person):
                    await self._tell(about._replace(viewer=seat.username), seat.person, replace(post, pings=()))
        if event["type"] in _ENDINGS:
            await rooms.close(about.match)

    async def _tell(self, about: About, person: int, post: Post) -> None:
        if not await self.courier.send(letter := Letter(about, person, post)):
            await self.courier.keep(letter)

    async def _post(self, event: RelayEvent) -> Post:
        # The events that an earlier release wrote have no links and no mentions.
        links = event.get("links", [])
        await self.wait_for_lanes({link["match"] for link in links} - {event["match"]})
        text = self.places.with_links(event["text"] or "", links)
        pings = [person for username in event.get("mentions", []) if (person := self.people.id_of(username))]
        key = f"event/{event['id']}/{event['at']}"
        return Post(key, text, await self._picture(event), controls_for(event, event["match"]), pings)

    async def _picture(self, event: RelayEvent) -> bytes | None:
        """The text is worth posting without it."""
        if not event["image"]:
            return None
        viewer = self.relay.acting_as(event["player"]) if event["player"] else self.relay
        try:
            return await viewer.chat.picture(event["image"])
        except ApiError as refusal:
            if is_outage(refusal):
                raise
            return None


def _channel_of(event: RelayEvent) -> int | None:
    return int(event["channel"]) if event["channel"] and event["channel"].isdecimal() else None
