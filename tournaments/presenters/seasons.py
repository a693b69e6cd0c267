"""A season as one viewer may see it. An event that they may not know of is neither listed nor counted."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, TypedDict

from django.db.models import F, QuerySet

from hapwhite.core.database import snapshot
from hapwhite.core.published import one_of
from hapwhite.players.models import Player
from tournaments.models import Entrant, Event, Season
from tournaments.presenters.events import organizers_of
from tournaments.presenters.places import places_in
from tournaments.rules.choices import Phase
from tournaments.rules.seasons import add_up

_PLAYER_COLUMNS = ("rank", "username", "display_name", "points")


class SeasonSummary(TypedDict):
    slug: str
    name: str
    points: Annotated[list[int], "What an event gives for each place, from the first. Later places get none."]
    best_events: Annotated[int | None, "How many of a player's events count. Null if all do."]
    created_at: datetime


class SeasonEvent(TypedDict):
    kind: Annotated[str, one_of("tournament", "contest")]
    slug: str
    name: str
    phase: Phase
    public: bool
    signup: bool
    starts_at: Annotated[datetime | None, "A tournament's set time."]
    ended_at: datetime | None


class SeasonView(SeasonSummary):
    organizers: list[str]
    events: Annotated[list[SeasonEvent], "Those that you may know of: the ended in order, and then those to come."]


class SeasonResult(TypedDict):
    kind: Annotated[str, one_of("tournament", "contest")]
    slug: str
    place: Annotated[int, "Those who went out of a bracket at one stage all have the best place among them."]
    points: int
    counts: Annotated[bool, "False if it is not among the player's `best_events`."]


class SeasonStandingsRow(TypedDict):
    rank: Annotated[int, "Equal points share a rank."]
    username: str
    display_name: str
    points: int
    events: Annotated[list[SeasonResult], "What each of the player's events gave, in the order in which they ended."]


def summary_of(season: Season) -> SeasonSummary:
    return {
        "slug": season.slug,
        "name": season.name,
        "points": season.points,
        "best_events": season.best_events,
        "created_at": season.created_at,
    }


def season_view(season: Season, viewer: Player | None) -> SeasonView:
    events = events_of(season, viewer).annotate(set_time=F("tournament__starts_at"))
    return {
        **summary_of(season),
        "organizers": organizers_of(season.committee_id),
        "events": [
            {
                "kind": each.kind,
                "slug": each.slug,
                "name": each.name,
                "phase": Phase(each.phase),
                "public": each.public,
                "signup": each.signup,
                "starts_at": each.set_time,
                "ended_at": each.ended_at,
            }
            for each in events
        ],
    }


def events_of(season: Season, viewer: Player | None) -> QuerySet[Event]:
    times = F("ended_at").asc(nulls_last=True), F("tournament__starts_at").asc(nulls_last=True)
    return Event.objects.visible_to(viewer).filter(season=season).order_by(*times, "pk")


def standings_of(season: Season, viewer: Player | None) -> list[SeasonStandingsRow]:
    with snapshot():
        return _rows(season, _counted(season, viewer))


def sheet_of(season: Season, viewer: Player | None) -> tuple[list[str], list[dict[str, object]]]:
    """The table as a spreadsheet's columns and rows, with a column for each event."""
    with snapshot():
        events = _counted(season, viewer)
        rows = _rows(season, events)
    columns = [*_PLAYER_COLUMNS, *(f"{each.kind}:{each.slug}" for each in events)]
    return columns, [
        {**dict.fromkeys(columns), **row, **{f"{it['kind']}:{it['slug']}": it["points"] for it in row["events"]}}
        for row in rows
    ]


def _counted(season: Season, viewer: Player | None) -> list[Event]:
    """Only what has finished, so that the table tells nothing of a contest's hidden scores."""
    return list(events_of(season, viewer).filter(phase=Phase.FINISHED))


def _rows(season: Season, events: Sequence[Event]) -> list[SeasonStandingsRow]:
    names = _names_of_the_listed(events)
    places = [{player: place for player, place in places_in(each).items() if player in names} for each in events]
    return [
        {
            "rank": total.rank,
            "username": names[total.player][0],
            "display_name": names[total.player][1],
            "points": total.points,
            "events": [
                {"kind": events[at].kind, "slug": events[at].slug, "place": place, "points": points, "counts": counts}
                for at, place, points, counts in total.results
            ],
        }
        for total in add_up(places, season.points, season.best_events)
    ]


def _names_of_the_listed(events: Sequence[Event]) -> dict[int, tuple[str, str]]:
    """Their accounts' own, as a name that one event gave could be someone else's in another."""
    entered = Entrant.objects.filter(event__in=events).values("player")
    players = Player.objects.filter(pk__in=entered, off_lists=False).values_list("pk", "username", "display_name")
    return {player: (username, display_name or username) for player, username, display_name in players}
