"""What an organizer may decide about a match. A board that replaces another comes from the seed, like the first."""

from enum import StrEnum
from typing import TypedDict

from hapwhite.core.chance import Chance
from matches.rules.deal import deal_board
from matches.rules.pieces import Layout


class RulingKind(StrEnum):
    EXTEND = "extend"
    PAUSE = "pause"
    RESUME = "resume"
    SET_TIME = "set_time"
    REPLACE_BOARD = "replace_board"
    SET_RESULT = "set_result"
    REPLAY = "replay"
    DISMISS = "dismiss"


class RulingTerms(TypedDict, total=False):
    seconds: int
    player: str
    board: int
    elapsed_ms: int
    penalty_ms: int
    old_elapsed_ms: int
    old_penalty_ms: int
    winner: str | None


def replacement_board(seed: str, number: int, replacement: int) -> Layout:
    """`replacement` counts, from 1, the times that this board has been replaced."""
    return deal_board(Chance(seed, "replacement", number, replacement))
