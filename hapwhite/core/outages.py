"""Notices when the service was down or behind, so that neither counts against a player's deadline.

The web processes keep the heartbeat, not the workers: a player is locked out when the web side is down, however
healthy the workers are. Whatever keeps a beat from being written also keeps every deadline from being enforced.

Load can delay a beat too. So a gap is an outage only if the process that ends it has had a break (see `uptime`).
"""

from collections.abc import Callable
from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.db import Error, transaction
from django.db.models import Min

from hapwhite.core import clock, jobs
from hapwhite.core.models import Heartbeat, Outage, WebProcess
from hapwhite.core.uptime import SHORTEST_OUTAGE, uptime

# A gap with no break still moves deadlines if it is this long: answers were stuck, or the clock was set forward.
SHORTEST_STALL = timedelta(minutes=1)
# A move that was sent in time may not have been read from its connection yet.
GRACE = timedelta(seconds=2)
LOOK_AGAIN = timedelta(seconds=1)

# The beats of several processes that come this close together count as one.
_SAME_BEAT = timedelta(seconds=0.9)
# Counted in beats and not in seconds, so that a process is not given up on while nobody at all can write.
_BEATS_UNTIL_GONE = 3


def beat(process: UUID, oldest_change: Callable[[], timedelta]) -> None:
    """Called each second by each web process, which says how long a change to a game or event has waited in it."""
    try:
        _beat(process, oldest_change)
    except Error:
        uptime.note_break()
        raise


def _beat(process: UUID, oldest_change: Callable[[], timedelta]) -> None:
    with transaction.atomic():
        heartbeat, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1, defaults={"at": clock.now()})
        now = clock.now()
        if outage := _outage_between(heartbeat.at, now):
            outage.save()
            for task in settings.TASKS_AFTER_OUTAGE:
                jobs.schedule(task)
        if abs(now - heartbeat.at) >= _SAME_BEAT:
            heartbeat.at, heartbeat.number = now, heartbeat.number + 1
            heartbeat.save()
        WebProcess(id=process, beat_number=heartbeat.number, answered_until=now - oldest_change()).save()
        WebProcess.objects.filter(beat_number__lt=heartbeat.number - _BEATS_UNTIL_GONE).delete()


def watched_until() -> datetime:
    """Up to this moment, every outage is on record."""
    return Heartbeat.objects.filter(pk=1).values_list("at", flat=True).first() or clock.now()


def may_enforce(deadline: datetime, watched: datetime) -> bool:
    """Whether every change that came in time has been answered. Outages up to `watched` must be in the deadline."""
    answered = WebProcess.objects.aggregate(until=Min("answered_until"))["until"] or watched
    return deadline <= min(watched, answered, clock.now() - GRACE)


def when_to_enforce(deadline: datetime) -> datetime:
    return max(deadline + GRACE, clock.now() + LOOK_AGAIN)


def time_lost(since: datetime, until: datetime) -> timedelta:
    """How long the service was down between two moments."""
    return sum((outage.overlap(since, until) for outage in _outages(since, until)), timedelta())


def interrupted(since: datetime, until: datetime) -> bool:
    """Whether a board that was open between two moments cannot be timed. It takes no query while all is well."""
    if until - since <= SHORTEST_OUTAGE or uptime.is_unbroken_since(since):
        return False
    return any(not each.stall and each.overlap(since, until) > SHORTEST_OUTAGE for each in _outages(since, until))


def postponed(moment: datetime, until: datetime) -> datetime:
    """A set time that fell inside an outage moves back by that outage's length."""
    for outage in _outages(moment, until):
        if outage.began_at < moment < outage.ended_at <= until:
            moment += outage.ended_at - outage.began_at
    return moment


def _outages(since: datetime, until: datetime) -> list[Outage]:
    """The outages that ended after `since`, in order, and with one that no beat has ended yet."""
    last = watched_until()
    recorded = Outage.objects.filter(ended_at__gt=since, ended_at__lte=last).order_by("ended_at")
    unrecorded = _outage_between(last, until)
    return [*recorded, unrecorded] if unrecorded else list(recorded)


def _outage_between(last_beat: datetime, moment: datetime) -> Outage | None:
    stall = uptime.is_unbroken_since(last_beat)
    long_enough = moment - last_beat > (SHORTEST_STALL if stall else SHORTEST_OUTAGE)
    return Outage(began_at=last_beat, ended_at=moment, stall=stall) if long_enough else None
