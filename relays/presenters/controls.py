"""Buttons and menus. Each stands for a command, so that a relay can offer them without knowing the game."""

from uuid import UUID

from matches.presenters.shapes import Action, BoardState, MatchView
from matches.rules.phases import Phase
from relays.presenters.shapes import BidMenu, Button
from relays.presenters.wording import own_seat

MOST_BUTTONS = 5
CODE_LENGTH = 4

# None concedes: a slip of the thumb must not end a match.
_FOR_BOTH_PLAYERS = {Phase.INVITED: ("accept", "decline", "cancel"), Phase.DECIDING: ("proceed",)}


def code_of(game_id: UUID) -> str:
    """What follows ?in, to say which match or sprint is meant."""
    return game_id.hex[-CODE_LENGTH:]


def shared_buttons(view: MatchView) -> list[Button]:
    words = ("ready",) if view["not_ready"] else _FOR_BOTH_PLAYERS.get(view["phase"], ())
    return [{"label": word.title(), "text": f"?{word}"} for word in words]


def own_buttons(view: MatchView) -> list[Button]:
    """They tell which board a player has reached, so they go only with what is private."""
    seat = own_seat(view)
    first = {board["state"]: board["number"] for board in reversed((seat and seat["boards"]) or [])}
    if Action.GYUL in view["actions"]:
        # It names its board, so that an old button cannot close a later one.
        return [{"label": "Gyul", "text": f"?board{first[BoardState.OPEN]} gyul"}]
    if Action.OPEN_BOARD in view["actions"]:
        return [{"label": f"Board {first[BoardState.UNOPENED]}", "text": f"?board{first[BoardState.UNOPENED]}"}]
    return [button for button in shared_buttons(view) if button["text"].removeprefix("?") in view["actions"]]


def bid_menu(view: MatchView) -> BidMenu | None:
    seat, now = own_seat(view), view["round"]
    if not (seat and now and Action.BID in view["actions"]):
        return None
    return {"round": now["number"], "cards": now["cards"], "tiles": seat["tiles"] or []}
