"""Changing a tournament's times, and planning the one job that keeps them."""

from collections.abc import Iterator
from datetime import datetime

from hapwhite.core import clock, jobs, outages
from matches.services.relay_presence import unheard_relay
from tournaments.errors import AlreadyStarted
from tournaments.feed_events import ScheduleFeedEvent
from tournaments.models import Tournament
from tournaments.presenters.schedules import rounds_begun
from tournaments.rules.choices import Phase
from tournaments.rules.schedule import Schedule
from tournaments.services.event_lock import note_entrants_changed
from tournaments.services.telling_entrants import proclaim

KEEP_SCHEDULE = "tournaments.keep_schedule"


def follow_change(tournament: Tournament, earlier: Schedule) -> None:
    """Under the lock, once an organizer's settings are saved."""
    schedule, now = tournament.schedule, clock.now()
    if schedule == earlier:
        return
    schedule.check(earlier, now)
    _check_rounds_ahead(tournament, earlier)
    if tournament.phase == Phase.REGISTERING and schedule.voids_check_ins(earlier, now):
        _void_check_ins(tournament)
    if schedule.starts_at != earlier.starts_at:
        tournament.start_problem = ""
    tournament.attended_until = now
    tournament.save(update_fields=["start_problem", "attended_until"])
    proclaim(tournament, ScheduleFeedEvent.SCHEDULE_CHANGED)
    plan_next_look(tournament)


def plan_next_look(tournament: Tournament) -> None:
    if moments := list(_moments_ahead(tournament)):
        jobs.schedule(KEEP_SCHEDULE, tournament.pk, at=max(min(moments), clock.now() + outages.LOOK_AGAIN))


def awaits_its_start(tournament: Tournament) -> bool:
    return bool(tournament.starts_at) and tournament.phase == Phase.REGISTERING and not tournament.start_problem


def came_after_the_start(tournament: Tournament, arrived_at: datetime) -> bool:
    """By its arrival, whether or not the start has been made yet. An outage during check-in is about to move it."""
    if tournament.phase != Phase.REGISTERING:
        return not (tournament.starts_at and arrived_at < tournament.starts_at)
    if not (tournament.starts_at and awaits_its_start(tournament) and arrived_at > tournament.starts_at):
        return False
    lost = outages.time_lost(tournament.attended_until or arrived_at, arrived_at)
    return arrived_at > tournament.starts_at + lost and not _waits_for_relay(tournament, tournament.starts_at)


def may_start_now(tournament: Tournament, watched_until: datetime) -> bool:
    """Once all that came in time has been answered, in any lane."""
    starts_at = tournament.starts_at
    if not (starts_at and awaits_its_start(tournament)):
        return False
    return outages.may_enforce(starts_at, watched_until) and not _waits_for_relay(tournament, starts_at)


def _waits_for_relay(tournament: Tournament, starts_at: datetime) -> bool:
    """A field that plays wholly through one chat relay can neither check in nor begin without it."""
    managers = tournament.entrants.filter(withdrawn=False).order_by().values_list("player__manager", flat=True)
    return unheard_relay(set(managers.distinct()[:2]), starts_at) is not None


def _moments_ahead(tournament: Tournament) -> Iterator[datetime]:
    schedule, since = tournament.schedule, tournament.attended_until or clock.now()
    moments = [*(reminder.at for reminder in schedule.reminders()), *schedule.later_rounds.values()]
    yield from (moment for moment in moments if moment > since)
    if schedule.starts_at and awaits_its_start(tournament):
        yield outages.when_to_enforce(schedule.starts_at)


def _check_rounds_ahead(tournament: Tournament, earlier: Schedule) -> None:
    begun = rounds_begun(tournament)
    for number, moment in tournament.schedule.later_rounds.items():
        if moment != earlier.later_rounds.get(number) and number in begun:
            raise AlreadyStarted(f"Round {number} has begun, so its time cannot change.", attr="round_times")


def _void_check_ins(tournament: Tournament) -> None:
    if tournament.entrants.filter(checked_in=True).update(checked_in=False):
        note_entrants_changed(tournament)
