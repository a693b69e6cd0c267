"""Writing down what became of each parcel."""

from typing import NamedTuple
from urllib.parse import urlsplit

import structlog

from hapwhite.core import clock
from hapwhite.feeds.feed_events import NewFeedEvent, player_feed
from hapwhite.feeds.services.publishing import publish, publishing_last
from notices.feed_events import NoticeFeedEvent
from notices.loading import lock
from notices.models import Subscription
from notices.rules import retries
from notices.rules.channels import HOOKS, ChannelKind
from notices.services.channels import CHANNELS
from notices.services.channels.channel import Undelivered
from notices.services.parcels import LEASE, Parcel

log = structlog.get_logger(__name__)


class Outcome(NamedTuple):
    parcel: Parcel
    failure: Undelivered | None


def record(outcomes: list[Outcome], *, going_on: bool) -> list[Subscription]:
    """When `going_on`, those with more to send keep their claim, and are returned."""
    kept = []
    with publishing_last():
        rows = {row.pk: row for row in lock([parcel.subscription.pk for parcel, _ in outcomes])}
        for parcel, failure in outcomes:
            row = rows.get(parcel.subscription.pk)
            # It may have been ended since, or taken over when its lease ran out.
            if row is None or row.claim != parcel.subscription.claim:
                continue
            if failure:
                _note_failure(row, failure)
            else:
                _move_on(row, parcel)
            if going_on and parcel.has_more and row.wanted and not failure:
                row.not_before = clock.now() + LEASE
                kept.append(row)
            else:
                row.claim = None
            _store(row)
    return kept


def _store(row: Subscription) -> None:
    """A device that is gone never comes back under the same address."""
    if row.switched_off_at and row.channel == ChannelKind.PUSH:
        row.delete()
    else:
        row.save()


def _move_on(row: Subscription, parcel: Parcel) -> None:
    row.cursor, row.not_before = max(row.cursor, parcel.cursor), clock.now() + parcel.rest
    if row.letter == parcel.subscription.letter:
        row.letter = ""
    if parcel.send:
        row.failures, row.failing_since = 0, None


def _note_failure(row: Subscription, failure: Undelivered) -> None:
    now = clock.now()
    row.failures, row.failing_since = row.failures + 1, row.failing_since or now
    row.last_failure, row.last_failure_at = failure.reason, now
    row.not_before = now + retries.wait_after(row.failures, asked=failure.wait)
    log.info("notice undelivered", subscription=str(row.pk), channel=row.channel, reason=failure.reason)
    hopeless = CHANNELS[row.channel].gives_up and retries.is_hopeless(row.failures, now - row.failing_since)
    if failure.for_good or hopeless:
        row.switched_off_at = now
        if row.channel in HOOKS:
            news = {"webhook": row.pk, "host": urlsplit(row.address).hostname, "reason": failure.reason}
            publish([NewFeedEvent(player_feed(row.owner_id), NoticeFeedEvent.WEBHOOK_SWITCHED_OFF, news)])
