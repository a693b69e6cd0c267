"""Making an event, and changing its settings."""

from typing import Any

from django.db import IntegrityError, transaction

from hapwhite.core import clock
from hapwhite.core.refusals import BadInput
from hapwhite.players.errors import NotAnOrganizer
from hapwhite.players.models import Committee, Player
from tournaments.errors import AlreadyStarted, SlugTaken
from tournaments.feed_events import TournamentFeedEvent
from tournaments.models import Event, Tournament
from tournaments.rules.choices import Phase
from tournaments.rules.schedule import Schedule
from tournaments.services import places, scheduling
from tournaments.services.advancing import leave_to_caller
from tournaments.services.event_lock import announce, check_ongoing, event_locked, note_entrants_changed
from tournaments.services.format_settings import check_format_settings, drop_what_the_format_lacks

FIXED_AT_START = ("format", "third_place", "public", "starts_at", "check_in_minutes", "max_entrants")


def check_may_organize(player: Player) -> None:
    if not player.starts_events:
        raise NotAnOrganizer


def save_new_event(event: Event, *, organizer: Player, vouched: bool = False) -> None:
    """`vouched` is for a caller who has checked the right itself, as a relay does for its moderators."""
    if not vouched:
        check_may_organize(organizer)
    try:
        with transaction.atomic():
            event.kind = type(event).__name__.lower()
            event.committee = Committee.of(organizer)
            event.save()
    except IntegrityError:
        raise SlugTaken from None


@transaction.atomic
def create_tournament(*, organizer: Player, vouched: bool = False, **settings: Any) -> Tournament:
    tournament = Tournament(phase=Phase.REGISTERING, attended_until=clock.now(), **settings)
    tournament.schedule.check(Schedule(), clock.now())
    _check_round_count(tournament, drawn=0)
    check_format_settings(tournament)
    save_new_event(tournament, organizer=organizer, vouched=vouched)
    scheduling.plan_next_look(tournament)
    return tournament


def change_tournament(*, tournament: Tournament, **settings: Any) -> None:
    """A new pace or new options apply to the matches that start from now on."""
    with event_locked(tournament):
        if settings.keys() == {"season"}:
            apply_settings(tournament, settings)
            return
        check_ongoing(tournament)
        fixed = [name for name in FIXED_AT_START if name in settings and settings[name] != getattr(tournament, name)]
        if fixed and tournament.phase != Phase.REGISTERING:
            raise AlreadyStarted(f'"{fixed[0]}" cannot change once the tournament has started.', attr=fixed[0])
        drop_what_the_format_lacks(settings)
        if settings.get("starts_at", tournament.starts_at) is None:
            settings.setdefault("check_in_minutes", None)
        earlier = tournament.schedule
        apply_settings(tournament, settings)
        scheduling.follow_change(tournament, earlier)
        if places.share_out(tournament):
            note_entrants_changed(tournament)
        _check_round_count(tournament, drawn=tournament.rounds.count())
        check_format_settings(tournament)
        leave_to_caller(tournament)


def apply_settings(event: Event, settings: dict[str, Any]) -> None:
    for name, value in settings.items():
        setattr(event, name, value)
    event.save(update_fields=settings)
    announce(event, TournamentFeedEvent.SETTINGS_CHANGED)


def _check_round_count(tournament: Tournament, *, drawn: int) -> None:
    if not tournament.rules.takes_round_count:
        if tournament.round_count:
            raise BadInput("Only a Swiss tournament takes a number of rounds.", attr="round_count")
    elif (tournament.planned_rounds or 0) < drawn:
        raise BadInput(f"{drawn} rounds have been paired already, so there cannot be fewer.", attr="round_count")
