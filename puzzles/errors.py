"""Refusals about a session. Those about a move on a board are in `rules/errors.py`."""

from hapwhite.core.refusals import Conflict, Forbidden


class NotYourSession(Forbidden):
    code = "not_your_session"
    detail = "Only its player can change a session."


class LineSealed(Forbidden):
    code = "line_sealed"
    detail = "The best known line is hidden until the contest closes."


class TooManySessions(Conflict):
    code = "too_many_sessions"
    detail = "You have too many unfinished sessions. Finish or abandon one first."


class AlreadyAttempted(Conflict):
    code = "already_attempted"
    detail = "You have had your one attempt at these boards."


class SessionOver(Conflict):
    code = "session_over"
    detail = "This session is over. Start a new one."


class StaleMove(Conflict):
    code = "stale_move"
    detail = "The session has moved on. Read it again, and send its `move`."
    attr = "move"


class BoardInPlay(Conflict):
    code = "board_in_play"
    detail = "A board has a replay once it is over."
