"""score = 4 * (turns left on each board, or -2 if it was botched) + 2 * (bonuses - randomizations) + clear bonuses

The labor grade follows from the score. A turn's rating is only praise.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

BOTCHED_TURNS = -2
SKILLED_FROM, EXPERT_FROM = 40, 80
CLEAR_BONUS_ABOVE = 10


class Outcome(StrEnum):
    CLEARED = "cleared"
    BOTCHED = "botched"


class Grade(StrEnum):
    BASIC = "basic"
    SKILLED = "skilled"
    EXPERT = "expert"


class Rating(StrEnum):
    GOOD = "good"
    EXCELLENT = "excellent"
    INCREDIBLE = "incredible"


_RATING_FROM_PERCENT = ((20, Rating.INCREDIBLE), (10, Rating.EXCELLENT), (5, Rating.GOOD))


@dataclass(frozen=True, slots=True)
class Tally:
    """What one board adds to the score. Its turns count only once it has an outcome."""

    turns_left: int
    outcome: Outcome | None = None
    bonuses: int = 0
    randomizations: int = 0
    clear_bonuses: int = 0

    @property
    def points(self) -> int:
        turns = {None: 0, Outcome.CLEARED: self.turns_left, Outcome.BOTCHED: BOTCHED_TURNS}[self.outcome]
        return 4 * turns + 2 * (self.bonuses - self.randomizations) + self.clear_bonuses


def score_of(tallies: Iterable[Tally]) -> int:
    return sum(tally.points for tally in tallies)


def grade_of(score: int) -> Grade:
    if score >= EXPERT_FROM:
        return Grade.EXPERT
    return Grade.SKILLED if score >= SKILLED_FROM else Grade.BASIC


def rating_of(gained: int, board_size: int) -> Rating | None:
    return next((rating for percent, rating in _RATING_FROM_PERCENT if 100 * gained >= percent * board_size), None)


def earns_clear_bonus(area_before: int, area_after: int) -> bool:
    return area_before > CLEAR_BONUS_ABOVE and area_after >= 2 * area_before
