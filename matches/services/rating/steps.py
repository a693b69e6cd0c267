"""Works out the steps in order, and copies each player's latest to the leaderboard."""

from collections.abc import Collection

from hapwhite.core import rows
from matches.models import Rating, RatingProgress, RatingStep
from matches.rules.skill import OPPONENTS_NEEDED, Skill, after_match
from matches.services.rating import queries

# Matches in one transaction.
BATCH = 50

_RATING_COLUMNS = ("rating", "reached_at", "provisional", *Skill._fields)
_INTO_RATINGS = f"matches_rating (player_id, {', '.join(_RATING_COLUMNS)})"
_REPLACING = f"ON CONFLICT (player_id) DO UPDATE SET {', '.join(f'{c} = excluded.{c}' for c in _RATING_COLUMNS)}"


def mark(progress: RatingProgress, step: RatingStep) -> None:
    """Note that the steps from this one on are due."""
    if progress.ended_at is None or (step.ended_at, step.match_id) < (progress.ended_at, progress.match_id):
        progress.ended_at, progress.match_id = step.ended_at, step.match_id


def work_out_batch(progress: RatingProgress) -> int:
    """Returns the number of matches that it worked out."""
    if progress.ended_at is None:
        return 0
    found = queries.due_steps(progress, most=2 * BATCH + 1)
    steps, later = found[: 2 * BATCH], found[2 * BATCH :]
    for step in _work_out(steps, progress):
        rows.update(step, "figures", "opponents")
    publish_ratings({step.player_id for step in steps})
    progress.ended_at, progress.match_id = (later[0].ended_at, later[0].match_id) if later else (None, None)
    return len(steps) // 2


def publish_ratings(players: Collection[int]) -> None:
    latest = queries.latest_steps(players)
    ratings = [
        (step.player_id, step.skill.rating, rows.moment(step.ended_at), step.is_provisional, *step.skill)
        for step in latest
    ]
    rows.insert_values(_INTO_RATINGS, ratings, on_conflict=_REPLACING)
    if unrated := set(players) - {step.player_id for step in latest}:
        Rating.objects.filter(player__in=unrated).delete()


def _work_out(steps: list[RatingStep], progress: RatingProgress) -> list[RatingStep]:
    """Returns the steps that changed."""
    earlier = queries.latest_steps({step.player_id for step in steps}, before=progress)
    skills, met = {step.player_id: step.skill for step in earlier}, {step.player_id: step.opponents for step in earlier}
    changed = []
    for first, second in zip(steps[::2], steps[1::2], strict=True):
        winner_first = (first, second) if first.won else (second, first)
        after = after_match(*(skills.get(step.player_id, Skill()) for step in winner_first))
        for step, other, skill in zip(winner_first, reversed(winner_first), after, strict=True):
            opponents = list(dict.fromkeys([*met.get(step.player_id, []), other.player_id]))[:OPPONENTS_NEEDED]
            skills[step.player_id], met[step.player_id] = skill, opponents
            if (step.figures, step.opponents) != (skill._asdict(), opponents):
                step.figures, step.opponents = skill._asdict(), opponents
                changed.append(step)
    return changed
