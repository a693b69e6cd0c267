"""Making a season, changing it, and letting events join it."""

from collections.abc import Sequence
from typing import Any

from django.db import IntegrityError, transaction

from hapwhite.core.refusals import BadInput
from hapwhite.players.access import is_organizer_of
from hapwhite.players.models import Committee, Player
from tournaments.errors import NotYourEvent, SlugTaken
from tournaments.models import Event, Season
from tournaments.rules.seasons import USUAL_POINTS
from tournaments.services.event_lock import event_locked
from tournaments.services.event_settings import apply_settings
from tournaments.services.slugs import free_slug


def create_season(
    *,
    organizer: Player,
    name: str,
    slug: str = "",
    points: Sequence[int] = USUAL_POINTS,
    best_events: int | None = None,
) -> Season:
    """The caller has checked that `organizer` may start events. With no `slug`, one is made from the name."""
    _check_points(points)
    season = Season(slug=slug or free_slug(Season, name), name=name, points=list(points), best_events=best_events)
    try:
        with transaction.atomic():
            season.committee = Committee.of(organizer)
            season.save()
    except IntegrityError:
        raise SlugTaken("Another season has that short name. Choose another.") from None
    return season


def change_season(*, season: Season, **settings: Any) -> None:
    """Takes `name`, `points` and `best_events`. The table follows at once, for past events too."""
    _check_points(settings.get("points", ()))
    Season.objects.filter(pk=season.pk).update(**settings)
    season.refresh_from_db()


def with_season(settings: dict[str, Any], *, by: Player, event: Event | None = None) -> dict[str, Any]:
    """An event's settings, with the season in place of its short name. Only the season's organizers may join it."""
    if not (slug := settings.get("season")):
        return settings | {"season": None} if "season" in settings else settings
    season = Season.objects.filter(slug=slug).first()
    if season is None:
        raise BadInput("There is no season with that short name.", attr="season")
    if not (is_organizer_of(by, season.committee_id) or (event and event.season_id == slug)):
        raise NotYourEvent("Only an organizer of that season can add an event to it.", attr="season")
    return settings | {"season": season}


def move_event(*, event: Event, season: Season | None) -> None:
    """For an organizer of both, also once the event is over."""
    with event_locked(event):
        apply_settings(event, {"season": season})


def _check_points(points: Sequence[int]) -> None:
    if list(points) != sorted(points, reverse=True):
        raise BadInput("Begin with the winner's points. No place can give more than the one above it.", attr="points")
