"""A session as its link shows it: the score to beat, and nothing of the boards."""

from datetime import datetime
from typing import Annotated, TypedDict, cast
from uuid import UUID

from hapwhite.players.models import Player
from hapwhite.players.presenters.accounts import Profile, profile_of
from puzzles.models import Phase, Session
from puzzles.rules.levels import Level
from puzzles.rules.outlines import Outline
from puzzles.rules.score import Grade
from puzzles.rules.tilings import Tiling


class SharedSession(TypedDict):
    id: UUID
    url: Annotated[str, "The page to send to a friend."]
    player: Profile
    level: Level
    tiling: Tiling
    outline: Outline
    score: int
    grade: Grade
    ended_at: datetime
    first_try: Annotated[bool, "False for a retry or a chosen seed, whose boards the player may have known."]
    too_fast: bool
    your_attempt: Annotated[UUID | None, "Your latest retry of all five boards, unless you abandoned it."]


def shared_view(session: Session, viewer: Player | None, *, url: str) -> SharedSession:
    """Only a finished session is ever shared."""
    variant = session.board_set.variant
    attempts = session.retries.filter(player=viewer, only_board=None).exclude(phase=Phase.ABANDONED)
    return {
        "id": session.pk,
        "url": url,
        "player": profile_of(session.player),
        "level": variant.level,
        "tiling": variant.tiling,
        "outline": variant.outline,
        "score": cast(int, session.score),
        "grade": Grade(session.grade),
        "ended_at": cast(datetime, session.ended_at),
        "first_try": not session.board_set.seed_was_given,
        "too_fast": session.too_fast,
        "your_attempt": attempts.order_by("-id").values_list("pk", flat=True).first() if viewer else None,
    }
