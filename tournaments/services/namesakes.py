"""Accounts never show alike, but an event may have names of its own for its entrants, and those could."""

from hapwhite.players.models import Player
from hapwhite.players.rules.namesakes import Namesakes
from tournaments.models import Entrant, Event
from tournaments.services import bulk
from tournaments.services.entrant_names import carry_to_matches
from tournaments.services.event_lock import event_locked, note_entrants_changed


def tell_apart(event: Event, *, last: Player | None = None) -> None:
    """Under the event's lock. Whoever entered later gets the number, or else `last`."""
    renamed = _renamed(event, last)
    bulk.update_entries(renamed)
    carry_to_matches(event, renamed)


def tell_apart_after_rename(*, player_id: int) -> None:
    entries = Entrant.objects.filter(player=player_id, display_name="").select_related("event", "player")
    for entry in entries:
        if _renamed(entry.event, entry.player):
            with event_locked(entry.event):
                tell_apart(entry.event, last=entry.player)
                note_entrants_changed(entry.event)


def _renamed(event: Event, last: Player | None) -> list[Entrant]:
    entrants = event.entrants.filter(player__deleted_at=None).order_by("pk")
    if not entrants.exclude(display_name="").exists():
        return []
    rows = entrants.values_list("player", "pk", "display_name", "player__display_name", "player__username")
    namesakes, new_names = Namesakes(), {}
    for _, pk, here, own, username in sorted(rows, key=lambda row: bool(last and row[0] == last.pk)):
        wanted = here or own or username
        if (name := namesakes.claim(wanted)) != wanted:
            new_names[pk] = name
    renamed = list(entrants.in_bulk(new_names).values())
    for entrant in renamed:
        entrant.display_name = new_names[entrant.pk]
    return renamed
