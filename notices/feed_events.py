from hapwhite.feeds.feed_events import FeedEventType


class NoticeFeedEvent(FeedEventType):
    WEBHOOK_SWITCHED_OFF = "webhook_switched_off", "A webhook that the player added has failed for good."
