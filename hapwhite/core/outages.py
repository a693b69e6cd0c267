"""Notices when the service was down or behind, so that neither counts against a player's deadline.

The web processes keep the heartbeat, not the workers: a player is locked out when the web side is down, however
healthy the workers are. Whatever keeps a beat from being written also keeps every deadline from being enforced.
"""

from collections.abc import Callable
from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Min

from hapwhite.core import clock, jobs
from hapwhite.core.models import Heartbeat, Outage, WebProcess

SHORTEST_OUTAGE = timedelta(minutes=1)
# A move that was sent in time may not have been read from its connection yet.
GRACE = timedelta(seconds=2)
LOOK_AGAIN = timedelta(seconds=1)

# The beats of several processes that come this close together count as one.
_SAME_BEAT = timedelta(seconds=0.9)
# Counted in beats and not in seconds, so that a process is not given up on while nobody at all can write.
_BEATS_UNTIL_GONE = 3


def beat(process: UUID, oldest_move: Callable[[], timedelta]) -> None:
    """Called each second by each web process, which says how long its oldest unanswered move has waited."""
    with transaction.atomic():
        heartbeat, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1, defaults={"at": clock.now()})
        now = clock.now()
        if now - heartbeat.at > SHORTEST_OUTAGE:
            Outage.objects.create(began_at=heartbeat.at, ended_at=now)
            for task in settings.TASKS_AFTER_OUTAGE:
                jobs.schedule(task)
        if abs(now - heartbeat.at) >= _SAME_BEAT:
            heartbeat.at, heartbeat.number = now, heartbeat.number + 1
            heartbeat.save()
        WebProcess(id=process, beat_number=heartbeat.number, answered_until=now - oldest_move()).save()
        WebProcess.objects.filter(beat_number__lt=heartbeat.number - _BEATS_UNTIL_GONE).delete()


def watched_until() -> datetime:
    """Up to this moment, every outage is on record."""
    return Heartbeat.objects.filter(pk=1).values_list("at", flat=True).first() or clock.now()


def may_enforce(deadline: datetime, watched: datetime) -> bool:
    """Whether every move that came in time has been answered. Outages up to `watched` must be in the deadline."""
    answered = WebProcess.objects.aggregate(until=Min("answered_until"))["until"] or watched
    return deadline <= min(watched, answered, clock.now() - GRACE)


def when_to_enforce(deadline: datetime) -> datetime:
    return max(deadline + GRACE, clock.now() + LOOK_AGAIN)


def time_lost(since: datetime, until: datetime) -> timedelta:
    """How long the service was down between two moments."""
    overlaps = (min(end, until) - max(start, since) for start, end in _gaps(since, until))
    return sum((overlap for overlap in overlaps if overlap > timedelta()), timedelta())


def postponed(moment: datetime, until: datetime) -> datetime:
    """A set time that fell inside an outage moves back by that outage's length."""
    for start, end in _gaps(moment, until):
        if start < moment < end <= until:
            moment += end - start
    return moment


def _gaps(since: datetime, until: datetime) -> list[tuple[datetime, datetime]]:
    """The outages that ended after `since`, in order, and with one that no beat has ended yet."""
    last = watched_until()
    recorded = Outage.objects.filter(ended_at__gt=since, ended_at__lte=last).order_by("ended_at")
    unrecorded = [(last, until)] if until - last > SHORTEST_OUTAGE else []
    return [*recorded.values_list("began_at", "ended_at"), *unrecorded]
