from datetime import datetime
from typing import Annotated, Any, TypedDict, cast

from hapwhite.core.published import PublishedAs, Variants
from hapwhite.feeds.feed_events import RELAY_FEEDS
from hapwhite.feeds.models import Event
from hapwhite.feeds.presenters.event_shapes import shapes_by_type

EVENTS_AT_ONCE = 500


class FeedEvent(TypedDict):
    """Later releases may add types, so pass over any that you do not know."""

    id: Annotated[int, "Counts 1, 2, 3 in each feed, with no gaps. A reader who keeps the last one misses nothing."]
    type: str
    at: datetime
    data: dict[str, Any]


def events_after(feed: str, after: int) -> list[FeedEvent]:
    rows = Event.objects.filter(feed=feed, number__gt=after).order_by("number")[:EVENTS_AT_ONCE]
    relayed = feed.startswith(RELAY_FEEDS)
    return [
        cast(FeedEvent, {"id": number, "type": kind, "at": at, **(data if relayed else {"data": data})})
        for number, kind, at, data in rows.values_list("number", "type", "at", "data")
    ]


class Events(TypedDict):
    """The next events of a feed, up to 500. An event says that something happened: read the view to act on it.

    With `Accept: text/event-stream` they come as Server-Sent Events instead, each with its `id` and its JSON as `data`,
    and a comment every 10 seconds. A stream ends when the server stops, or you lose the right to it. Connect again with
    the last id. A browser's `EventSource` cannot send a token, so read a private stream with `fetch`.
    """

    results: list[Annotated[FeedEvent, PublishedAs(lambda: Variants(FeedEvent, shapes_by_type()))]]
