"""Tells where a match stands and what to type next."""

from datetime import timedelta

from hapwhite.players.rules.names import HOUSE
from matches.presenters.pictures import paths
from matches.presenters.shapes import BidView, BoardState, MatchBoard, MatchView, OpenRound
from matches.rules.phases import Ending, Phase
from matches.rules.walkovers import how_won
from relays.presenters.wording import Reply, listed, names_in, own_seat, seconds

_READY = "The boards open once both players have typed ?ready."
_CHOICE = "Type ?proceed or ?concede."


def status(view: MatchView) -> Reply:
    match view["phase"]:
        case Phase.INVITED if view["quick"]:
            return Reply(f"{''.join(names_in(view).values())} is looking for an opponent.{time_left(view)}")
        case Phase.INVITED:
            inviter, *invitee = names_in(view).values()
            return Reply(f"{inviter} invites {''.join(invitee) or 'anyone'} to play. Type ?accept.{time_left(view)}")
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
    return Reply("This match was cancelled.")


def may_begin(view: MatchView) -> str:
    if view["practice"]:
        return f"{' v '.join(names_in(view).values())}: bidding practice, with no boards."
    if view["not_ready"]:
        return f"{' v '.join(names_in(view).values())}. {_READY}"
    return f"{' and '.join(names_in(view).values())} may begin. Type ?board1 in private when ready."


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
        return f"{head} Gyul at {seconds(board['elapsed_ms'])}. The verdict is on its way."
    faults = [
        f"{kind} {listed(haps)}" for kind, haps in (("wrong", board["wrong"]), ("missed", board["missed"])) if haps
    ]
    penalty = f" + {board['penalty_ms'] / 1000:,g} s" if board["penalty_ms"] else ""
    return f"{head} {seconds(board['elapsed_ms'])}{penalty}, {'; '.join(faults) or 'all correct'}."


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
    title = f"Round {now['number']}" + " (tiebreak, from 0 points with all tiles back)" * now["tiebreak"]
    return [f"{title} offers {'card' + 's' * (len(now['cards']) > 1)} {listed(now['cards'])}.", *_hands(view)]


def _bid_form(now: OpenRound) -> str:
    return "?bid " + " ".join(f"{card}=TILE" for card in now["cards"])


def _hands(view: MatchView) -> list[str]:
    names, scored = names_in(view), bool(view["rounds"])
    return [
        f"{names[seat['username']]} has {_points(seat['points']) + ' and ' if scored else ''}"
        f"tiles {listed(seat['tiles'] or ())}."
        for seat in view["players"]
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
        late = ending and ending["reason"] is Ending.FORFEIT
        return f"The match is over, with no winner{': both players missed the deadline' if late else ''}."
    high, low = sorted((seat["points"] for seat in view["players"]), reverse=True)
    score = f", {high} to {low}" if ending["reason"] is Ending.POINTS else ""
    return f"{names_in(view)[ending['winner']]} wins {how_won(ending['reason'], view['walkover'])}{score}."


def time_left(view: MatchView) -> str:
    if view["held"]:
        return " The deadline is on hold."
    if not view["deadline"]:
        return ""
    left = max(view["deadline"] - view["server_time"], timedelta())
    for unit, length in (("days", timedelta(days=1)), ("hours", timedelta(hours=1)), ("minutes", timedelta(minutes=1))):
        if left >= 2 * length:
            return f" Time left: {left // length} {unit}."
    return f" Time left: {left.seconds} s."
