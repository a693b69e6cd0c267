from hapwhite.feeds.publishing import EventType


class SessionEvent(EventType):
    GRADED = "graded"
    SESSION_ENDED = "session_ended"
