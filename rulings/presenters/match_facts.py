"""A view of a match as a few named facts and a table of boards. A preview is what differs between two."""

from datetime import datetime
from typing import NamedTuple

from matches.presenters.shapes import BoardState, MatchBoard, MatchView, PieceView, SeatView
from matches.rules.deal import BOARD_NUMBERS
from matches.rules.phases import Hold, Phase
from matches.rules.walkovers import how_won
from rulings.presenters.shapes import RulingView
from rulings.presenters.wording import summary_of, time_and_penalty

Fact = str | datetime

_STAGES = {
    Phase.INVITED: "Invited",
    Phase.SOLVING: "Solving boards",
    Phase.RANKING: "Waiting for the tiles",
    Phase.DECIDING: "Choosing to proceed or concede",
    Phase.BIDDING: "Bidding",
    Phase.FINISHED: "Finished",
    Phase.CANCELLED: "Cancelled",
}
_HOLDS = {
    Hold.REVIEW: "a review is open",
    Hold.MATCH_PAUSED: "the match is paused",
    Hold.EVENT_PAUSED: "the event is paused",
    Hold.RELAY_AWAY: "the chat bot is away",
    Hold.OUT_OF_REACH: "the chat bot cannot reach a player",
}


class BoardRow(NamedTuple):
    number: int
    pieces: list[PieceView] | None
    # Each player's run at the board, or None if it is hidden.
    runs: list[tuple[str, MatchBoard | None]]


def name_in(view: MatchView, username: str) -> str:
    return next((seat["display_name"] for seat in view["players"] if seat["username"] == username), username)


def summary_by_names(ruling: RulingView, view: MatchView) -> str:
    """The API's summary has usernames, as its other fields do."""
    named = ruling.copy()
    if player := ruling.get("player"):
        named["player"] = name_in(view, player)
    if winner := ruling.get("winner"):
        named["winner"] = name_in(view, winner)
    return summary_of(ruling["kind"], named) if named != ruling else ruling["summary"]


def state_of(view: MatchView) -> dict[str, Fact]:
    """Facts that do not apply are left out."""
    held, result = " and ".join(_HOLDS[hold] for hold in view["held"]), view["result"]
    winner = name_in(view, result["winner"]) if result and result["winner"] else "Nobody"
    facts: dict[str, Fact | None] = {
        "Stage": "Waiting for both to be ready" if view["not_ready"] else _STAGES[view["phase"]],
        "Waiting for": " and ".join(name_in(view, each) for each in view["waiting_for"]),
        "Deadline": f"Stopped, as {held}" if held else view["deadline"],
        "Result": result and f"{winner} won {how_won(result['reason'], view['walkover'])}",
    }
    for seat in view["players"]:
        facts[f"Tiles of {_label(view, seat)}"] = ", ".join(map(str, seat["tiles"] or []))
    if view["rounds"]:
        facts["Points"] = ", ".join(f"{seat['display_name']} {seat['points']}" for seat in view["players"])
    return {name: fact for name, fact in facts.items() if fact}


def changes(before: MatchView, after: MatchView) -> list[tuple[str, Fact, Fact]]:
    old, new = state_of(before), state_of(after)
    old_boards, new_boards = _boards_of(before), _boards_of(after)
    rows = [(name, old.get(name, "None"), new.get(name, "None")) for name in old | new]
    rows += [(name, old_boards[name], new_boards[name]) for name in old_boards if name in new_boards]
    return [row for row in rows if row[1] != row[2]]


def board_rows(view: MatchView) -> list[BoardRow]:
    rows = []
    for number in BOARD_NUMBERS:
        runs = [(seat["username"], seat["boards"][number - 1] if seat["boards"] else None) for seat in view["players"]]
        rows.append(BoardRow(number, next((run["pieces"] for _, run in runs if run and run["pieces"]), None), runs))
    return rows


def _boards_of(view: MatchView) -> dict[str, str]:
    return {
        f"Board {board['number']} of {_label(view, seat)}": _progress(board)
        for seat in view["players"]
        for board in seat["boards"] or []
    }


def _label(view: MatchView, seat: SeatView) -> str:
    """Facts go by their names, so two players with one display name must be told apart."""
    namesakes = len({each["display_name"] for each in view["players"]}) < len(view["players"])
    return seat["username"] if namesakes else seat["display_name"]


def _progress(board: MatchBoard) -> str:
    if board["elapsed_ms"] is None:
        return "Open" if board["state"] is BoardState.OPEN else "Not opened"
    return time_and_penalty(board["elapsed_ms"], board["penalty_ms"] or 0)
