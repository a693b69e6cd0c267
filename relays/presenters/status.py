"""Tells where a match stands and what to type next."""

from hapwhite.core.durations import about, in_seconds
from hapwhite.players.rules.names import HOUSE
from matches.presenters.cancellations import why_cancelled
from matches.presenters.pictures import paths
from matches.presenters.shapes import BidView, BoardState, MatchBoard, MatchView, OpenRound
from matches.rules.options import Options
from matches.rules.phases import OVER, Ending, Hold, Phase
from matches.rules.walkovers import how_won
from relays.presenters.terms import with_terms
from relays.presenters.wording import Reply, listed, names_in, own_seat, versus

_READY = "The boards open once both players have typed ?ready."
_INVITES = "{inviter} invites {invitee} to play. Type ?accept."
_INVITES_TO_PRACTICE = "{inviter} invites {invitee} to bidding practice, with no boards. Type ?accept."
_ON_HOLD = {
    Hold.MATCH_PAUSED: "The deadline is on hold, as the hosts have paused the match.",
    Hold.EVENT_PAUSED: "The deadline is on hold, as the tournament is paused.",
    Hold.REVIEW: "The deadline is on hold until the hosts have ruled.",
    Hold.OUT_OF_REACH: "The deadline is on hold, as a player cannot be written to in private.",
}
_CHOICE = "Type ?proceed or ?concede."


def status(view: MatchView) -> Reply:
    said = _standing(view)
    return said if view["phase"] in OVER else said._replace(text=with_terms(said.text, Options.read(view["options"])))


def _standing(view: MatchView) -> Reply:
    match view["phase"]:
        case Phase.INVITED if view["quick"]:
            return Reply(f"{''.join(names_in(view).values())} is looking for an opponent.{time_left(view)}")
        case Phase.INVITED:
            inviter, *invitee = names_in(view).values()
            invites = _INVITES_TO_PRACTICE if view["practice"] else _INVITES
            return Reply(invites.format(inviter=inviter, invitee="".join(invitee) or "anyone") + time_left(view))
        case Phase.SOLVING if view["not_ready"]:
            return Reply(f"{_READY} {waiting(view)}")
        case Phase.SOLVING | Phase.RANKING:
            return _solving(view)
        case Phase.DECIDING:
            return tiles(view)
        case Phase.BIDDING if view["round"]:
            return _bidding(view, view["round"])
        case Phase.FINISHED:
            return Reply("\n".join([*_last_round(view), result(view)]), image=_last_round_picture(view))
    return Reply(cancellation(view))


def may_begin(view: MatchView) -> str:
    """What to type first is left to `next_move`, which each player is told in private."""
    if view["practice"]:
        text = f"{versus(view)}: bidding practice, with no boards."
    elif view["not_ready"]:
        text = f"{versus(view)}. {_READY}"
    else:
        text = "{} and {} may begin. Each solves the boards in private.".format(*names_in(view).values())
    return with_terms(text, Options.read(view["options"]))


def ready(view: MatchView) -> str:
    if view["not_ready"]:
        return f"{names_in(view)[view['you'] or '']} is ready. {waiting(view)}"
    return "{} and {} may begin.".format(*names_in(view).values())


def first_move(view: MatchView) -> str:
    return "" if view["practice"] or view["not_ready"] else "Type ?board1 in private when ready."


def cancellation(view: MatchView) -> str:
    assert view["cancellation"]
    return why_cancelled(view["cancellation"], *names_in(view).values())


def tiles(view: MatchView) -> Reply:
    choice = [f"{_CHOICE} {waiting(view)}"] * (view["phase"] is Phase.DECIDING)
    return Reply("\n".join(["The tiles are awarded.", *_hands(view), *choice]), image=paths.tiles(view["id"]))


def offer(view: MatchView) -> Reply:
    assert view["round"], "Cards are on offer only in a round."
    return Reply("\n".join([*_offer(view, view["round"]), f"Bid in private.{time_left(view)}"]))


def reveal(view: MatchView) -> Reply:
    return Reply("\n".join(_last_round(view)), image=_last_round_picture(view))


def next_move(view: MatchView) -> str:
    """For a player whom the match awaits."""
    seat, now = own_seat(view), view["round"]
    assert seat
    if now:
        return f"Round {now['number']}: you have tiles {listed(seat['tiles'] or ())}. Type {_bid_form(now)}."
    if view["not_ready"]:
        return "Type ?ready."
    if view["phase"] is Phase.INVITED:
        return "Type ?accept or ?decline."
    return _CHOICE if view["phase"] is Phase.DECIDING else next_board(seat["boards"] or [])


