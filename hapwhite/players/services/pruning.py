from datetime import timedelta

from django.contrib.sessions.models import Session
from django.db.models import PROTECT, Exists, ForeignObjectRel, OuterRef, QuerySet

from hapwhite.core import clock
from hapwhite.core.pruning import delete_in_batches
from hapwhite.players.models import Player, SignInLink

IDLE_GUEST_LIFE = timedelta(days=30)


def prune() -> None:
    delete_in_batches(SignInLink.objects.filter(expires_at__lte=clock.now()))
    delete_in_batches(Session.objects.filter(expire_date__lte=clock.now()))
    delete_in_batches(_idle_guests())


def _idle_guests() -> QuerySet[Player]:
    """A guest who is part of any game stays, so that the game and its record stay whole."""
    guests = Player.objects.filter(is_guest=True, seen_at__lte=clock.now() - IDLE_GUEST_LIFE)
    for relation in Player._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel) and relation.on_delete is PROTECT:
            rows = relation.field.model._base_manager.filter(**{relation.field.name: OuterRef("pk")})
            guests = guests.filter(~Exists(rows))
    return guests
