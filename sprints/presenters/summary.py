"""What a sprint that is over can teach."""

from typing import Annotated, TypedDict

from matches.rules.haps import Hap, haps_on
from matches.rules.pieces import Layout
from matches.rules.tiles import HAND_SIZE, rank_times
from sprints.loading import LoadedSprint
from sprints.models import SprintBoard
from sprints.rules.kinds import values_in
from sprints.rules.weaknesses import tally_kinds


class ExplainedCall(TypedDict):
    """`called_ms` counts from the board's start, and is null for a missed hap.

    A call is timed as it arrives, so haps that are sent only with the Gyul all get its time.

    Each attribute is in one of the lists. Those in `mixed` have two pieces alike and one odd, so the call is no hap.
    """

    hap: str
    called_ms: int | None
    same: list[str]
    different: list[str]
    mixed: list[str]


class ExplainedBoard(TypedDict):
    """`found` and `wrong` are in the order of their calls."""

    number: int
    found: list[ExplainedCall]
    missed: list[ExplainedCall]
    wrong: list[ExplainedCall]


class AgainstBest(TypedDict):
    """As if the player's best earlier sprint had been the opponent in a match. An equal time loses.

    Each list goes by board number.
    """

    tiles: list[int]
    best_total_ms: int
    best_times_ms: list[int]
    best_tiles: list[int]


class MissedKind(TypedDict):
    differing: Annotated[int, "In how many attributes these haps differ. It is a value for `train`."]
    missed: int


class SprintSummary(TypedDict):
    """`against_best` is for the sprint's own player, from their second finished sprint on."""

    boards: list[ExplainedBoard]
    missed_kinds: Annotated[list[MissedKind], "The kinds of hap that were missed, the most missed first."]
    against_best: AgainstBest | None


def summary_of(loaded: LoadedSprint, *, own: bool) -> SprintSummary:
    layouts, best_ms = loaded.sprint.layouts, loaded.sprint.best_before_ms
    closed = [board for _, board in sorted(loaded.boards.items()) if not board.is_open]
    tallies = tally_kinds((layouts[board.number - 1], dict(board.calls)) for board in closed)
    missed = sorted(((tally.missed, kind) for kind, tally in tallies.items() if tally.missed), reverse=True)
    return {
        "missed_kinds": [{"differing": kind, "missed": count} for count, kind in missed],
        "boards": [_board(board, layouts[board.number - 1]) for board in closed],
        "against_best": _against_best(loaded.times_ms, best_ms) if own and best_ms else None,
    }


def _board(board: SprintBoard, layout: Layout) -> ExplainedBoard:
    called_ms, haps = dict(board.calls), haps_on(layout)
    return {
        "number": board.number,
        "found": [_call(layout, call, ms) for call, ms in called_ms.items() if call in haps],
        "missed": [_call(layout, hap, None) for hap in haps if hap not in called_ms],
        "wrong": [_call(layout, call, ms) for call, ms in called_ms.items() if call not in haps],
    }


def _call(layout: Layout, call: Hap, called_ms: int | None) -> ExplainedCall:
    values = values_in(layout, call)
    same, mixed, different = ([name for name in values if values[name] == count] for count in (1, 2, 3))
    return {"hap": call, "called_ms": called_ms, "same": same, "different": different, "mixed": mixed}


def _against_best(times_ms: list[int], best_ms: list[int]) -> AgainstBest:
    # The best has the lower lots: a time must be beaten, not matched.
    tiles = rank_times([*best_ms, *times_ms], range(2 * HAND_SIZE))
    return {
        "tiles": tiles[HAND_SIZE:],
        "best_total_ms": sum(best_ms),
        "best_times_ms": best_ms,
        "best_tiles": tiles[:HAND_SIZE],
    }
