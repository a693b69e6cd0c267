"""The frame of every change to an event."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import uuid4

from django.db.models import F
from django.dispatch import Signal

from hapwhite.feeds.feed_events import FeedEventType, NewFeedEvent
from hapwhite.feeds.services.publishing import publish, publishing_last
from tournaments.errors import EventOver, NotStarted
from tournaments.feed_events import TournamentFeedEvent
from tournaments.models import Event, Round
from tournaments.rules.choices import Phase
from tournaments.services.entrant_feeds import copies_for_entrants

# For the apps above this one, which may publish events of their own.
announced = Signal()


class Stale(Exception):
    """The event changed while work for it was being done outside its lock."""


@contextmanager
def event_locked(event: Event, *, unchanged_since: int | None = None) -> Iterator[None]:
    """One transaction under the event's lock, with `event` read afresh. Take it before the lock of any match."""
    with publishing_last():
        Event.objects.filter(pk=event.pk).update(revision=F("revision") + 1)
        event.refresh_from_db()
        if unchanged_since not in (None, event.revision - 1):
            raise Stale
        yield


def announce(event: Event, kind: FeedEventType, **data: object) -> None:
    news = NewFeedEvent(event.feed, kind, {event.kind: event.slug, **data})
    publish([news, *copies_for_entrants(event, news)])
    announced.send(Event, event=event, kind=kind, data=news.data)


def note_entrants_changed(event: Event) -> None:
    event.entrants_stamp = uuid4()
    event.save(update_fields=["entrants_stamp"])
    announce(event, TournamentFeedEvent.ENTRANTS_CHANGED)


def restamp(round_id: int) -> None:
    """Every change to a round or its pairings needs this, or readers go on seeing what they recall."""
    Round.objects.filter(pk=round_id).update(stamp=uuid4())


def check_ongoing(event: Event) -> None:
    if not event.is_ongoing:
        raise EventOver


def check_running(event: Event) -> None:
    check_ongoing(event)
    if event.phase != Phase.RUNNING:
        raise NotStarted
