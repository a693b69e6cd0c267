from hapwhite.feeds.feed_events import FeedEventType


class MatchFeedEvent(FeedEventType):
    INVITED = "invited"
    STARTED = "started"
    CANCELLED = "cancelled"
    PLAYER_READY = "player_ready"
    BOTH_READY = "both_ready"
    BOARD_OPENED = "board_opened"
    VERDICT = "verdict"
    BOARD_REPLACED = "board_replaced"
    PLAYER_DONE = "player_done"
    TILES_AWARDED = "tiles_awarded"
    PROCEEDED = "proceeded"
    BID_PLACED = "bid_placed"
    ROUND_SETTLED = "round_settled"
    DEADLINE_CHANGED = "deadline_changed"
    YOUR_TURN = "your_turn"
    DEADLINE_NEAR = "deadline_near"
    REVIEW_REQUESTED = "review_requested"
    RULING = "ruling"
    FINISHED = "finished"
