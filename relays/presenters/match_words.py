"""What a host says of each event of a match. It is made from a view, so it holds no more than its hearer may know."""

from collections.abc import Callable, Mapping
from typing import Any, cast

from hapwhite.core.links import public_link
from hapwhite.players.rules.names import HOUSE
from matches.feed_events import MatchFeedEvent
from matches.presenters.shapes import BoardState, MatchView
from matches.rules.phases import Cancellation, Phase
from matches.rules.rulings import RulingTerms
from relays.feed_events import RelayFeedEvent
from relays.presenters import status
from relays.presenters.wording import Reply, names_in, own_seat, safe_text
from rulings.presenters.shapes import RulingView
from rulings.presenters.wording import summary_of

_LONGEST_REASON = 500
_MOVES: dict[str, str] = {
    MatchFeedEvent.PLAYER_READY: "{} is ready.",
    MatchFeedEvent.PLAYER_DONE: "{} has finished all the boards.",
    MatchFeedEvent.PROCEEDED: "{} proceeds.",
    MatchFeedEvent.BID_PLACED: "{} has bid.",
    MatchFeedEvent.REVIEW_REQUESTED: "{} asks the hosts for a review.",
}
_AFTER_THE_DEADLINE = {Phase.INVITED: "the invitation lapses", Phase.DECIDING: "you proceed"}
_CANCELLATIONS = {
    Cancellation.DECLINED: "{} declines the invitation.",
    Cancellation.WITHDRAWN: "{} withdraws the invitation.",
    Cancellation.EXPIRED: "The invitation was not answered in time.",
    Cancellation.RULING: "The organizers have cancelled this match.",
}


def words_for(kind: str, data: Mapping[str, Any], view: MatchView) -> Reply | None:
    name = names_in(view).get(data.get("player", ""))
    if kind in _MOVES:
        # The house moves at once, and that is no news.
        return None if data["player"] == HOUSE else Reply(_MOVES[kind].format(name))
    if kind == MatchFeedEvent.CANCELLED:
        return Reply(_CANCELLATIONS[data["reason"]].format(name))
    if kind == MatchFeedEvent.VERDICT:
        return _verdict(view, data["board"])
    if kind == RelayFeedEvent.HOSTS_CALLED:
        players = " v ".join(names_in(view).values())
        return Reply(f"Hosts: {name} asks for a review of {players}. Read it and rule at {public_link('/admin/')}")
    return _FROM_THE_VIEW[kind](view) if kind in _FROM_THE_VIEW else None


def ruling_words(ruling: RulingView, view: MatchView) -> Reply:
    names = names_in(view)
    terms: dict[str, Any] = {name: value for name, value in ruling.items() if name in RulingTerms.__annotations__}
    terms |= {name: names[terms[name]] for name in ("player", "winner") if terms.get(name)}
    reason = f" Reason: {safe_text(ruling['reason'], _LONGEST_REASON)}" if ruling["reason"] else ""
    return Reply(f"Ruling: {summary_of(ruling['kind'], cast(RulingTerms, terms))}{reason}")


def _verdict(view: MatchView, number: int) -> Reply | None:
    """None if a ruling has just thrown that board away."""
    seat = own_seat(view)
    board = seat["boards"][number - 1] if seat and seat["boards"] else None
    return Reply(status.board_line(board)) if board and board["state"] is BoardState.JUDGED else None


def _warning(view: MatchView) -> Reply:
    cost = _AFTER_THE_DEADLINE.get(view["phase"], "you forfeit")
    return Reply(f"Your deadline is near.{status.time_left(view)} After that, {cost}. {status.next_move(view)}")


_FROM_THE_VIEW: dict[str, Callable[[MatchView], Reply]] = {
    MatchFeedEvent.INVITED: status.status,
    MatchFeedEvent.STARTED: lambda view: Reply(status.may_begin(view) + status.time_left(view)),
    MatchFeedEvent.BOTH_READY: lambda view: Reply(status.may_begin(view) + status.time_left(view)),
    MatchFeedEvent.TILES_AWARDED: status.tiles,
    RelayFeedEvent.ROUND_OPENED: status.offer,
    MatchFeedEvent.ROUND_SETTLED: status.reveal,
    MatchFeedEvent.FINISHED: lambda view: Reply(status.result(view)),
    MatchFeedEvent.DEADLINE_CHANGED: lambda view: Reply(status.time_left(view).strip() or "The match goes on."),
    MatchFeedEvent.YOUR_TURN: lambda view: Reply(status.next_move(view) + status.time_left(view)),
    MatchFeedEvent.DEADLINE_NEAR: _warning,
}
