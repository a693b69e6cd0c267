from hapwhite.feeds.feed_events import FeedEventType


class RelayFeedEvent(FeedEventType):
    """Only on a relay's feed, beside its copies of other events."""

    ROUND_OPENED = "round_opened", "Cards are offered. Only on a relay's feed."
    HOSTS_CALLED = "hosts_called", "A review awaits the hosts of a channel. Only on a relay's feed."
    REVIEW_REASON = "review_reason", "A host is told in private why a player asks for a review."
    BOARD_SHOWN = "board_shown", "A board is shown with both players' calls and times, once the tiles are awarded."
    RESULT_POSTED = "result_posted", "A match's result is told in its channel."
    DAILY_FINISHED = "daily_finished", "One of a channel's people has finished the daily sprint in chat."
