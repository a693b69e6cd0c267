"""A wait for an opponent lasts for as long as its player shows signs of life."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import F

from hapwhite.core import clock, jobs
from hapwhite.players.models import Player
from matches.loading import lock_match
from matches.models import QuickWait
from matches.models.loaded_match import LoadedMatch
from matches.rules.options import INVITATION_SECONDS
from matches.rules.phases import Cancellation, Phase
from matches.rules.quick import LONGEST_SILENCE, LONGEST_WAIT_SECONDS, TIME_TO_SEND_A_LINK, is_for_right_now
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


def note_sign_of_life(*, match_id: UUID) -> bool:
    """Returns whether the wait goes on. A lapsed one cannot, as someone who passed it over may be waiting too."""
    waits = QuickWait.objects.filter(pk=match_id, match__phase=Phase.INVITED, lapses_at__gt=clock.now())
    with transaction.atomic():  # Only a transaction queues fairly for SQLite's write lock.
        return bool(waits.update(lapses_at=clock.now() + F("longest_silence")))


@in_transaction
def lapse_wait(*, match_id: UUID) -> None:
    """Tidies up. Pairing passes over a silent player whether or not this has run."""
    loaded, wait = lock_match(match_id), QuickWait.objects.filter(pk=match_id).first()
    if wait is None:
        return
    waiting = loaded.phase is Phase.INVITED
    if waiting and wait.lapses_at > clock.now():
        jobs.schedule(LAPSE_WAIT, match_id, at=wait.lapses_at)
        return
    wait.delete()
    if waiting:
        call_off(loaded, Cancellation.EXPIRED)
        save(loaded)
