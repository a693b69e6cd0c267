from hapwhite.feeds.feed_events import FeedEventType


class MatchFeedEvent(FeedEventType):
    INVITED = "invited", "An invitation is made."
    STARTED = "started", "The match begins."
    CANCELLED = "cancelled", "The match is called off."
    PLAYER_READY = "player_ready", "A player has said ready."
    BOTH_READY = "both_ready", "Both players are ready, so the boards can be opened."
    BOARD_OPENED = "board_opened", "A player opens a board. Only on their own feed, for their other devices."
    VERDICT = "verdict", "A board is judged. Only on its player's own feed."
    BOARD_REPLACED = "board_replaced", "The server replaces a board for both players, as an outage fell on it."
    PLAYER_DONE = "player_done", "A player has called Gyul on all eight boards."
    TILES_AWARDED = "tiles_awarded", "The times are ranked."
    PROCEEDED = "proceeded", "A player proceeds, or lets the deadline pass."
    BID_PLACED = "bid_placed", "A player has bid."
    ROUND_SETTLED = "round_settled", "Both players have bid."
    DEADLINE_CHANGED = "deadline_changed", "A hold, an extension or an outage has moved the deadline."
    YOUR_TURN = "your_turn", "The match waits for a player. Only on their own feed, and their relay's."
    DEADLINE_NEAR = (
        "deadline_near",
        "A player has a fifth of their time left, or 3 hours if that is less. Once for each deadline, and only on "
        "their own feed and their relay's.",
    )
    REVIEW_REQUESTED = "review_requested", "A player asks for a review."
    RULING = "ruling", "An organizer rules."
    FINISHED = "finished", "The match has a result."
