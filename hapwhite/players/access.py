"""Who is an organizer, and of what."""

from django.http import HttpRequest

from hapwhite.players.models import Block, Player


def organizer_of(request: HttpRequest) -> Player:
    assert isinstance(request.user, Player)
    return request.user


def is_organizer_of(player: Player | None, committee_id: int | None) -> bool:
    """Whether this player organizes that event. A superuser organizes all."""
    if player is None or committee_id is None:
        return False
    return player.is_superuser or player.committees.filter(pk=committee_id).exists()


def commentates(player: Player | None, committee_id: int | None) -> bool:
    return player is not None and committee_id is not None and player.commentating.filter(pk=committee_id).exists()


def can_sign_in(player: Player) -> bool:
    return not (player.is_house or player.manager_id or player.deleted_at)


def has_blocked(player_id: int, other: Player) -> bool:
    """A block on a manager holds for their managed players too, or one more of those would get round it."""
    return Block.objects.filter(player_id=player_id, blocked__in=[other.pk, other.manager_id or other.pk]).exists()
