"""A player's progress at Isinglass."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, TypedDict
from uuid import UUID

from hapwhite.core import days
from hapwhite.players.models import Player
from profiles.presenters.series import Series, latest_part
from puzzles.rules.levels import BOARD_NUMBERS, Level


class SessionPoint(TypedDict):
    session: Annotated[UUID | None, "Null to anyone but its player."]
    at: datetime
    score: int
    cleared: Annotated[int, "Of its five boards."]
    turns_over_best: Annotated[float | None, "Turns played less the best known line, for each cleared board."]


class LevelProgress(TypedDict):
    """Of finished sessions that were ranked, or a past day's. The figures are those of the sessions in `scores`."""

    level: Level
    scores: Series[SessionPoint]
    boards: int
    cleared: int
    cleared_share: float
    turns_over_best: Annotated[float | None, "Turns played less the best known line, for each cleared board."]


def progress_of(player: Player, *, own: bool, before: datetime | None) -> list[LevelProgress]:
    """For each level that has been played, from the easiest."""
    points = player.isinglass_progress.exclude(day__gte=days.today()).order_by("-ended_at")
    shown = points.filter(ended_at__lt=before) if before else points
    rows = shown.values_list("ended_at", "session_id", "score", "cleared", "turns_over", named=True)
    parts = {level: latest_part(rows.filter(level=level)) for level in Level}
    return [_level(level, some, earlier, own=own) for level, (some, earlier) in parts.items() if some]


def _level(level: Level, rows: Sequence[Any], earlier: datetime | None, *, own: bool) -> LevelProgress:
    boards, cleared = len(rows) * len(BOARD_NUMBERS), sum(row.cleared for row in rows)
    return {
        "level": level,
        "scores": {"points": [_point(row, own=own) for row in rows], "earlier": earlier},
        "boards": boards,
        "cleared": cleared,
        "cleared_share": round(cleared / boards, 4),
        "turns_over_best": _for_each(sum(row.turns_over for row in rows), cleared),
    }


def _point(row: Any, *, own: bool) -> SessionPoint:
    return {
        "session": row.session_id if own else None,
        "at": row.ended_at,
        "score": row.score,
        "cleared": row.cleared,
        "turns_over_best": _for_each(row.turns_over, row.cleared),
    }


def _for_each(turns: int, boards: int) -> float | None:
    return round(turns / boards, 2) if boards else None
