"""One player's day: their attempts, their streaks, and results to paste into a chat."""

from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum
from typing import Annotated, Any, TypedDict
from uuid import UUID

from hapwhite.core import clock, days
from hapwhite.core.database import snapshot
from hapwhite.players.models import Player
from sprints.presenters.daily.games import FINISHED, GAMES, DailyGame, GameName
from sprints.presenters.daily.leaders import DailyResult, result_of
from sprints.rules.streaks import streaks_on


class DailyState(StrEnum):
    NOT_STARTED = "not_started"
    UNDER_WAY = "under_way"
    FINISHED = "finished"
    ABANDONED = "abandoned"


class DailyAttempt(DailyResult):
    """Your one attempt at a game's boards of that day."""

    game: GameName
    state: DailyState
    attempt: Annotated[UUID | None, "The id of the sprint or the session."]
    rank: Annotated[int | None, "In the list that it is on. A guest has none until they take a name."]
    late: Annotated[bool, "Its last move arrived after its day, when the boards were public. It has no rank."]
    too_fast: Annotated[bool, "It was faster than any person can play, and is ranked with the bots."]
    streak: Annotated[int, "The days in a row whose boards you finished, late or not. Missing a whole day ends it."]
    longest_streak: int
    share: Annotated[str | None, "The result as text for a chat. It gives nothing of the boards away."]


class Daily(TypedDict):
    """A day runs from midnight to midnight UTC."""

    date: date
    today: date
    next_at: Annotated[datetime, "When today's boards give way to tomorrow's."]
    server_time: datetime
    games: list[DailyAttempt]


_ENDINGS = {FINISHED: DailyState.FINISHED, "abandoned": DailyState.ABANDONED}


def daily_of(player: Player | None, day: date | None, *, link: str) -> Daily:
    now = clock.now()
    today = days.day_of(now)
    with snapshot():
        games = [_attempt(name, player, day or today, link) for name in GAMES]
    next_at = datetime.combine(today + timedelta(days=1), time.min, UTC)
    return {"date": day or today, "today": today, "next_at": next_at, "server_time": now, "games": games}


def _attempt(name: GameName, player: Player | None, day: date, link: str) -> DailyAttempt:
    game = GAMES[name]
    own = game.attempts.filter(player=player) if player else game.attempts.none()
    attempt = own.filter(**{game.day_field: day}).first()
    played = own.filter(phase=FINISHED, **{f"{game.day_field}__isnull": False})
    streaks = streaks_on(day, played.values_list(game.day_field, flat=True))
    finished = attempt if attempt and attempt.phase == FINISHED else None
    return {
        "game": name,
        "state": _ENDINGS.get(attempt.phase, DailyState.UNDER_WAY) if attempt else DailyState.NOT_STARTED,
        "attempt": attempt.pk if attempt else None,
        **result_of(attempt),
        "rank": game.rank_of(finished, day, bots=player.is_bot) if player and finished else None,
        "late": _is_late(finished, day) if finished else False,
        "too_fast": bool(finished and finished.too_fast),
        "streak": streaks.current,
        "longest_streak": streaks.longest,
        "share": _share(game, finished, day, streaks.current, link) if finished else None,
    }


def _is_late(attempt: Any, day: date) -> bool:
    return days.day_of(attempt.ended_at) > day


def _share(game: DailyGame, attempt: Any, day: date, streak: int, link: str) -> str:
    """No board's own time or turns, which would hint at how many haps it has, or how short a line."""
    marks = "".join("✅" if success else "❌" for success in game.successes(attempt))
    notes = [game.result_in_words(getattr(attempt, game.result_field))]
    notes += ["finished late"] * _is_late(attempt, day) + [f"{streak}-day streak"] * (streak > 1)
    return "\n".join([f"{game.title} daily, {day}", f"{marks} {', '.join(notes)}", link])
