"""Notices when the service was down or behind, so that neither counts against a player's deadline.

The web processes keep the heartbeat, not the workers: a player is locked out when the web side is down, however
healthy the workers are.
"""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Q

from hapwhite.core import clock, jobs
from hapwhite.core.models import Heartbeat, Outage

BEAT_EVERY = timedelta(seconds=1.5)
SHORTEST_OUTAGE = timedelta(minutes=1)
LONG_QUEUE_WAIT = timedelta(seconds=1)
QUEUE_NEWS_LIFE = timedelta(seconds=5)


def beat() -> None:
    last = _last_beat()
    if last and timedelta() <= clock.now() - last < BEAT_EVERY:
        return
    with transaction.atomic():
        heartbeat, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1, defaults={"at": clock.now()})
        now = clock.now()
        if now - heartbeat.at > SHORTEST_OUTAGE:
            Outage.objects.create(began_at=heartbeat.at, ended_at=now)
            for task in settings.TASKS_AFTER_OUTAGE:
                jobs.schedule(task)
        heartbeat.at = now
        heartbeat.save()


def note_queue_wait(oldest: timedelta) -> None:
    """Tells every process how long the oldest move in this one's queue has waited, if that is long."""
    if oldest > LONG_QUEUE_WAIT:
        with transaction.atomic():
            outdone = Q(queue_wait__lt=oldest) | ~Q(queue_wait_seen_at__gt=clock.now() - QUEUE_NEWS_LIFE)
            Heartbeat.objects.filter(outdone).update(queue_wait=oldest, queue_wait_seen_at=clock.now())


def queue_wait() -> timedelta:
    """A deadline is enforced this much later, as a move that arrived in time may still be waiting its turn."""
    recent = Heartbeat.objects.filter(queue_wait_seen_at__gt=clock.now() - QUEUE_NEWS_LIFE)
    return recent.values_list("queue_wait", flat=True).first() or timedelta()


def watched_until() -> datetime:
    """Up to this moment, every outage is on record. Nothing later may be held against a player yet."""
    return _last_beat() or clock.now()


def time_lost(since: datetime, until: datetime) -> timedelta:
    """How long the service was down between two moments, counting an outage that no beat has ended yet."""
    last = watched_until()
    gaps = list(Outage.objects.filter(ended_at__gt=since, ended_at__lte=last).values_list("began_at", "ended_at"))
    if until - last > SHORTEST_OUTAGE:
        gaps.append((last, until))
    return sum((max(min(end, until) - max(start, since), timedelta()) for start, end in gaps), timedelta())


def _last_beat() -> datetime | None:
    return Heartbeat.objects.filter(pk=1).values_list("at", flat=True).first()
