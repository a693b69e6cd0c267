"""Commentators follow an event's matches live, and can change nothing."""

from django.db import transaction

from hapwhite.core.refusals import BadInput
from hapwhite.players.models import Committee, Player
from tournaments.access import plays_in
from tournaments.services.cohosts import check_may_invite


@transaction.atomic
def add_commentator(*, committee: Committee, player: Player, by: Player) -> None:
    check_may_invite(committee=committee, player=player, by=by)
    if plays_in(player, committee.pk):
        raise BadInput(f"{player} plays in this event, and would see an opponent's boards.", attr="username")
    committee.commentators.add(player)


def remove_commentator(*, committee: Committee, player: Player) -> None:
    committee.commentators.remove(player)
