"""An earlier event's entrants, as the roster of a new one."""

from collections.abc import Sequence

from hapwhite.players.models import Player
from tournaments.errors import BadRoster
from tournaments.models import Entrant, Event
from tournaments.presenters.seasons import standings_of
from tournaments.rules.rosters.reading import Roster
from tournaments.rules.rosters.rows import NO_NAMES, Row, check_skip, few, left_out


def find_earlier(slug: str, event: Event, organizer: Player) -> Event:
    """If a tournament and a contest have this short name, the one of the new event's own kind."""
    named = Event.objects.visible_to(organizer).filter(slug=slug).exclude(pk=event.pk)
    if earlier := named.filter(kind=event.kind).first() or named.first():
        return earlier
    raise BadRoster("There is no other event with that short name.", attr="entrants_from")


def roster_from(earlier: Event, event: Event, organizer: Player, skip: Sequence[int] = ()) -> Roster:
    """In the order of the season's table. Those who are not in it follow, as they were seeded before."""
    present = earlier.entrants.filter(player__deleted_at=None).select_related("player")
    entrants = list(present.order_by(*Entrant.SEED_ORDER))
    season = event.season or earlier.season
    # Seedings are as public as their event, so they must not tell of private results.
    table = standings_of(season, None if event.public else organizer) if season else []
    places = {row["username"]: place for place, row in enumerate(table)}
    stayed = [each for each in entrants if not each.withdrawn]
    stayed.sort(key=lambda each: places.get(each.player.username, len(places)))
    check_skip(skip, last=len(stayed))
    skipped = set(skip)
    kept = [(number, each) for number, each in enumerate(stayed, 1) if number not in skipped]
    if not kept:
        raise BadRoster(NO_NAMES)
    notes = [f"They are seeded by the table of {season}." if table else f"They are seeded as they were in {earlier}."]
    if gone := [each for each in entrants if each.withdrawn]:
        notes.append(f"These withdrew from {earlier} or were left out of it, and are not entered: {few(gone)}.")
    rows = [
        Row(number, each.player.username, each.display_name, seeding, made_up=False)
        for seeding, (number, each) in enumerate(kept, 1)
    ]
    return Roster(rows, notes + left_out(sorted(skipped), "as you asked"))
