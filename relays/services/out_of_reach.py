"""A match's deadlines wait while a relay has no safe way to tell a player their secrets."""

from datetime import datetime, timedelta
from uuid import UUID

from hapwhite.core import clock, jobs
from hapwhite.players.models import Player
from matches.access import lock_as_player
from matches.loading import lock_match
from matches.models.loaded_match import LoadedMatch
from matches.rules.phases import Hold, Phase
from matches.services import timing
from matches.services.saving import in_transaction, save
from relays.models.absence import Absence
from relays.services.chat_clock import is_trusted

STOP_WAITING = "relays.stop_waiting"
# For one player in one match, in all. They could otherwise close their inbox for good in place of losing.
LONGEST_WAIT = timedelta(days=1)


@in_transaction
def report_reach(*, match_id: UUID, player: Player, sender: Player, out_of_reach: bool) -> bool:
    """Whether the match now waits for them."""
    loaded, side = lock_as_player(match_id, player)
    if loaded.is_over or loaded.phase is Phase.INVITED or not is_trusted(loaded, side, sender):
        return False
    absence, _ = Absence.objects.get_or_create(seat_id=side.seat.pk)
    if out_of_reach and not absence.since:
        absence.since = clock.now()
    elif absence.since and not out_of_reach:
        absence.waited_before += clock.now() - absence.since
        absence.since = None
    absence.save()
    _hold_while_awaited(loaded)
    return _awaited_until(absence) is not None


@in_transaction
def stop_waiting(*, match_id: UUID) -> None:
    if not (loaded := lock_match(match_id)).is_over:
        _hold_while_awaited(loaded)


def _hold_while_awaited(loaded: LoadedMatch) -> None:
    absences = Absence.objects.filter(seat__match=loaded.match.pk)
    if ends := [end for absence in absences if (end := _awaited_until(absence))]:
        timing.hold(loaded, Hold.OUT_OF_REACH)
        jobs.schedule(STOP_WAITING, loaded.match.pk, at=max(ends))
    else:
        timing.release(loaded, Hold.OUT_OF_REACH)
    save(loaded)


def _awaited_until(absence: Absence) -> datetime | None:
    end = absence.since and absence.since + LONGEST_WAIT - absence.waited_before
    return end if end and end > clock.now() else None
