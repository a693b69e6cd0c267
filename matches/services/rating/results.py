"""Which results count."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.db.models import Exists, OuterRef

from matches.models import Board, RatingProgress, RatingStep, Seat
from matches.rules.phases import Ending
from matches.services.rating.steps import mark, publish_ratings

# The match, the player, when it ended, and whether they won.
Part = tuple[UUID, int, datetime, bool]


def enter_results(progress: RatingProgress, match_ids: Sequence[UUID]) -> None:
    """Make the steps of these matches agree with how the matches stand now."""
    wanted = _rated_parts(match_ids)
    kept = {
        (step.match_id, step.player_id, step.ended_at, step.won): step
        for step in RatingStep.objects.filter(match__in=match_ids)
    }
    gone = [step for part, step in kept.items() if part not in wanted]
    new = [
        RatingStep(match_id=match_id, player_id=player_id, ended_at=ended_at, won=won)
        for match_id, player_id, ended_at, won in wanted - kept.keys()
    ]
    if gone:
        RatingStep.objects.filter(pk__in=[step.pk for step in gone]).delete()
        publish_ratings({step.player_id for step in gone})
    RatingStep.objects.bulk_create(new)
    for step in gone + new:
        mark(progress, step)


def _rated_parts(match_ids: Sequence[UUID]) -> set[Part]:
    seats = (
        Seat.objects.filter(match__in=match_ids, match__rated=True, match__winner_position__isnull=False)
        .annotate(showed_up=Exists(Board.objects.filter(seat=OuterRef("pk"))))
        .values_list(
            "match", "player", "position", "showed_up", "match__winner_position", "match__ending", "match__ended_at"
        )
    )
    parts, no_shows = set(), set()
    begun = {match_id for match_id, _, _, showed_up, *_ in seats if showed_up}
    for match_id, player_id, position, showed_up, winner, ending, ended_at in seats:
        assert ended_at, "A match with a winner has ended."
        parts.add((match_id, player_id, ended_at, position == winner))
        # A forfeit after opening a board counts, or a player who was behind could save their rating by walking away.
        walkover = ending == Ending.FORFEIT or (ending == Ending.RULING and match_id in begun)
        if walkover and position != winner and not showed_up:
            no_shows.add(match_id)
    return {part for part in parts if part[0] not in no_shows}
