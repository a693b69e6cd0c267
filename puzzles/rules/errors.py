from hapwhite.core.refusals import BadInput, Conflict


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
