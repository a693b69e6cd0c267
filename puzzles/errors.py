from hapwhite.core.refusals import BadInput, Conflict, Forbidden


class NotYourSession(Forbidden):
    code = "not_your_session"
    detail = "Only its player can change a session."


class LineSealed(Forbidden):
    code = "line_sealed"
    detail = "The best known line is hidden until the contest, or the day of the daily boards, is over."


class SessionSealed(Conflict):
    code = "session_sealed"
    detail = "These boards cannot be analyzed, played again or shared until their contest, or their day, is over."


class NothingToShare(Conflict):
    code = "nothing_to_share"
    detail = "Only a finished session of five boards can be shared."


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
    detail = "A board can be replayed, analyzed or played again once it is over."


class UnknownCell(BadInput):
    code = "unknown_cell"
    detail = "This board has no such cell."
    attr = "cell"


class StartNeeded(Conflict):
    code = "start_needed"
    detail = "Pick one of the board's starts first."


class AlreadyStarted(Conflict):
    code = "start_already_chosen"
    detail = "This board already has its start. Dye or randomize."


class NotAStart(Conflict):
    code = "not_a_start"
    detail = "Pick one of the cells in `starts`."
    attr = "cell"


class CellNotTouching(Conflict):
    code = "cell_not_touching"
    detail = "Pick an unclaimed cell that shares an edge with your area."
    attr = "cell"


class ColorNotOffered(Conflict):
    code = "color_not_offered"
    detail = "No ordinary cell of that color touches your area. Pick one of the `choices`."
    attr = "color"


class BoardOver(Conflict):
    code = "isinglass_board_over"
    detail = "This board is over."
