"""How results moved ratings."""

from collections.abc import Iterable
from typing import Any, TypedDict
from uuid import UUID

from django.db.models import JSONField, OuterRef, Q, QuerySet, Subquery

from hapwhite.core.models import Job
from matches.models import RatingStep
from matches.models.loaded_match import LoadedMatch
from matches.rules.skill import Skill

_RATE = "matches.rate"


class RatingChange(TypedDict):
    before: float
    after: float
    change: float


class MatchRatings(TypedDict):
    """`players` is empty if the result moved no rating, and while it is `pending`. Ask again shortly if it is."""

    pending: bool
    players: dict[str, RatingChange]


def rated_steps() -> QuerySet[RatingStep]:
    """The latest first."""
    return RatingStep.objects.filter(figures__isnull=False).order_by("-ended_at", "-match_id")


def changes_in(match_ids: Iterable[UUID]) -> dict[tuple[UUID, int], RatingChange]:
    """By match and player."""
    at = OuterRef("ended_at")
    earlier = rated_steps().filter(
        Q(ended_at__lt=at) | Q(match__lt=OuterRef("match")), player=OuterRef("player"), ended_at__lte=at
    )
    steps = rated_steps().filter(match__in=list(match_ids)).order_by()
    found = steps.values_list("match", "player", Subquery(earlier.values("figures")[:1], JSONField()), "figures")
    return {(match, player): _change(before or {}, after) for match, player, before, after in found}


def match_ratings(loaded: LoadedMatch) -> MatchRatings:
    match = loaded.match
    if not (loaded.is_rated and loaded.winner):
        return {"pending": False, "players": {}}
    changes = changes_in([match.pk])
    due = Job.objects.filter(task=_RATE, subject=str(match.pk))
    if due.exists() or (not changes and RatingStep.objects.filter(match=match).exists()):
        return {"pending": True, "players": {}}
    names = {side.seat.player_id: side.username for side in loaded.sides}
    return {"pending": False, "players": {names[player]: each for (_, player), each in sorted(changes.items())}}


def _change(old: dict[str, Any], new: dict[str, Any]) -> RatingChange:
    before, after = Skill(**old).rating, Skill(**new).rating
    return {"before": before, "after": after, "change": round(after - before, 2) + 0}