def waiting(view: MatchView) -> str:
    # The perfect house has bid by the time anyone reads this.
    usernames = [username for username in view["waiting_for"] if username != HOUSE] or view["waiting_for"]
    awaited = " and ".join(names_in(view)[username] for username in usernames)
    return f"Waiting for {awaited}.{time_left(view)}" if awaited else f"The tiles come next.{time_left(view)}"


def next_board(boards: list[MatchBoard]) -> str:
    for board in boards:
        if board["state"] is BoardState.OPEN:
            return f"Board {board['number']} is open, and its clock is running."
    unopened = [board["number"] for board in boards if board["state"] is BoardState.UNOPENED]
    return f"Type ?board{unopened[0]} when you are ready." if unopened else "All your boards are done."


def board_line(board: MatchBoard) -> str:
    head = f"Board {board['number']}:"
    if board["state"] is BoardState.OPEN:
        return f"{head} called {listed(board['calls']) or 'nothing'} so far."
    if board["state"] is BoardState.CLOSED:
        return f"{head} Gyul at {in_seconds(board['elapsed_ms'] or 0)}. The verdict is on its way."
    return f"{head} {verdict(board)}."


def verdict(board: MatchBoard) -> str:
    """As a table's cell: 31.204 s + 400 s, missed 126."""
    faults = [
        f"{kind} {listed(haps)}" for kind, haps in (("wrong", board["wrong"]), ("missed", board["missed"])) if haps
    ]
    penalty = f" + {in_seconds(board['penalty_ms'])}" if board["penalty_ms"] else ""
    return f"{in_seconds(board['elapsed_ms'] or 0)}{penalty}, {'; '.join(faults) or 'all correct'}"


def sealed_bid(bids: list[BidView]) -> str:
    return "Your bid is sealed: " + " ".join(f"{bid['card']}={bid['tile']}" for bid in bids) + "."


def _solving(view: MatchView) -> Reply:
    seat = own_seat(view)
    if not (seat and seat["boards"]):
        return Reply(f"{' and '.join(names_in(view).values())} are in part 1, the boards. {waiting(view)}")
    lines = [board_line(board) for board in seat["boards"] if board["state"] is not BoardState.UNOPENED]
    return Reply("\n".join([*lines, next_board(seat["boards"]), waiting(view)]), private=True)


def _bidding(view: MatchView, now: OpenRound) -> Reply:
    bid = sealed_bid(now["your_bids"]) if now["your_bids"] else f"Bid in private: {_bid_form(now)}"
    lines = [*_last_round(view), *_offer(view, now), bid, waiting(view)]
    return Reply("\n".join(lines), bool(now["your_bids"]), _last_round_picture(view))


def _offer(view: MatchView, now: OpenRound) -> list[str]:
    offers = "Round {number} offers card {cards}." if len(now["cards"]) == 1 else "Round {number} offers cards {cards}."
    tiebreak = ["This is the tiebreak, from 0 points with all tiles back."] if now["tiebreak"] else []
    return [offers.format(number=now["number"], cards=listed(now["cards"])), *tiebreak, *_hands(view)]


def _bid_form(now: OpenRound) -> str:
    return "?bid " + " ".join(f"{card}=TILE" for card in now["cards"])


def _hands(view: MatchView) -> list[str]:
    has = "{name} has {points} and tiles {tiles}." if view["rounds"] else "{name} has tiles {tiles}."
    return [
        has.format(name=name, points=_points(seat["points"]), tiles=listed(seat["tiles"] or ()))
        for name, seat in zip(names_in(view).values(), view["players"], strict=True)
    ]


def _points(points: int) -> str:
    return f"{points} point{'s' * (points != 1)}"


def _last_round(view: MatchView) -> list[str]:
    return [
        f"Card {card['card']} goes to {names_in(view)[card['winner']]}, "
        f"with tile {max(card['tiles'].values())} against {min(card['tiles'].values())}."
        for settled in view["rounds"][-1:]
        for card in settled["cards"]
    ]


def _last_round_picture(view: MatchView) -> str | None:
    return paths.settled_round(view["id"], view["rounds"][-1]["number"]) if view["rounds"] else None


def result(view: MatchView) -> str:
    ending = view["result"]
    if not (ending and ending["winner"]):
        if ending and ending["reason"] is Ending.FORFEIT:
            return "The match is over, with no winner: both players missed the deadline."
        return "The match is over, with no winner."
    high, low = sorted((seat["points"] for seat in view["players"]), reverse=True)
    score = f", {high} to {low}" if ending["reason"] is Ending.POINTS else ""
    return f"{names_in(view)[ending['winner']]} wins {how_won(ending['reason'], view['walkover'])}{score}."


def time_left(view: MatchView) -> str:
    if view["held"]:
        return f" {_ON_HOLD.get(view['held'][0], 'The deadline is on hold.')}"
    return f" Time left: {about(view['deadline'] - view['server_time'])}." if view["deadline"] else ""
