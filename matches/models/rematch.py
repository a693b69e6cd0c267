from uuid import UUID

from django.db import models

from matches.models.match import Match, Seat


class Rematch(models.Model):
    original = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    match = models.OneToOneField(Match, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"rematch of {self.original_id}"


def end_of_series(match_id: UUID) -> tuple[UUID, UUID | None]:
    """Follows a match's rematches. Returns the last that was played out, and the one that is offered or under way."""
    players = Seat.objects.filter(match=match_id).values_list("player", flat=True)
    rematches = Rematch.objects.all() if players else Rematch.objects.none()
    for player_id in players:
        rematches = rematches.filter(match__seats__player=player_id)
    found = rematches.values_list("original", "match", "match__started_at", "match__ended_at")
    following = {row[0]: row[1:] for row in found}
    while match_id in following:
        rematch_id, started_at, ended_at = following[match_id]
        if not ended_at:
            return match_id, rematch_id
        if not started_at:
            break
        match_id = rematch_id
    return match_id, None
