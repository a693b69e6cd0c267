"""The events of a tournament's or a contest's feed that are worth announcing."""

from hapwhite.feeds.presenters.feed_events import FeedEvent
from notices.presenters.notice import Notice
from tournaments.models import Event
from tournaments.presenters.news import headline, news_of


def announcement_of(feed_event: FeedEvent, event: Event) -> Notice | None:
    # A hook holds only what all events have in common.
    event = getattr(event, "tournament", event)
    lines = news_of(feed_event["type"], feed_event["data"], event)
    return Notice(headline(feed_event["data"], event), lines, event.page_path) if lines else None
