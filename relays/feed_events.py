from hapwhite.feeds.feed_events import FeedEventType


class RelayFeedEvent(FeedEventType):
    """Only on a relay's feed, beside its copies of other events."""

    ROUND_OPENED = "round_opened", "Cards are offered. Only on a relay's feed."
    HOSTS_CALLED = "hosts_called", "A review awaits the hosts of a channel. Only on a relay's feed."
