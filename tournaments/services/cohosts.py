from django.db import transaction

from hapwhite.core.refusals import BadInput
from hapwhite.players.errors import CreatorStays
from hapwhite.players.models import Committee, Player


def add_cohost(*, committee: Committee, player: Player) -> None:
    if not player.starts_events:
        raise BadInput(f'{player} is not an organizer. With "invite", they gain this event alone.', attr="username")
    committee.organizers.add(player)


@transaction.atomic
def invite_cohost(*, committee: Committee, player: Player, by: Player) -> None:
    """Someone who is no organizer gains this event alone, and can start none of their own."""
    if not player.starts_events:
        check_may_invite(committee=committee, player=player, by=by)
        player.was_cohost = True
        player.save(update_fields=["was_cohost"])
    committee.organizers.add(player)


def check_may_invite(*, committee: Committee, player: Player, by: Player) -> None:
    """Anyone can make a second account, and an organizer can take back one that has no password."""
    if by.seats.filter(match__committee=committee, match__ended_at=None).exists():
        raise BadInput("You are playing in this event, so another organizer must invite them.", attr="username")
    if not (player.has_usable_password() or player.starts_events):
        raise BadInput(f"{player} must set a password first, on the players' site.", attr="username")


def dismiss_cohost(*, committee: Committee, player: Player) -> None:
    if player == committee.creator:
        raise CreatorStays
    committee.organizers.remove(player)
