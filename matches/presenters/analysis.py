"""The analysis of a match that is over: where its odds came from, and what each bid and each penalty cost."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, TypedDict

from matches.errors import NoAnalysis
from matches.models.loaded_match import LoadedMatch, Side
from matches.presenters.matches import bid_views
from matches.presenters.odds import DIGITS, OTHER_ROUNDS, Odds, by_username
from matches.presenters.shapes import BidView
from matches.rules.deal import BOARD_NUMBERS
from matches.rules.perfect.mixes import TOTAL_WEIGHT
from matches.rules.perfect.odds import opening_chance
from matches.rules.tiles import earned_hands

if TYPE_CHECKING:
    from matches.rules.perfect.analysis import JudgedBid, JudgedRound


class MixedBid(TypedDict):
    bids: list[BidView]
    share: float


class BidAnalysis(TypedDict):
    """`loss` is the chance given away to the perfect mix that punishes the bid most, even if it went unpunished.

    It is 0 for a bid from any perfect mix, and in a match that is already lost. `best` is a perfect mix, and holds the
    bid if any does.
    """

    bids: list[BidView]
    loss: float
    best: list[MixedBid]


class RoundAnalysis(TypedDict):
    """`odds_offered` are the odds once the round's cards were shown."""

    number: int
    tiebreak: bool
    odds_before: Odds
    odds_offered: Odds
    odds_after: Odds
    players: dict[str, BidAnalysis]


class OddsCauses(TypedDict):
    """What moved a player's chance. Added to 0.5, they give the last odds."""

    boards: Annotated[float, "The tiles. In practice, the hand chosen."]
    cards: Annotated[float, "Which cards came up in which round."]
    own_mistakes: Annotated[float, "The sum of their losses, so it can be below -1."]
    opponents_mistakes: Annotated[float, "The sum of the opponent's losses."]
    guesses: Annotated[float, "The rest: how the two bids happened to meet."]


class PenaltyCost(TypedDict):
    """`cost` is the chance that the player would have had in addition, without this one penalty."""

    player: str
    board: int
    penalty_ms: int
    cost: float


class MatchAnalysis(TypedDict):
    opening_odds: Odds
    rounds: list[RoundAnalysis]
    causes: dict[str, OddsCauses]
    penalties: list[PenaltyCost]


def why_no_analysis(*, is_over: bool, has_odds: bool, has_tiles: bool) -> str | None:
    if not has_odds:
        return OTHER_ROUNDS
    if not is_over:
        return NoAnalysis.detail
    return None if has_tiles else "This match ended before its tiles were awarded, so there is nothing to analyze."


def analysis_of(loaded: LoadedMatch) -> MatchAnalysis:
    """It solves linear programs, so call it under no lock."""
    has_tiles = loaded.match.awarded_at is not None
    if why := why_no_analysis(is_over=loaded.is_over, has_odds=loaded.options.has_odds, has_tiles=has_tiles):
        raise NoAnalysis(why)
    from matches.rules.perfect.analysis import analyze  # Only a server that analyzes pays for NumPy and HiGHS.

    auction = loaded.auction()
    opening = by_username(loaded, opening_chance(auction.awarded, 0))
    rounds = [_round(loaded, judged) for judged in analyze(loaded.opening_auction(), auction.settled)]
    return {
        "opening_odds": opening,
        "rounds": rounds,
        "causes": {
            side.username: _causes(side.username, loaded.opponent_of(side).username, opening, rounds)
            for side in loaded.sides
        },
        "penalties": [cost for side in loaded.sides for cost in _penalties(loaded, side, opening)],
    }


def _round(loaded: LoadedMatch, judged: "JudgedRound") -> RoundAnalysis:
    cards = [each.card for each in judged.settled.by_card]
    return {
        "number": judged.settled.number,
        "tiebreak": judged.settled.tiebreak,
        "odds_before": by_username(loaded, judged.before),
        # The solver's certainty is not exact.
        "odds_offered": by_username(loaded, round(judged.offered, 2 * DIGITS)),
        "odds_after": by_username(loaded, judged.after),
        "players": {side.username: _bid(cards, judged.by_seat[side.position]) for side in loaded.sides},
    }


def _bid(cards: list[int], judged: "JudgedBid") -> BidAnalysis:
    return {
        "bids": bid_views(cards, judged.tiles),
        "loss": _tidy(judged.loss),
        "best": [{"bids": bid_views(cards, each.tiles), "share": each.weight / TOTAL_WEIGHT} for each in judged.best],
    }


def _causes(name: str, opponent: str, opening: Odds, rounds: list[RoundAnalysis]) -> OddsCauses:
    own, others = (sum(each["players"][player]["loss"] for each in rounds) for player in (name, opponent))
    from_bids = sum(each["odds_after"][name] - each["odds_offered"][name] for each in rounds)
    return {
        "boards": _tidy(opening[name] - 0.5),
        "cards": _tidy(sum(each["odds_offered"][name] - each["odds_before"][name] for each in rounds)),
        "own_mistakes": _tidy(-own),
        "opponents_mistakes": _tidy(others),
        "guesses": _tidy(from_bids + own - others),
    }


def _penalties(loaded: LoadedMatch, side: Side, opening: Odds) -> Iterator[PenaltyCost]:
    for number, spared in sorted(side.boards.items()):
        if spared.penalty_ms:
            boards = [each.boards[board] for each in loaded.sides for board in BOARD_NUMBERS]
            times = [(board.elapsed_ms if board is spared else board.total_ms) or 0 for board in boards]
            without = by_username(loaded, opening_chance(earned_hands(times, loaded.match.deal.lots), 0))
            cost = _tidy(max(0, without[side.username] - opening[side.username]))
            yield {"player": side.username, "board": number, "penalty_ms": spared.penalty_ms, "cost": cost}


def _tidy(change: float) -> float:
    # Adding 0.0 turns -0.0 into 0.0.
    return round(change, DIGITS) + 0.0
