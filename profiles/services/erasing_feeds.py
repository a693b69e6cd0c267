"""The feed events that tell of an account that has ended."""

from collections.abc import Callable, Iterable, Iterator
from datetime import timedelta
from typing import Any

from django.db.models import Max, Min, Q, QuerySet

from hapwhite.core.database import let_moves_in
from hapwhite.feeds.feed_events import RELAY_FEEDS, player_feed, relay_feed
from hapwhite.feeds.models import Event as FeedEvent
from hapwhite.feeds.models import Feed
from hapwhite.players.models import Erasure
from matches.models import Seat
from profiles.loading import former_name
from relays.presenters.tournaments import NAMING_ENTRANTS
from tournaments.models import Event
from tournaments.services.entrant_feeds import FOR_ENTRANTS

ROWS_AT_ONCE = 500
# What is told of a game outside its own feed may come from a job, a little later.
_AFTERMATH = timedelta(hours=1)


def own_feeds(erasure: Erasure, _: None) -> Iterator[None]:
    """Nobody can read them any more."""
    rows = _written(erasure).filter(feed__in=[player_feed(erasure.player_id), relay_feed(erasure.player_id)])
    while some := list(rows.values_list("pk", flat=True)[:ROWS_AT_ONCE]):
        FeedEvent.objects.filter(pk__in=some).delete()
        let_moves_in()
        yield None


def matches(erasure: Erasure, after: str | None) -> Iterator[str]:
    """Each match's own feed, and what it put into the opponent's and into relays'."""
    seats = erasure.player.seats.order_by("match_id")
    ids = [str(each) for each in (seats.filter(match__gt=after) if after else seats).values_list("match", flat=True)]
    relays = _relay_feeds() if ids else []
    for match in ids:
        readers = map(player_feed, Seat.objects.filter(match__pk=match).values_list("player", flat=True))
        rows = _while_it_lasted(erasure, f"match:{match}", [f"match:{match}", *readers, *relays])
        _rewrite(erasure, rows.filter(Q(data__match=match) | Q(data__data__match=match)), worded=lambda _: True)
        yield match


def events(erasure: Erasure, after: int | None) -> Iterator[int]:
    for event in Event.objects.filter(entrants__player=erasure.player, pk__gt=after or 0).order_by("pk"):
        _erase_from_event(erasure, event)
        yield event.pk


def own_relay(erasure: Erasure, after: int | None) -> Iterator[int]:
    """What their relay was to say to them, or of them to a whole channel, apart from any game."""
    if erasure.relay_id is None:
        return
    rows = _written(erasure).filter(feed=relay_feed(erasure.relay_id), at__gte=erasure.player.created_at)
    span = rows.aggregate(first=Min("number", default=1), last=Max("number", default=0))
    theirs = rows.filter(Q(data__player=erasure.username) | Q(data__player=None))
    for start in range(after or span["first"], span["last"] + 1, step := ROWS_AT_ONCE * 10):
        _rewrite(erasure, theirs.filter(number__gte=start, number__lt=start + step))
        yield start + step


def _erase_from_event(erasure: Erasure, event: Event) -> None:
    own_matches = {
        str(each)
        for each in erasure.player.seats.filter(match__committee=event.committee_id).values_list("match", flat=True)
    }

    def worded(row: FeedEvent) -> bool:
        about = row.data["data"]
        tables = [about["match"]] if "match" in about else about.get("matches")
        return row.type in NAMING_ENTRANTS and (tables is None or not own_matches.isdisjoint(tables))

    relayed = _while_it_lasted(erasure, event.feed, _relay_feeds()).filter(data__data__tournament=event.slug)
    _rewrite(erasure, relayed, worded=worded)
    won = _written(erasure).filter(feed=event.feed, data__winner=erasure.username)
    for copied_at in won.filter(type__in=FOR_ENTRANTS).values_list("at", flat=True):
        readers = list(map(player_feed, event.entrants.values_list("player", flat=True)))
        for start in range(0, len(readers), ROWS_AT_ONCE):
            _rewrite(erasure, _written(erasure).filter(feed__in=readers[start : start + ROWS_AT_ONCE], at=copied_at))
    _rewrite(erasure, won)


def _written(erasure: Erasure) -> QuerySet[FeedEvent]:
    return FeedEvent.objects.filter(pk__lte=erasure.last_feed_event)


def _while_it_lasted(erasure: Erasure, feed: str, among: list[str]) -> QuerySet[FeedEvent]:
    span = FeedEvent.objects.filter(feed=feed).aggregate(first=Min("at"), last=Max("at"))
    if span["first"] is None:
        return FeedEvent.objects.none()
    return _written(erasure).filter(feed__in=among, at__range=(span["first"], span["last"] + _AFTERMATH))


def _relay_feeds() -> list[str]:
    return list(Feed.objects.filter(name__startswith=RELAY_FEEDS).values_list("name", flat=True))


def _rewrite(
    erasure: Erasure, rows: Iterable[FeedEvent], *, worded: Callable[[FeedEvent], bool] = lambda _: False
) -> None:
    """A relay's words are dropped whole if a field names the player, or if they are `worded` about their game."""
    name, changed = former_name(erasure), []
    for row in rows:
        new = name.out_of_json(row.data)
        if row.feed_id.startswith(RELAY_FEEDS) and (new != row.data or worded(row)):
            new |= _no_words(new)
        if new != row.data:
            row.data = new
            changed.append(row)
    for start in range(0, len(changed), ROWS_AT_ONCE):
        FeedEvent.objects.bulk_update(changed[start : start + ROWS_AT_ONCE], ["data"])
        let_moves_in()


def _no_words(announcement: dict[str, Any]) -> dict[str, Any]:
    return {"text": None, **{field: [] for field in ("buttons", "links") if field in announcement}}
