"""Chances of winning, as callers see them. All suppose that both players bid perfectly from here on."""

from typing import TypedDict

from matches.models.loaded_match import LoadedMatch
from matches.rules.auction import Auction, Hands
from matches.rules.perfect.odds import chance, opening_chance, tie_worth

# The table is no finer than this.
DIGITS = 3
OTHER_ROUNDS = "Odds are known only for rounds of 2, 2 and 4 cards, and this match has other rounds."
HIDDEN = "This match hides its odds until it is over."
PERFECT_PLAY = "That is if both bid perfectly. People do not, so a small chance is no reason to give up."

# By username.
Odds = dict[str, float]


class HandOdds(TypedDict):
    """The chance that these tiles beat the other 8: in a match, and once it stands at 18-18.

    Chances have three decimals, and are 0 or 1 only when the result is decided.
    """

    tiles: list[int]
    chance: float
    tiebreak_chance: float


def hand_odds(hands: Hands) -> HandOdds:
    return {
        "tiles": sorted(hands[0], reverse=True),
        "chance": rounded(opening_chance(hands, 0)),
        "tiebreak_chance": rounded(tie_worth(hands, 0)),
    }


def odds_of(loaded: LoadedMatch, auction: Auction | None) -> Odds | None:
    return by_username(loaded, chance(auction, 0)) if auction and not why_no_odds(loaded) else None


def why_no_odds(loaded: LoadedMatch) -> str | None:
    if not loaded.options.has_odds:
        return OTHER_ROUNDS
    return None if loaded.options.show_odds or loaded.is_over else HIDDEN


def by_username(loaded: LoadedMatch, first_seats_chance: float) -> Odds:
    first, second = loaded.sides
    shown = rounded(first_seats_chance)
    return {first.username: shown, second.username: round(1 - shown, DIGITS)}


def rounded(exact: float) -> float:
    """0 and 1 are kept for what is decided."""
    least = 10**-DIGITS
    return exact if exact in (0, 1) else round(min(max(exact, least), 1 - least), DIGITS)


def percent(share: float) -> str:
    """Likewise, only what is decided reads as 0% or 100%. A half goes toward 50, so two sides add up to 100."""
    if 0 < min(share, 1 - share) < 0.01:
        return f"{share:.1%}"
    lesser = (round(1000 * min(share, 1 - share)) + 5) // 10
    return f"{lesser if share < 0.5 else 100 - lesser}%"
