"""What one viewer may see of a match. It lists what to show, so whatever is not named here stays secret.

Every answer, picture, chat reply and admin page is made from these views.
"""

from collections.abc import Iterable

from hapwhite.core import board_clock
from hapwhite.core.chance import seed_hash
from hapwhite.players.models import Player
from matches.models.loaded_match import LoadedMatch, Side
from matches.models.no_shows import open_by
from matches.presenters import shapes
from matches.presenters.boards import board_views
from matches.presenters.odds import odds_of, why_no_odds
from matches.presenters.options import MatchOptions, options_view
from matches.presenters.shapes import Action
from matches.rules.auction import Auction, SettledRound
from matches.rules.phases import UNDER_WAY, Cancellation, Ending, Hold, Phase


def view_of(loaded: LoadedMatch, viewer: Player | None) -> shapes.MatchView:
    you = loaded.side_of(viewer)
    auction = loaded.auction() if loaded.match.awarded_at else None
    # Before the head, whose `server_time` allows for a board that keeps the answer back.
    boards = {side: boards_of(loaded, side) for side in loaded.sides if auction or side is you}
    return {
        **_head(loaded, viewer),
        "players": [{**_seat(side, auction), "boards": boards.get(side)} for side in loaded.sides],
        "round": _open_round(auction, you) if auction and loaded.phase is Phase.BIDDING else None,
        "rounds": [settled_round_of(loaded, settled) for settled in auction.settled] if auction else [],
        "odds": odds_of(loaded, auction),
        "why_no_odds": why_no_odds(loaded),
    }


def summary_of(loaded: LoadedMatch, viewer: Player | None) -> shapes.MatchSummary:
    auction = loaded.auction() if loaded.match.awarded_at else None
    return {**_head(loaded, viewer), "players": [_seat(side, auction) for side in loaded.sides]}


def boards_of(loaded: LoadedMatch, side: Side) -> list[shapes.MatchBoard]:
    """A side's boards as its own player sees them."""
    if loaded.is_practice:
        return []
    return board_views(side, loaded.match.deal.boards, lambda board: board.tile)


def has_its_tiles(view: shapes.MatchView) -> bool:
    """An invitation to practice shows tiles too, but nobody holds them until it is accepted."""
    never_began = view["phase"] is Phase.INVITED or view["cancellation"] not in (None, Cancellation.RULING)
    return view["players"][0]["tiles"] is not None and not never_began


def settled_round_of(loaded: LoadedMatch, settled: SettledRound) -> shapes.SettledRoundView:
    names = [side.username for side in loaded.sides]
    return {
        "number": settled.number,
        "tiebreak": settled.tiebreak,
        "cards": [
            {"card": each.card, "tiles": dict(zip(names, each.tiles, strict=True)), "winner": names[each.winner]}
            for each in settled.by_card
        ],
    }


def bid_views(cards: Iterable[int], tiles: Iterable[int]) -> list[shapes.BidView]:
    return [{"card": card, "tile": tile} for card, tile in zip(cards, tiles, strict=True)]


def result_of(loaded: LoadedMatch) -> shapes.MatchResult | None:
    if not loaded.match.ending:
        return None
    return {"winner": loaded.winner.username if loaded.winner else None, "reason": Ending(loaded.match.ending)}


def options_of(loaded: LoadedMatch) -> MatchOptions:
    return options_view(loaded.options, with_house=any(side.is_house for side in loaded.sides))


def _head(loaded: LoadedMatch, viewer: Player | None) -> shapes.MatchHead:
    match, you, awaited = loaded.match, loaded.side_of(viewer), loaded.awaited()
    return {
        "id": match.id,
        "phase": loaded.phase,
        "you": you.username if you else None,
        "invited_by": loaded.inviter,
        "created_at": match.created_at,
        "ended_at": match.ended_at,
        "public": match.public,
        "rated": loaded.is_rated,
        "seed_chosen": match.seed_chosen,
        "boards_given": match.boards_given,
        "practice": loaded.is_practice,
        "quick": match.quick,
        "can_review": match.committee_id is not None,
        "server_time": board_clock.leaving_time(),
        "deadline": match.deadline,
        "open_by": open_by(loaded, you) if you else None,
        "held": [Hold(hold) for hold in match.holds],
        "replaced_boards": match.replaced_boards,
        "revision": _revision(loaded, you),
        "waiting_for": [side.username for side in awaited],
        "not_ready": [side.username for side in loaded.unready],
        "actions": _actions(loaded, you, you in awaited)
        if you
        else [Action.ACCEPT] * bool(viewer and loaded.awaits_anyone),
        "options": options_of(loaded),
        "result": result_of(loaded),
        "walkover": match.walkover,
        "cancellation": Cancellation(match.cancellation) if match.cancellation else None,
        "seed_hash": seed_hash(match.seed),
        "seed": match.seed if loaded.is_over or (you and match.seed_chosen) else None,
        "last_event": match.last_event,
    }


def _revision(loaded: LoadedMatch, you: Side | None) -> int:
    private = you.seat.revision if you else 0
    return loaded.match.revision + private + sum(side.renames for side in loaded.sides)


def _actions(loaded: LoadedMatch, you: Side, awaited: bool) -> list[Action]:
    if loaded.phase is Phase.INVITED:
        return [Action.ACCEPT, Action.DECLINE] if awaited else [Action.CANCEL]
    if not awaited:
        return [Action.CONCEDE] if loaded.phase in UNDER_WAY else []
    if loaded.unready:
        return [Action.READY, Action.CONCEDE]
    if loaded.phase is Phase.SOLVING:
        return [*([Action.CALL_HAP, Action.GYUL] if you.open_board else [Action.OPEN_BOARD]), Action.CONCEDE]
    return [Action.PROCEED if loaded.phase is Phase.DECIDING else Action.BID, Action.CONCEDE]


def _seat(side: Side, auction: Auction | None) -> shapes.SeatSummary:
    return {
        "username": side.username,
        "display_name": side.shown_name,
        "done": side.done,
        "tiles": sorted(auction.hands[side.position], reverse=True) if auction else side.seat.given_tiles,
        "too_fast": side.seat.too_fast,
        "points": auction.points[side.position] if auction else 0,
    }


def _open_round(auction: Auction, you: Side | None) -> shapes.OpenRound:
    bids = you.bids.get(auction.round_number) if you else None
    return {
        "number": auction.round_number,
        "tiebreak": auction.tiebreak,
        "cards": list(auction.cards),
        "your_bids": bid_views(auction.cards, (bids[card] for card in auction.cards)) if bids else None,
    }
