"""A wait for an opponent lasts for as long as its player shows signs of life."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q

from hapwhite.core import clock, jobs
from hapwhite.players.models import Player
from matches.loading import lock_match
from matches.models import QuickWait, Seat
from matches.models.loaded_match import LoadedMatch
from matches.rules.options import INVITATION_SECONDS
from matches.rules.phases import UNDER_WAY, Cancellation, Phase
from matches.rules.quick import LONGEST_SILENCE, LONGEST_WAIT_SECONDS, RIGHT_NOW, TIME_TO_SEND_A_LINK, is_for_right_now
from matches.services import timing
from matches.services.endings import call_off
from matches.services.saving import in_transaction, save

LAPSE_WAIT = "matches.lapse_wait"


def begin_invitation(loaded: LoadedMatch, inviter: Player) -> None:
    """A bot is never away, and someone who plays through a chat relay has no page to keep open."""
    if inviter.is_bot or not is_for_right_now(loaded.options):
        timing.enter(loaded, Phase.INVITED, seconds=INVITATION_SECONDS)
    elif inviter.manager_id:
        timing.enter(loaded, Phase.INVITED, seconds=LONGEST_WAIT_SECONDS)
    else:
        begin_wait(loaded, LONGEST_SILENCE if loaded.match.public else TIME_TO_SEND_A_LINK)


def begin_wait(loaded: LoadedMatch, silence: timedelta = LONGEST_SILENCE) -> None:
    timing.enter(loaded, Phase.INVITED, seconds=LONGEST_WAIT_SECONDS)
    wait = QuickWait.objects.create(match=loaded.match, lapses_at=clock.now() + silence, longest_silence=silence)
    jobs.schedule(LAPSE_WAIT, wait.pk, at=wait.lapses_at)


def is_waiting(loaded: LoadedMatch, viewer: Player | None) -> bool:
    """Whether this viewer's interest in the match is a sign of life."""
    is_its_maker = viewer is not None and viewer.pk == loaded.match.invited_by_id
    return is_its_maker and loaded.phase is Phase.INVITED and is_for_right_now(loaded.options)


def has_lapsed(loaded: LoadedMatch, moment: datetime) -> bool:
    return (
        is_for_right_now(loaded.options)
        and QuickWait.objects.filter(pk=loaded.match.pk, lapses_at__lte=moment).exists()
    )


def has_turned_to_another_match() -> Exists:
    """Of a quick wait: since it began, its player has opened a board elsewhere or begun a match that is due soon."""
    began = OuterRef("match__created_at")
    due_soon = Q(match__started_at__gte=began, match__deadline__lte=clock.now() + RIGHT_NOW)
    seats = Seat.objects.filter(player=OuterRef("match__invited_by"), match__phase__in=UNDER_WAY)
    return Exists(seats.filter(Q(boards__opened_at__gte=began) | due_soon))


def _is_given_up(match_id: UUID) -> bool:
    return QuickWait.objects.filter(has_turned_to_another_match(), pk=match_id, match__quick=True).exists()


def note_sign_of_life(*, match_id: UUID) -> bool:
    """Returns whether the wait goes on. A lapsed one cannot, as someone who passed it over may be waiting too."""
    waits = QuickWait.objects.filter(pk=match_id, match__phase=Phase.INVITED, lapses_at__gt=clock.now())
    with transaction.atomic():  # Only a transaction queues fairly for SQLite's write lock.
        if _is_given_up(match_id):
            jobs.schedule(LAPSE_WAIT, match_id)
            return False
        return bool(waits.update(lapses_at=clock.now() + F("longest_silence")))


@in_transaction
def lapse_wait(*, match_id: UUID) -> None:
    """Tidies up. Pairing passes over a silent or busy player whether or not this has run."""
    loaded, wait = lock_match(match_id), QuickWait.objects.filter(pk=match_id).first()
    if wait is None:
        return
    waiting = loaded.phase is Phase.INVITED
    given_up = waiting and _is_given_up(match_id)
    if waiting and not given_up and wait.lapses_at > clock.now():
        jobs.schedule(LAPSE_WAIT, match_id, at=wait.lapses_at)
        return
    wait.delete()
    if waiting:
        why, by = (Cancellation.WITHDRAWN, loaded.sides[0]) if given_up else (Cancellation.EXPIRED, None)
        call_off(loaded, why, by=by)
        save(loaded)
