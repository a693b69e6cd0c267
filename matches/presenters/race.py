"""Part 1 once it is public: when each player made each call, counted from their own start on that board."""

from datetime import datetime
from typing import TypedDict

from hapwhite.core import clock
from matches.errors import NoRace
from matches.models import Submission
from matches.models.loaded_match import LoadedMatch, Side
from matches.presenters.matches import boards_of
from matches.presenters.shapes import MatchBoard, PieceView
from matches.rules.haps import Hap

# By a board's id and the hap.
Stamps = dict[tuple[int, Hap], datetime]


class RaceCall(TypedDict):
    """`at_ms` counts from that player's opening until the call arrived, and is never after their Gyul.

    It is null for the house, which has a time for each board and none for a call.
    """

    hap: str
    at_ms: int | None
    correct: bool


class RaceRun(TypedDict):
    username: str
    calls: list[RaceCall]
    missed: list[str]
    elapsed_ms: int
    penalty_ms: int
    tile: int


class RaceBoard(TypedDict):
    number: int
    pieces: list[PieceView]
    runs: list[RaceRun]


class Race(TypedDict):
    boards: list[RaceBoard]


def race_of(loaded: LoadedMatch) -> Race:
    """Call it in the snapshot in which the match was read."""
    if loaded.is_practice:
        raise NoRace("Bidding practice has no boards, so it has no race.")
    if not loaded.match.awarded_at:
        raise NoRace("This match ended before its tiles were awarded, so it has no race." if loaded.is_over else None)
    made = Submission.objects.filter(board__match=loaded.match).values_list("board", "hap", "at")
    stamps = {(board_id, hap): at for board_id, hap, at in made}
    shown = [boards_of(loaded, side) for side in loaded.sides]
    return {"boards": [_board(loaded.sides, pair, stamps) for pair in zip(*shown, strict=True)]}


def _board(sides: list[Side], pair: tuple[MatchBoard, ...], stamps: Stamps) -> RaceBoard:
    runs = [_run(side, shown, stamps) for side, shown in zip(sides, pair, strict=True)]
    return {"number": pair[0]["number"], "pieces": pair[0]["pieces"] or [], "runs": runs}


def _run(side: Side, shown: MatchBoard, stamps: Stamps) -> RaceRun:
    board, wrong = side.boards[shown["number"]], shown["wrong"] or []
    elapsed_ms = board.elapsed_ms or 0
    calls: list[RaceCall] = []
    # A ruling or a relay's stamps can shorten a board's time, and no call is shown after its Gyul.
    for hap in sorted(shown["calls"], key=lambda hap: stamps[board.pk, hap]):
        at_ms = min((stamps[board.pk, hap] - board.opened_at) // clock.MILLISECOND, elapsed_ms)
        calls.append({"hap": hap, "at_ms": None if side.is_house else at_ms, "correct": hap not in wrong})
    return {
        "username": side.username,
        "calls": calls,
        "missed": shown["missed"] or [],
        "elapsed_ms": elapsed_ms,
        "penalty_ms": board.penalty_ms or 0,
        "tile": board.tile or 0,
    }
