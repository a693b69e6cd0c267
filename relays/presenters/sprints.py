"""A sprint in words."""

from hapwhite.core.durations import in_seconds
from matches.presenters.shapes import BoardState
from relays.presenters.controls import code_of
from relays.presenters.shapes import Button
from relays.presenters.status import board_line, next_board
from sprints.presenters.sprints import SprintView
from sprints.rules.phases import SprintPhase

PLAY_THE_DAILY: Button = {"label": "Play the daily sprint", "text": "?daily play"}


def sprint_status(view: SprintView) -> str:
    played = [board_line(board) for board in view["boards"] if board["state"] is not BoardState.UNOPENED]
    name = "The daily sprint" if view["daily"] else "A sprint"
    return "\n".join([f"{name}: 8 boards alone, against the clock.", *played, what_is_next(view)])


def what_is_next(view: SprintView) -> str:
    if view["phase"] is SprintPhase.ABANDONED:
        return "You have given this sprint up."
    if view["total_ms"] is not None:
        return f"You finished in {in_seconds(view['total_ms'])}. Type ?sprint for new boards."
    return next_board(view["boards"])


def sprint_buttons(view: SprintView) -> list[Button]:
    """They name the sprint, so that none opens a board of a match."""
    if view["phase"] is not SprintPhase.SOLVING:
        return []
    first = {board["state"]: board["number"] for board in reversed(view["boards"])}
    here = f"?in {code_of(view['id'])}"
    if BoardState.OPEN in first:
        return [{"label": "Gyul", "text": f"{here} ?board{first[BoardState.OPEN]} gyul"}]
    return [{"label": f"Board {first[BoardState.UNOPENED]}", "text": f"{here} ?board{first[BoardState.UNOPENED]}"}]


def sprint_picture(view: SprintView, number: int) -> str:
    return f"/api/v1/sprints/{view['id']}/boards/{number}/picture.png"
