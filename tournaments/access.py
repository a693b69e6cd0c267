"""Who may know of an event, and who may run it."""

from typing import TypeVar

from hapwhite.core.refusals import NotFound
from hapwhite.players.models import Player
from hapwhite.players.models.committee import sits_on
from tournaments.errors import NotYourEvent
from tournaments.models import Event

E = TypeVar("E", bound=Event)


def find_visible(kind: type[E], slug: str, viewer: Player | None) -> E:
    event = kind.objects.visible_to(viewer).filter(slug=slug).first()
    if not isinstance(event, kind):
        raise NotFound
    return event


def find_own(kind: type[E], slug: str, organizer: Player) -> E:
    event = find_visible(kind, slug, organizer)
    if not organizes(organizer, event):
        raise NotYourEvent
    return event


def organizes(player: Player | None, event: Event) -> bool:
    return sits_on(player, event.committee_id)
