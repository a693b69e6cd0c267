from hapwhite.feeds.feed_events import FeedEventType


class SessionFeedEvent(FeedEventType):
    GRADED = "graded", "An Isinglass session has its score and grade."
    SESSION_ENDED = "session_ended", "A contest closed before this attempt was finished."
