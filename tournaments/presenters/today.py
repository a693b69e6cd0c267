"""The admin's first page: what an organizer asks on the day of an event."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import Count, F, Max, Min, Prefetch, Q

from hapwhite.core import clock
from hapwhite.core.models import Job
from hapwhite.players.models import Player
from matches.models import Match, Seat
from matches.rules.phases import UNDER_WAY
from tournaments.models import Contest, Round, Tournament
from tournaments.rules.choices import ONGOING_PHASES, Release, RoundState

ROWS = 20
# Longer than any job's lease, so that one which is merely running never counts.
OVERDUE_AFTER = timedelta(seconds=30)


class Wait(NamedTuple):
    match: Match
    players: str
    awaited: str


def today_for(organizer: Player) -> dict[str, Any]:
    matches = Match.objects.filter(phase__in=UNDER_WAY, committee__isnull=False)
    if not organizer.is_superuser:
        matches = matches.filter(committee__in=organizer.committees.all())
    seats = Prefetch("seats", Seat.objects.select_related("player").order_by("position"))
    urgent = matches.select_related("committee__event").order_by(F("deadline").asc(nulls_last=True), "pk")
    waits = [_wait(match) for match in urgent.defer("seed", "stored_deal").prefetch_related(seats)[:ROWS]]
    tournaments = Tournament.objects.run_by(organizer).filter(phase__in=ONGOING_PHASES)
    drafts = Round.objects.filter(tournament__in=tournaments, state=RoundState.DRAFT).select_related("tournament")
    return {
        "waits": waits,
        "more_waits": matches.count() - len(waits),
        "next_wait": waits[0] if waits and waits[0].match.deadline else None,
        "drafts": [(draft, _starts_by_itself_at(draft)) for draft in drafts],
        "tournaments": tournaments.annotate(round=Max("rounds__number")).order_by("-pk")[:ROWS],
        "contests": Contest.objects.run_by(organizer).filter(phase__in=ONGOING_PHASES).order_by("-pk")[:ROWS],
        "late_jobs": _late_jobs(),
    }


def _starts_by_itself_at(draft: Round) -> datetime | None:
    tournament = draft.tournament
    return tournament.schedule.later_rounds.get(draft.number) if tournament.release != Release.MANUAL else None


def _wait(match: Match) -> Wait:
    seats = match.seats.all()
    awaited = " and ".join(seat.shown_name for seat in seats if seat.awaited)
    return Wait(match, " v ".join(seat.shown_name for seat in seats), awaited)


def _late_jobs() -> list[Any]:
    """By kind alone: a job's subject may be another organizer's match."""
    late = Job.objects.filter(Q(due_at__lt=clock.now() - OVERDUE_AFTER) | Q(failures__gt=0))
    return list(
        late.values("task").annotate(count=Count("pk"), due=Min("due_at"), failed=Max("failures")).order_by("task")
    )
