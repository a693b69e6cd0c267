from uuid import UUID

from tournaments.models import Tournament
from tournaments.rules.choices import Phase
from tournaments.services.advancing import advance_soon
from tournaments.services.withdrawing import withdraw


def withdraw_deleted(*, match_id: UUID) -> None:
    """After a ruling. It may have reopened a tournament whose entrants have since deleted their accounts."""
    for tournament in Tournament.objects.filter(committee__matches=match_id, phase=Phase.RUNNING):
        gone = tournament.entrants.filter(withdrawn=False, player__deleted_at__isnull=False).select_related("player")
        for entrant in gone.order_by("pk"):
            withdraw(event=tournament, username=entrant.player.username, by=entrant.player)
            advance_soon(tournament)
