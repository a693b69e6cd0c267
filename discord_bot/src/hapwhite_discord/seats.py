"""Who plays in a match, and which of them get their secrets by direct message."""

from typing import NamedTuple

from hapwhite_client import ApiError, AsyncClient
from hapwhite_discord.people import People
from hapwhite_discord.queues import is_outage
from hapwhite_discord.store import Store

_ENDED = ("finished", "cancelled")


class About(NamedTuple):
    """A match, a player who can see it, and the channel for its threads if it has none yet."""

    match: str
    viewer: str
    channel: int | None


class Seat(NamedTuple):
    username: str
    name: str
    # Their id in Discord, if they are one of this bot's people.
    person: int | None


class Seats:
    def __init__(self, relay: AsyncClient, store: Store, people: People) -> None:
        self._relay, self._store, self._people = relay, store, people
        self._taken: dict[str, list[Seat]] = {}

    async def of(self, about: About) -> list[Seat]:
        if about.match in self._taken:
            return self._taken[about.match]
        match = await self._relay.acting_as(about.viewer).matches.get(about.match)
        seats = [
            Seat(each["username"], each["display_name"] or each["username"], self._people.id_of(each["username"]))
            for each in match["players"]
        ]
        if match["phase"] not in ("invited", *_ENDED):
            self._taken[about.match] = seats
        return seats

    async def is_ongoing(self, about: About) -> bool:
        try:
            match = await self._relay.acting_as(about.viewer).matches.get(about.match)
        except ApiError as refusal:
            if is_outage(refusal):
                raise
            return False  # The viewer's account is gone.
        return match["phase"] not in _ENDED

    def direct(self, match_id: str) -> dict[int, str]:
        """Those who have no private thread that is safe, each with the reason."""
        rows = self._store.run("SELECT person, why FROM direct_seats WHERE match = ?", match_id)
        return {row["person"]: row["why"] for row in rows}

    def make_direct(self, match_id: str, person: int, channel: int, why: str) -> None:
        """For the rest of the match: whoever could once read a thread may be able to again."""
        self._store.run("INSERT OR IGNORE INTO direct_seats VALUES (?, ?, ?, ?, 0)", match_id, person, channel, why)

    def is_playing_in(self, person: int, channel_id: int) -> bool:
        by_thread = "SELECT 1 FROM threads WHERE owner = ? AND channel = ? AND NOT over"
        directly = "SELECT 1 FROM direct_seats WHERE person = ? AND channel = ? AND NOT over"
        return any(self._store.run(each, person, channel_id) for each in (by_thread, directly))

    def leave(self, match_id: str) -> None:
        self._taken.pop(match_id, None)
        self._store.run("UPDATE direct_seats SET over = 1 WHERE match = ?", match_id)
