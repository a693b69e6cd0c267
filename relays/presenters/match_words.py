"""What a host says of each event of a match. It is made from a view, so it holds no more than its hearer may know."""

from collections.abc import Callable, Mapping
from datetime import timedelta
from typing import Any, cast

from hapwhite.players.rules.names import HOUSE
from matches.feed_events import MatchFeedEvent
from matches.presenters.shapes import BoardState, MatchView
from matches.rules.phases import Hold, Phase
from matches.rules.rulings import RulingTerms
from relays.feed_events import RelayFeedEvent
from relays.presenters import status
from relays.presenters.boards import both_runs
from relays.presenters.wording import Reply, names_in, own_seat, safe_text, with_page
from rulings.presenters.shapes import RulingView
from rulings.presenters.wording import summary_of

LONGEST_REASON = 500
_NEAR = timedelta(hours=1)
_MOVES: dict[str, str] = {
    MatchFeedEvent.PLAYER_READY: "{} is ready.",
    MatchFeedEvent.PLAYER_DONE: "{} has finished all the boards.",
    MatchFeedEvent.PROCEEDED: "{} proceeds.",
    MatchFeedEvent.BID_PLACED: "{} has bid.",
    MatchFeedEvent.REVIEW_REQUESTED: "{} asks the hosts for a review.",
}
_AFTER_THE_DEADLINE = {Phase.INVITED: "After that, the invitation lapses.", Phase.DECIDING: "After that, you proceed."}


def words_for(kind: str, data: Mapping[str, Any], view: MatchView) -> Reply | None:
    name = names_in(view).get(data.get("player", ""))
    if kind in _MOVES:
        # The house moves at once, and that is no news.
        return None if data["player"] == HOUSE else Reply(_MOVES[kind].format(name))
    if kind == MatchFeedEvent.VERDICT:
        return _verdict(view, data["board"])
    if kind == MatchFeedEvent.BOARD_REPLACED:
        return Reply(f"{data['reason']} Open it again with ?board{data['board']}, in private.")
    if kind == RelayFeedEvent.BOARD_SHOWN:
        return both_runs(view, data["board"])
    return _FROM_THE_VIEW[kind](view) if kind in _FROM_THE_VIEW else None


def ruling_words(ruling: RulingView, view: MatchView) -> Reply:
    reason = f" Reason: {safe_text(ruling['reason'], LONGEST_REASON)}" if ruling["reason"] else ""
    return Reply(f"Ruling: {ruling_summary(ruling, view)}{reason}")


def ruling_summary(ruling: RulingView, view: MatchView) -> str:
    names = names_in(view)
    terms: dict[str, Any] = {name: value for name, value in ruling.items() if name in RulingTerms.__annotations__}
    terms |= {name: names[terms[name]] for name in ("player", "winner") if terms.get(name)}
    return summary_of(ruling["kind"], cast(RulingTerms, terms))


def _verdict(view: MatchView, number: int) -> Reply | None:
    """None if a ruling has just thrown that board away."""
    seat = own_seat(view)
    board = seat["boards"][number - 1] if seat and seat["boards"] else None
    return Reply(status.board_line(board)) if board and board["state"] is BoardState.JUDGED else None


def _start(view: MatchView) -> Reply:
    if view["practice"] or not view["public"]:
        return Reply(status.may_begin(view))
    return Reply(with_page(status.may_begin(view), "Watch the race: {}", f"/matches/{view['id']}/race"))


def _new_deadline(view: MatchView) -> Reply | None:
    """Every restart of the server moves every deadline, which is news only where one is near.

    A ruling has just told of its own pause, and a relay would read that it is away only once it is back.
    """
    is_far = view["deadline"] and view["deadline"] - view["server_time"] > _NEAR
    if is_far or {Hold.RELAY_AWAY, Hold.MATCH_PAUSED} & set(view["held"]):
        return None
    return Reply(status.time_left(view).strip() if view["held"] else f"The match goes on.{status.time_left(view)}")


def _warning(view: MatchView) -> Reply:
    cost = _AFTER_THE_DEADLINE.get(view["phase"], "After that, you forfeit.")
    return Reply(f"Your deadline is near.{status.time_left(view)} {cost} {status.next_move(view)}")


_FROM_THE_VIEW: dict[str, Callable[[MatchView], Reply | None]] = {
    MatchFeedEvent.INVITED: status.status,
    MatchFeedEvent.STARTED: _start,
    MatchFeedEvent.BOTH_READY: lambda view: Reply(status.ready(view)),
    MatchFeedEvent.CANCELLED: lambda view: Reply(status.cancellation(view)),
    MatchFeedEvent.TILES_AWARDED: status.tiles,
    RelayFeedEvent.ROUND_OPENED: status.offer,
    MatchFeedEvent.ROUND_SETTLED: status.reveal,
    MatchFeedEvent.FINISHED: lambda view: Reply(status.result(view)),
    MatchFeedEvent.DEADLINE_CHANGED: _new_deadline,
    MatchFeedEvent.YOUR_TURN: lambda view: Reply(status.next_move(view) + status.time_left(view)),
    MatchFeedEvent.DEADLINE_NEAR: _warning,
}
