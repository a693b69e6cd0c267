"""Which results count: those of rated matches, unless the loser opened no board or someone was too fast.

A loss after opening a board counts however it came, or a player who was behind could save their rating by walking away.
"""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from hapwhite.core import rows
from matches.models import RatingProgress, RatingStep
from matches.services.rating import queries
from matches.services.rating.steps import mark, publish_ratings

# The match, the player, when it ended, and whether they won.
Part = tuple[UUID, int, datetime, bool]


def enter_results(progress: RatingProgress, match_ids: Sequence[UUID]) -> None:
    """Make the steps of these matches agree with how the matches stand now."""
    wanted = _rated_parts(match_ids)
    kept = {(step.match_id, step.player_id, step.ended_at, step.won): step for step in queries.steps_of(match_ids)}
    gone = [step for part, step in kept.items() if part not in wanted]
    new = [
        RatingStep(match_id=match_id, player_id=player_id, ended_at=ended_at, won=won)
        for match_id, player_id, ended_at, won in wanted - kept.keys()
    ]
    if gone:
        RatingStep.objects.filter(pk__in=[step.pk for step in gone]).delete()
        publish_ratings({step.player_id for step in gone})
    rows.insert(*new)
    for step in gone + new:
        mark(progress, step)


def _rated_parts(match_ids: Sequence[UUID]) -> set[Part]:
    seats = list(queries.seats_in_rated_results(match_ids))
    unrated = {match.id for match, _, _, unrates in seats if unrates}
    return {
        (match.id, player_id, match.ended_at, position == match.winner_position)
        for match, player_id, position, _ in seats
        if match.ended_at and match.id not in unrated
    }
