"""Takes the names of an account that has ended out of all that was written while it had them.

A player can have a great many rows, and on SQLite every move waits for a write. So each store is gone through a little
at a time, by a generator that yields the place from which it could go on.
"""

import time
import zlib
from collections.abc import Callable, Iterator
from typing import Any

import orjson
from django.db.models import Q, QuerySet

from hapwhite.core import jobs
from hapwhite.core.database import let_moves_in
from hapwhite.core.models import KeptAnswer
from hapwhite.feeds.feed_events import RELAY_FEEDS, player_feed, relay_feed
from hapwhite.feeds.models import Event as FeedEvent
from hapwhite.feeds.models import Feed
from hapwhite.players.models import Erasure, Player
from matches.models import Match, Ruling, Seat
from matches.models.rulings import REASON_LENGTH
from profiles.rules.former_names import FormerNames
from profiles.services.belongings import drop_belongings
from relays.presenters.tournaments import NAMING_ENTRANTS
from relays.presenters.wording import safe_name
from rulings.models import Review
from tournaments.models import Entrant, Event

ERASE_NAMES = "profiles.erase_names"
# Other slow jobs get their turn after this.
TURN_SECONDS = 1
ROWS_AT_ONCE = 500


Store = Callable[[Erasure, FormerNames, Any], Iterator[Any]]


def erase_names(*, player_id: int) -> None:
    """Take one turn at it, and leave the rest to the job."""
    unfinished = Erasure.objects.filter(player=player_id)
    erasure = unfinished.select_related("player").first()
    if erasure is None:
        return
    names, turn_ends = _names_in(erasure), time.monotonic() + TURN_SECONDS
    for name, store in _STORES.items():
        for place in store(erasure, names, erasure.progress.get(name)):
            erasure.progress[name] = place
            if time.monotonic() > turn_ends:
                unfinished.update(progress=erasure.progress)
                jobs.schedule(ERASE_NAMES, player_id)
                return
    drop_belongings(erasure.player)
    unfinished.delete()


def _names_in(erasure: Erasure) -> FormerNames:
    names = {erasure.username, *erasure.shown_names}
    spellings = frozenset({*names, *map(safe_name, names)} - {""})
    return FormerNames(erasure.username, spellings, erasure.player.username, erasure.player.shown_name)


def _matches_of(player: Player) -> QuerySet[Match]:
    """Those that they played or ruled on."""
    seats, rulings = Seat.objects.filter(player=player), Ruling.objects.filter(by=player)
    return Match.objects.filter(Q(pk__in=seats.values("match")) | Q(pk__in=rulings.values("match")))


def _rulings_and_reviews(erasure: Erasure, names: FormerNames, done: bool | None) -> Iterator[bool]:
    if done:
        return
    player = erasure.player
    matches, hosts = _matches_of(player), player.entries.values("event__committee")
    for ruling in Ruling.objects.filter(Q(match__in=matches) | Q(match__committee__in=hosts)):
        reason = names.out_of_text(ruling.reason)[:REASON_LENGTH]
        not_undone = list(map(names.out_of_text, ruling.not_undone))
        if (reason, not_undone) != (ruling.reason, ruling.not_undone):
            Ruling.objects.filter(pk=ruling.pk).update(reason=reason, not_undone=not_undone)
    for review in Review.objects.filter(seat__match__in=matches):
        if (reason := names.out_of_text(review.reason)[:REASON_LENGTH]) != review.reason:
            Review.objects.filter(pk=review.pk).update(reason=reason)
    yield True


def _own_feeds(erasure: Erasure, names: FormerNames, _: None) -> Iterator[None]:
    """Nobody can read them any more."""
    feeds = [player_feed(erasure.player_id), relay_feed(erasure.player_id)]
    rows = FeedEvent.objects.filter(feed__in=feeds, pk__lte=erasure.last_feed_event)
    while some := list(rows.values_list("pk", flat=True)[:ROWS_AT_ONCE]):
        FeedEvent.objects.filter(pk__in=some).delete()
        let_moves_in()
        yield None


def _feeds(erasure: Erasure, names: FormerNames, place: list[Any] | None) -> Iterator[list[Any]]:
    matches = {str(each) for each in _matches_of(erasure.player).values_list("pk", flat=True)}
    events = list(Event.objects.filter(entrants__player=erasure.player))
    slugs, (from_feed, from_number) = {event.slug for event in events}, place or ("", 0)
    feeds = {*(f"match:{each}" for each in matches), *(event.feed for event in events), *_readers_of(erasure.player)}
    for feed in sorted(each for each in feeds if each >= from_feed):
        rows = FeedEvent.objects.filter(feed=feed).order_by("number")
        after = from_number if feed == from_feed else 0
        while some := list(rows.filter(number__gt=after)[:ROWS_AT_ONCE]):
            old = [row for row in some if row.pk <= erasure.last_feed_event]
            _save([row for row in old if _rewrite(row, names, matches, slugs)], "data")
            after = some[-1].number
            yield [feed, after]
            if len(old) < ROWS_AT_ONCE:
                break


def _readers_of(player: Player) -> set[str]:
    """The feeds of everyone who was in a match or an event with them, and of every relay."""
    seated = Seat.objects.filter(match__in=player.seats.values("match")).values_list("player", flat=True)
    entered = Entrant.objects.filter(event__in=player.entries.values("event")).values_list("player", flat=True)
    relays = Feed.objects.filter(name__startswith=RELAY_FEEDS).values_list("name", flat=True)
    return {*map(player_feed, {*seated, *entered}), *relays}


def _rewrite(row: FeedEvent, names: FormerNames, matches: set[str], slugs: set[str]) -> bool:
    """A relay's text may hold any name that they ever showed, cut short or disguised. So it is dropped whole."""
    old, row.data = row.data, names.out_of_json(row.data)
    if row.feed_id.startswith(RELAY_FEEDS):
        about = old["data"]
        if about.get("match") in matches or (row.type in NAMING_ENTRANTS and about.get("tournament") in slugs):
            row.data["text"] = None
    return bool(row.data != old)


def _kept_answers(erasure: Erasure, names: FormerNames, after: int | None) -> Iterator[int]:
    """They are rewritten and not dropped, as a request that is repeated would otherwise act twice."""
    rows = KeptAnswer.objects.filter(pk__lte=erasure.last_kept_answer).order_by("pk")
    while some := list(rows.filter(pk__gt=after or 0)[:ROWS_AT_ONCE]):
        _save([row for row in some if _repack(row, names)], "packed_json")
        after = some[-1].pk
        yield after


def _repack(row: KeptAnswer, names: FormerNames) -> bool:
    try:
        text = zlib.decompress(row.packed_json)
    except zlib.error:  # The outcome of a press in the admin is sealed with a key that only its browser has.
        return False
    if not any(orjson.dumps(each)[1:-1] in text for each in names.spellings):
        return False
    old = orjson.loads(text)
    new = names.out_of_json(old)
    row.packed_json = zlib.compress(orjson.dumps(new), level=1)
    return bool(new != old)


def _save(rows: list[Any], field: str) -> None:
    if rows:
        type(rows[0]).objects.bulk_update(rows, [field])
        let_moves_in()


_STORES: dict[str, Store] = {
    "rulings": _rulings_and_reviews,
    "own": _own_feeds,
    "feeds": _feeds,
    "answers": _kept_answers,
}
