"""How each game's daily attempts are found, ranked and told. Nothing else in this folder asks which game it has."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Any

from django.db.models import Q, QuerySet

from hapwhite.core import days
from puzzles.models import Session
from puzzles.rules.score import Outcome
from sprints.models import Sprint

FINISHED = "finished"


class GameName(StrEnum):
    HAP_AND_WHITE = "hap-and-white"
    ISINGLASS = "isinglass"


@dataclass(frozen=True)
class DailyGame:
    """An attempt is a row with a `player`, a `phase`, a `too_fast` and an `ended_at`."""

    title: str
    attempts: QuerySet[Any]
    day_field: str
    result_field: str
    lower_is_better: bool
    result_in_words: Callable[[int], str]
    # Whether each board of an attempt went well.
    successes: Callable[[Any], list[bool]]

    @property
    def ranking(self) -> tuple[str, ...]:
        return "-" * (not self.lower_is_better) + self.result_field, "ended_at", "id"

    def attempts_on(self, day: date) -> QuerySet[Any]:
        return self.attempts.filter(**{self.day_field: day})

    def leaders(self, day: date, *, bots: bool) -> QuerySet[Any]:
        """Those that ended before the day did, and with it the secret of its boards."""
        in_time = self.attempts_on(day).filter(phase=FINISHED, ended_at__lte=days.last_moment(day))
        listed = in_time.filter(player__is_guest=False, player__off_lists=False).exclude(
            player__manager__off_lists=True
        )
        by_a_program = Q(player__is_bot=True) | Q(too_fast=True)
        return listed.filter(by_a_program if bots else ~by_a_program)

    def rank_of(self, attempt: Any, day: date, *, bots: bool) -> int | None:
        """`bots` says whether its player is one."""
        leaders, result = self.leaders(day, bots=bots or attempt.too_fast), getattr(attempt, self.result_field)
        if not leaders.filter(pk=attempt.pk).exists():
            return None
        better = Q(**{f"{self.result_field}__{'lt' if self.lower_is_better else 'gt'}": result})
        earlier = Q(ended_at__lt=attempt.ended_at) | Q(ended_at=attempt.ended_at, id__lt=attempt.pk)
        return 1 + leaders.filter(better | (Q(**{self.result_field: result}) & earlier)).count()


def _stopwatch(ms: int) -> str:
    minutes, tenths = divmod(ms // 100, 600)
    return f"{minutes}:{tenths / 10:04.1f}"


GAMES = {
    GameName.HAP_AND_WHITE: DailyGame(
        title="Hap & White",
        attempts=Sprint.objects.defer("dealt", "seed", "best_before_ms"),
        day_field="day",
        result_field="total_ms",
        lower_is_better=True,
        result_in_words=_stopwatch,
        successes=lambda sprint: [not board.penalty_ms for board in sprint.boards.order_by("number")],
    ),
    GameName.ISINGLASS: DailyGame(
        title="Isinglass",
        attempts=Session.objects.defer("last_move"),
        day_field="board_set__day",
        result_field="score",
        lower_is_better=False,
        result_in_words=lambda score: f"{score} point{'s' * (score != 1)}",
        successes=lambda session: [board.outcome == Outcome.CLEARED for board in session.boards.order_by("number")],
    ),
}
