from collections.abc import Iterable

from django.db.models import F

from matches.models import Match, Seat
from tournaments.models import Entrant, Event
from tournaments.rules.choices import Phase


def carry_to_matches(event: Event, renamed: Iterable[Entrant]) -> None:
    """Under the event's lock. An entrant has one name: on the event's pages, and on those of its matches."""
    if event.phase == Phase.REGISTERING:
        return
    for entrant in renamed:
        seats = Seat.objects.filter(player=entrant.player_id, match__committee=event.committee_id)
        outdated = seats.exclude(display_name=entrant.display_name)
        if Match.objects.filter(pk__in=outdated.values("match")).update(revision=F("revision") + 1):
            outdated.update(display_name=entrant.display_name)
