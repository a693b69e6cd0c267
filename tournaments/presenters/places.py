"""Who came where in a finished event."""

from functools import lru_cache
from uuid import UUID

from tournaments.loading import read_tournament
from tournaments.models import Contest, Event
from tournaments.presenters import contests


def places_in(event: Event) -> dict[int, int]:
    """By player id. In a contest, only those who stayed and have a score are placed. Call it inside a `snapshot`."""
    if event.kind == "tournament":
        return _in_tournament(event.pk, event.revision, event.entrants_stamp)
    rows = contests.standings_of(Contest.objects.get(pk=event.pk), None)
    ids = dict(event.entrants.values_list("player__username", "player"))
    return {ids[row["username"]]: row["rank"] for row in rows if row["score"] is not None and not row["withdrawn"]}


@lru_cache(maxsize=256)
def _in_tournament(tournament_id: int, revision: int, entrants_stamp: UUID) -> dict[int, int]:
    """The last two key the cache. It is not `Recall`, which a long season would empty of the events under way."""
    loaded = read_tournament(tournament_id)
    places = loaded.tournament.rules.places(loaded.field)
    return {loaded.entries[entrant].player_id: place for entrant, place in places.items()}
