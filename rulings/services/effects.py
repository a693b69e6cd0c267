"""What each kind of ruling does. Each changes a locked match, and notes on the ruling what it did."""

from collections.abc import Callable
from datetime import timedelta

from hapwhite.core import jobs
from hapwhite.core.refusals import BadInput
from hapwhite.players.rules.names import username_key
from matches.errors import MatchOver, NotReady
from matches.models import Ruling
from matches.models.loaded_match import LoadedMatch, Side
from matches.rules.phases import Ending, Hold, Phase
from matches.rules.rulings import RulingKind
from matches.services import amending, timing
from matches.services.endings import finish
from matches.services.rating import RATE
from rulings.errors import AlreadyPaused, NoDeadline, NoOpenReview, NotPaused
from rulings.services.reviewing import is_under_review

CARDS_SEEN = "Both players have already seen the cards of round 1."


def extend(loaded: LoadedMatch, ruling: Ruling, *, seconds: int) -> None:
    _check_under_way(loaded)
    if timing.time_left(loaded) is None:
        raise NoDeadline
    timing.extend(loaded, timedelta(seconds=seconds))
    ruling.details = {"seconds": seconds}


def pause(loaded: LoadedMatch, ruling: Ruling) -> None:
    _check_under_way(loaded)
    if Hold.MATCH_PAUSED in loaded.match.holds:
        raise AlreadyPaused
    timing.hold(loaded, Hold.MATCH_PAUSED)


def resume(loaded: LoadedMatch, ruling: Ruling) -> None:
    _check_under_way(loaded)
    if Hold.MATCH_PAUSED not in loaded.match.holds:
        raise NotPaused
    timing.release(loaded, Hold.MATCH_PAUSED)


def set_time(loaded: LoadedMatch, ruling: Ruling, *, player: str, board: int, **times: int) -> None:
    side = _side_named(loaded, player, attr="player")
    run = amending.timed_board(loaded, side, board)
    old = {"elapsed_ms": run.elapsed_ms or 0, "penalty_ms": run.penalty_ms or 0}
    amending.set_time(loaded, side, run, **old | times)
    ruling.seat = side.seat
    ruling.details = {"board": board, **old, **times, **{f"old_{name}": value for name, value in old.items()}}


def replace_board(loaded: LoadedMatch, ruling: Ruling, *, board: int) -> None:
    if loaded.unready:
        raise NotReady("The players are not both ready, so nobody has seen a board that could be replaced.")
    if loaded.phase is Phase.BIDDING:
        ruling.not_undone.append(CARDS_SEEN)
    ruling.details = amending.replace_from_seed(loaded, board)


def set_result(loaded: LoadedMatch, ruling: Ruling, *, winner: str | None) -> None:
    side = None if winner is None else _side_named(loaded, winner, attr="winner")
    ruling.seat, ruling.details = side.seat if side else None, _old_result(loaded)
    finish(loaded, side, Ending.RULING)


def replay(loaded: LoadedMatch, ruling: Ruling) -> None:
    ruling.details = {"old_seed": loaded.match.seed, **_old_result(loaded)}
    amending.replay(loaded)
    jobs.schedule(RATE, loaded.match.id)


def dismiss(loaded: LoadedMatch, ruling: Ruling) -> None:
    if not is_under_review(loaded):
        raise NoOpenReview


EFFECTS: dict[RulingKind, Callable[..., None]] = {
    RulingKind.EXTEND: extend,
    RulingKind.PAUSE: pause,
    RulingKind.RESUME: resume,
    RulingKind.SET_TIME: set_time,
    RulingKind.REPLACE_BOARD: replace_board,
    RulingKind.SET_RESULT: set_result,
    RulingKind.REPLAY: replay,
    RulingKind.DISMISS: dismiss,
}


def _check_under_way(loaded: LoadedMatch) -> None:
    if loaded.is_over:
        raise MatchOver


def _old_result(loaded: LoadedMatch) -> dict[str, object]:
    return {"old_ending": loaded.match.ending, "old_winner_position": loaded.match.winner_position}


def _side_named(loaded: LoadedMatch, username: str, *, attr: str) -> Side:
    for side in loaded.sides:
        if username_key(side.username) == username_key(username):
            return side
    raise BadInput(f"Name one of the two players: {' or '.join(side.username for side in loaded.sides)}.", attr=attr)
