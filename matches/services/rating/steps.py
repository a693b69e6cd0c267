"""Works out the steps in order, and copies each player's latest to the leaderboard."""

from collections.abc import Collection

from django.db.models import OuterRef, Q, QuerySet, Subquery

from hapwhite.players.models import Player
from matches.models import Rating, RatingProgress, RatingStep
from matches.rules.skill import Skill, after_match

# Matches in one transaction.
BATCH = 50


def mark(progress: RatingProgress, step: RatingStep) -> None:
    """Note that the steps from this one on are due."""
    if progress.ended_at is None or (step.ended_at, step.match_id) < (progress.ended_at, progress.match_id):
        progress.ended_at, progress.match_id = step.ended_at, step.match_id


def work_out_batch(progress: RatingProgress) -> int:
    """Returns the number of matches that it worked out."""
    if progress.ended_at is None:
        return 0
    # The plain range beside each `exclude` is what lets the database start from an index.
    same_moment = Q(ended_at=progress.ended_at)
    due = RatingStep.objects.filter(ended_at__gte=progress.ended_at).exclude(same_moment, match__lt=progress.match_id)
    past = RatingStep.objects.filter(ended_at__lte=progress.ended_at).exclude(same_moment, match__gte=progress.match_id)
    found = list(due.order_by("ended_at", "match")[: 2 * BATCH + 1])
    steps, later = found[: 2 * BATCH], found[2 * BATCH :]
    players = {step.player_id for step in steps}
    skills = {step.player_id: step.skill for step in _latest(past, players)}
    changed = _work_out(steps, skills)
    RatingStep.objects.bulk_create(changed, update_conflicts=True, unique_fields=["id"], update_fields=["figures"])
    publish_ratings(players)
    progress.ended_at, progress.match_id = (later[0].ended_at, later[0].match_id) if later else (None, None)
    return len(steps) // 2


def publish_ratings(players: Collection[int]) -> None:
    Rating.objects.filter(player__in=players).delete()
    Rating.objects.bulk_create(
        Rating(player_id=step.player_id, rating=step.skill.rating, reached_at=step.ended_at, **step.skill._asdict())
        for step in _latest(RatingStep.objects.all(), players)
    )


def _work_out(steps: list[RatingStep], skills: dict[int, Skill]) -> list[RatingStep]:
    """Returns the steps whose figures changed."""
    changed = []
    for first, second in zip(steps[::2], steps[1::2], strict=True):
        winner_first = (first, second) if first.won else (second, first)
        after = after_match(*(skills.get(step.player_id, Skill()) for step in winner_first))
        for step, skill in zip(winner_first, after, strict=True):
            skills[step.player_id] = skill
            if step.figures != skill._asdict():
                step.figures = skill._asdict()
                changed.append(step)
    return changed


def _latest(steps: QuerySet[RatingStep], players: Collection[int]) -> QuerySet[RatingStep]:
    """Each player's last step among these that has figures."""
    newest_first = steps.filter(player=OuterRef("pk"), figures__isnull=False).order_by("-ended_at", "-match")
    latest = Player.objects.filter(pk__in=players).values(step=Subquery(newest_first.values("pk")[:1]))
    return RatingStep.objects.filter(pk__in=latest)
