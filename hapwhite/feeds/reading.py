from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypedDict

from hapwhite.feeds.models import Event, Feed

EVENTS_AT_ONCE = 500
# The key under which a view leaves its `Following` in the WSGI environ.
FOLLOWING = "hapwhite.following"


class FeedEvent(TypedDict):
    id: int
    type: str
    at: datetime
    data: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Following:
    """A reader whom a view has let in, and for whom the front door now waits, holding no thread or connection."""

    feed: str
    after: int
    # None for a stream, which waits for as long as the reader stays.
    wait_seconds: float | None
    player_id: int | None
    address: str
    # Asked before each delivery, for a feed that its reader can lose the right to.
    still_allowed: Callable[[], bool] | None


def events_after(feed: str, after: int) -> list[FeedEvent]:
    rows = Event.objects.filter(feed=feed, number__gt=after).order_by("number")[:EVENTS_AT_ONCE]
    return [
        {"id": number, "type": kind, "at": at, "data": data}
        for number, kind, at, data in rows.values_list("number", "type", "at", "data")
    ]


def last_event(feed: str) -> int:
    return Feed.objects.filter(pk=feed).values_list("last_event", flat=True).first() or 0
