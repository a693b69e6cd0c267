"""Writes events, in the transaction of the change that they tell of."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.core.serializers.json import DjangoJSONEncoder
from django.db import transaction

from hapwhite.core import clock, rows
from hapwhite.core.database import on_postgresql
from hapwhite.feeds.feed_events import NewFeedEvent

NOTIFY_CHANNEL = "hapwhite_feeds"
_FEEDS_PER_STATEMENT = 400
_as_json = DjangoJSONEncoder().encode

_gathered: ContextVar[list[NewFeedEvent] | None] = ContextVar("gathered", default=None)


def publish(events: Iterable[NewFeedEvent]) -> None:
    """Call it once in a transaction, after every other lock is taken, or else inside `publishing_last`."""
    gathered = _gathered.get()
    if gathered is None:
        _write(list(events))
    else:
        gathered.extend(events)


@contextmanager
def publishing_last() -> Iterator[None]:
    """A transaction that publishes more than once, as when it changes several matches.

    Its events are written together at its end. Feeds are then locked last and in one order, which rules out deadlock.
    """
    outer = _gathered.get()
    gathered: list[NewFeedEvent] = []
    with transaction.atomic():
        mark = _gathered.set(gathered)
        try:
            yield
        finally:
            _gathered.reset(mark)
        if outer is None:
            _write(gathered)
        else:
            outer.extend(gathered)


@contextmanager
def rehearsal() -> Iterator[None]:
    """A transaction that is rolled back, with its events too, even inside a `publishing_last`."""
    mark = _gathered.set(None)
    try:
        with transaction.atomic():
            yield
            transaction.set_rollback(True)
    finally:
        _gathered.reset(mark)


def _write(events: list[NewFeedEvent]) -> None:
    if not events:
        return
    numbers, now = _reserve_numbers(Counter(event.feed for event in events)), rows.moment(clock.now())
    rows.insert_values(
        "feeds_event (feed_id, number, type, at, data)",
        [(feed, next(numbers[feed]), str(kind), now, _as_json(data)) for feed, kind, data in events],
    )


def _reserve_numbers(wanted: Counter[str]) -> dict[str, Iterator[int]]:
    """Lock, create and advance the feeds in one statement, which the ORM's upsert cannot express."""
    feeds = sorted(wanted)
    notify = f", pg_notify('{NOTIFY_CHANNEL}', name)" if on_postgresql() else ""
    numbers: dict[str, Iterator[int]] = {}
    for start in range(0, len(feeds), _FEEDS_PER_STATEMENT):
        some = feeds[start : start + _FEEDS_PER_STATEMENT]
        advanced = rows.fetch(
            f"INSERT INTO feeds_feed (name, last_event) VALUES {', '.join(['(%s, %s)'] * len(some))} "
            "ON CONFLICT (name) DO UPDATE SET last_event = feeds_feed.last_event + excluded.last_event "
            f"RETURNING name, last_event{notify}",
            [value for feed in some for value in (feed, wanted[feed])],
        )
        for feed, last, *_ in advanced:
            numbers[feed] = iter(range(last - wanted[feed] + 1, last + 1))
    return numbers
