"""What an organizer or a commentator sees beyond the public view. They may be a player's friend, or second account.

A board's state and clock show at once. Its pieces, calls and verdict wait until they can help neither player.
"""

from matches.models.loaded_match import LoadedMatch
from matches.presenters.matches import boards_of
from matches.presenters.shapes import BoardState, MatchBoard, MatchView
from matches.rules.deal import BOARD_NUMBERS

_STEPS_TO = {state: steps for steps, state in enumerate(BoardState)}
_STEPS_IN_PART_ONE = 2 * len(BOARD_NUMBERS) * _STEPS_TO[BoardState.JUDGED]


def is_revealed(loaded: LoadedMatch, number: int) -> bool:
    return loaded.is_over or all(number in side.boards and not side.boards[number].is_open for side in loaded.sides)


def add_boards(view: MatchView, loaded: LoadedMatch) -> None:
    """The revision counts no seat's own changes, as their number tells how many haps were called."""
    view["revision"] = (view["revision"] + loaded.match.rulings.count()) * (_STEPS_IN_PART_ONE + 1)
    for seat, side in zip(view["players"], loaded.sides, strict=True):
        boards = [each if is_revealed(loaded, each["number"]) else _covered(each) for each in boards_of(loaded, side)]
        seat["boards"] = boards
        view["revision"] += sum(_STEPS_TO[board["state"]] for board in boards)


def hide_what_the_end_would_reveal(after: MatchView, before: MatchView) -> None:
    """For the preview of a ruling: a match that only seems to be over still has its secrets."""
    if before["result"] or not after["result"]:
        return
    after["seed"], after["rated"] = before["seed"], before["rated"]
    for new, old in zip(after["players"], before["players"], strict=True):
        new["boards"], new["too_fast"] = old["boards"], old["too_fast"]
        if after["result"]["winner"] not in (None, new["username"]) and _is_seen_to_be_absent(old["boards"]):
            after["rated"] = False


def _is_seen_to_be_absent(boards: list[MatchBoard] | None) -> bool:
    return boards is not None and all(board["state"] is BoardState.UNOPENED for board in boards)


def _covered(board: MatchBoard) -> MatchBoard:
    return {
        "number": board["number"],
        "state": board["state"],
        "pieces": None,
        "calls": [],
        "opened_at": board["opened_at"],
        "elapsed_ms": board["elapsed_ms"],
        "penalty_ms": None,
        "total_ms": None,
        "wrong": None,
        "missed": None,
        "tile": None,
    }
