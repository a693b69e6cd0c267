"""What happens at a tournament's set times. The start goes by the heartbeat, so it waits while players are shut out."""

from datetime import datetime

from hapwhite.core import clock, outages
from hapwhite.core.refusals import Refusal
from tournaments.feed_events import ScheduleFeedEvent
from tournaments.models import Pairing, Tournament
from tournaments.presenters.schedules import rounds_begun
from tournaments.rules.choices import Phase
from tournaments.rules.schedule import Reminder
from tournaments.services import running
from tournaments.services.advancing import advance_soon
from tournaments.services.event_lock import event_locked
from tournaments.services.event_settings import apply_settings
from tournaments.services.scheduling import awaits_its_start, may_start_now, plan_next_look
from tournaments.services.telling_entrants import entered_players, proclaim


def keep_schedule(*, tournament_id: int) -> None:
    tournament = Tournament.objects.get(pk=tournament_id)
    with event_locked(tournament):
        if not tournament.is_ongoing:
            return
        since = tournament.attended_until or tournament.created_at
        watched = outages.watched_until()
        _give_back_lost_check_in(tournament, since, watched)
        _remind(tournament, since, watched)
        tournament.attended_until = max(since, watched)
        tournament.save(update_fields=["attended_until"])
        if may_start_now(tournament, watched):
            _start(tournament)
        advance_soon(tournament)
        plan_next_look(tournament)


def _give_back_lost_check_in(tournament: Tournament, since: datetime, until: datetime) -> None:
    opens_at = tournament.schedule.check_in_opens_at
    if not (opens_at and tournament.starts_at and awaits_its_start(tournament)):
        return
    if lost := outages.time_lost(max(opens_at, since), until):
        apply_settings(tournament, {"starts_at": tournament.starts_at + lost})
        proclaim(tournament, ScheduleFeedEvent.SCHEDULE_CHANGED)


def _remind(tournament: Tournament, since: datetime, until: datetime) -> None:
    """Of several that have come due for one round, as in an outage, only the last is sent."""
    due = {each.round: each for each in sorted(tournament.schedule.reminders()) if since < each.at <= until}
    for number, reminder in due.items():
        starts_at = tournament.schedule.times[number]
        if starts_at > clock.now() and (players := _concerned(tournament, reminder)):
            kind = ScheduleFeedEvent.CHECK_IN_OPENED if reminder.opens_check_in else ScheduleFeedEvent.STARTS_SOON
            proclaim(tournament, kind, players, round=number, starts_at=starts_at)


def _concerned(tournament: Tournament, reminder: Reminder) -> set[int]:
    """A later round that is not paired yet is running late, and nobody is told that it is near."""
    if reminder.round == 1:
        return entered_players(tournament) if tournament.phase == Phase.REGISTERING else set()
    if tournament.paused or reminder.round in rounds_begun(tournament):
        return set()
    tables = Pairing.objects.filter(round__tournament=tournament, round__number=reminder.round)
    return {player for seats in tables.values_list("first__player", "second__player") for player in seats if player}


def _start(tournament: Tournament) -> None:
    """If it cannot, it waits for an organizer: a start at some later moment would catch everyone out."""
    try:
        running.start(tournament=tournament)
    except Refusal as refusal:
        apply_settings(tournament, {"start_problem": refusal.detail})
        organizers = set(tournament.committee.organizers.values_list("pk", flat=True))
        proclaim(tournament, ScheduleFeedEvent.START_MISSED, entered_players(tournament) | organizers)
