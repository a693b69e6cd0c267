"""While a chat relay is away its players cannot move, so the deadlines of matches that are all its own wait for it.

To follow its feed is its sign of life. A manager who never does, such as an organizer with a roster, is no relay.
"""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from hapwhite.core import clock, jobs, outages
from hapwhite.players.rules.names import HOUSE
from matches.loading import lock_match
from matches.models import Match, Seat
from matches.models.loaded_match import LoadedMatch
from matches.models.relay_presence import RelayPresence
from matches.rules.phases import UNDER_WAY, Hold
from matches.services import timing
from matches.services.saving import save

WATCH_RELAY = "matches.watch_relay"

# Two of the pulses that a waiting reader gives.
LONGEST_SILENCE = timedelta(seconds=10)
LONGEST_ABSENCE = timedelta(days=1)
# For a relay that follows its feed before it has passed on all that was typed.
TIME_TO_CATCH_UP = timedelta(seconds=10)
# A relay that is told much asks for more many times a second.
_SAME_SIGN = timedelta(seconds=1)


def note_presence(*, relay_id: int) -> bool:
    """Always true, so that it serves as a reader's pulse."""
    now = clock.now()
    if RelayPresence.objects.filter(pk=relay_id, seen_at__gt=now - _SAME_SIGN).exists():
        return True
    with transaction.atomic():
        presence, new = RelayPresence.objects.select_for_update().get_or_create(pk=relay_id, defaults={"seen_at": now})
        _note_if_silent(presence)
        presence.seen_at = now
        presence.save()
        if new or presence.away_since:
            jobs.schedule(WATCH_RELAY, relay_id)
    return True


def watch_relay(*, relay_id: int) -> None:
    with transaction.atomic():
        presence = RelayPresence.objects.select_for_update().filter(pk=relay_id).first()
        if presence is None:
            return
        if silent := _note_if_silent(presence):
            presence.save()
    waiting = silent and clock.now() < presence.seen_at + LONGEST_ABSENCE
    if presence.away_since:
        for match_id in list(_matches_of(relay_id).values_list("pk", flat=True)):
            with transaction.atomic():
                loaded = lock_match(match_id)
                _hold(loaded, presence)
                if not waiting:
                    _release(loaded)
                save(loaded)
    _plan_next_look(presence, silent=silent, waiting=waiting)


def waits_for_relay(loaded: LoadedMatch, deadline: datetime) -> bool:
    managers = {side.manager_id for side in loaded.sides if not side.is_house}
    presence = unheard_relay(managers, deadline) if loaded.phase in UNDER_WAY else None
    if presence and presence.away_since:
        jobs.schedule(WATCH_RELAY, presence.pk)  # The match has begun since the others were held.
    return presence is not None


def unheard_relay(managers: set[int | None], closing_time: datetime) -> RelayPresence | None:
    """The one relay of all the players concerned, if it may yet bring something that was typed in time."""
    if None in managers or len(managers) != 1:
        return None
    unheard = Q(away_since__isnull=False) | Q(seen_at__lt=closing_time)
    return RelayPresence.objects.filter(unheard, pk__in=managers).first()


def _note_if_silent(presence: RelayPresence) -> bool:
    """The server's own outage is no silence of the relay's."""
    since, now = presence.seen_at, clock.now()
    silent = now - since >= LONGEST_SILENCE and now - since - outages.time_lost(since, now) >= LONGEST_SILENCE
    if silent:
        presence.away_since = presence.away_since or since
    return silent


def _matches_of(relay_id: int) -> QuerySet[Match]:
    others = Seat.objects.filter(match=OuterRef("pk")).exclude(Q(player__manager=relay_id) | Q(player__username=HOUSE))
    its_own = Seat.objects.filter(player__manager=relay_id).values("match")
    return Match.objects.filter(~Exists(others), pk__in=its_own, phase__in=UNDER_WAY)


def _hold(loaded: LoadedMatch, presence: RelayPresence) -> None:
    assert presence.away_since
    timing.give_back(loaded, presence.away_since, min(clock.now(), presence.away_since + LONGEST_ABSENCE))
    timing.hold(loaded, Hold.RELAY_AWAY)


def _release(loaded: LoadedMatch) -> None:
    timing.release(loaded, Hold.RELAY_AWAY, at_least=TIME_TO_CATCH_UP)


@transaction.atomic
def _plan_next_look(as_read: RelayPresence, *, silent: bool, waiting: bool) -> None:
    presence = RelayPresence.objects.select_for_update().filter(pk=as_read.pk).first()
    if presence is None:
        return
    if silent and presence.seen_at != as_read.seen_at:
        jobs.schedule(WATCH_RELAY, presence.pk)
    elif waiting:
        jobs.schedule(WATCH_RELAY, presence.pk, at=presence.seen_at + LONGEST_ABSENCE)
    elif silent:
        presence.delete()
    else:
        if presence.away_since == as_read.away_since:
            presence.away_since = None
            presence.save()
        look_at = max(presence.seen_at + LONGEST_SILENCE, clock.now() + outages.LOOK_AGAIN)
        jobs.schedule(WATCH_RELAY, presence.pk, at=look_at)
