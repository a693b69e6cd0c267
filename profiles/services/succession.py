"""A server with an organizer keeps a superuser, so that a forgotten password needs no terminal."""

from django.db.models import Q

from hapwhite.players.models import Player
from hapwhite.players.services.accounts import make_organizer

_DEMO_HOST = r"^demo-host(-[0-9]+)?$"


def lock_with_successors(superuser: Player) -> None:
    """Two who leave at once would otherwise each count on the other."""
    Player.objects.lock([superuser, *Player.objects.filter(Q(is_superuser=True) | Q(is_organizer=True))])


def pass_on_superuser() -> None:
    """If none is left, to the earliest organizer who is a person. With no such one, the next to be made gets it."""
    people = Player.objects.filter(is_organizer=True, is_bot=False, managed_players=None)
    if successor := people.exclude(username_key__regex=_DEMO_HOST).order_by("pk").first():
        make_organizer(player=successor)
