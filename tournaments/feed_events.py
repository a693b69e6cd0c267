from hapwhite.feeds.feed_events import FeedEventType


class TournamentFeedEvent(FeedEventType):
    """On the feed of a tournament or a contest. None tells of a draft."""

    ENTRANTS_CHANGED = "entrants_changed", "The entrants change."
    SETTINGS_CHANGED = "settings_changed", "The settings change."
    TOURNAMENT_STARTED = "tournament_started", "The tournament starts."
    TOURNAMENT_PAUSED = "tournament_paused", "An organizer pauses the tournament."
    TOURNAMENT_RESUMED = "tournament_resumed", "An organizer resumes the tournament."
    ROUND_RELEASED = "round_released", "A round begins."
    MATCHES_STARTED = "matches_started", "Some of a round's matches begin."
    RESULT_RECORDED = "result_recorded", "A table's result is entered, changed or taken away."
    ROUND_COMPLETED = "round_completed", "A round's last result is in."
    TOURNAMENT_FINISHED = "tournament_finished", "The last round is complete."
    TOURNAMENT_REOPENED = "tournament_reopened", "A ruling undoes the finish."
    TOURNAMENT_CANCELLED = "tournament_cancelled", "An organizer cancels the tournament."
    CONTEST_CLOSED = "contest_closed", "The contest's standings are final."


class ScheduleFeedEvent(FeedEventType):
    """On the own feed of each entrant whom it concerns. The first four are on the tournament's feed too."""

    SCHEDULE_CHANGED = "schedule_changed", "A time has moved."
    STARTS_SOON = (
        "starts_soon",
        "The tournament starts in a day, or it or a round with a set time starts in 15 minutes. The opening of a "
        "check-in of under 30 minutes takes the place of the start's second reminder.",
    )
    CHECK_IN_OPENED = "check_in_opened", "Entrants can check in now."
    START_MISSED = "start_missed", "The tournament could not start at its time."
    PLACE_GIVEN = "place_given", "A place has come free for this entrant. Only on their own feed."
    PUT_ON_WAITING_LIST = "put_on_waiting_list", "The tournament is full. Only on the entrant's own feed."
    LEFT_OUT = "left_out", "It has started without this entrant. Only on their own feed."
