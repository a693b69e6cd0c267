"""What happens when a deadline passes, and when the server was down while one ran."""

from uuid import UUID

from django.db import transaction

from hapwhite.core import clock, outages
from hapwhite.core.models import Outage
from matches.loading import lock_match
from matches.models import Match
from matches.models.loaded_match import LoadedMatch
from matches.models.no_shows import next_deadline, yet_to_show
from matches.rules.phases import Cancellation, Ending, Phase
from matches.rules.walkovers import Walkover
from matches.services import timing, turns
from matches.services.bidding import record_proceeding
from matches.services.endings import call_off, finish
from matches.services.relay_presence import waits_for_relay
from matches.services.saving import in_transaction, plan_enforcement, save


@in_transaction
def enforce_deadline(*, match_id: UUID) -> None:
    loaded = lock_match(match_id)
    watched_until = outages.watched_until()
    timing.make_up_for_outages(loaded, watched_until)
    deadline = next_deadline(loaded)
    if deadline and not waits_for_relay(loaded, deadline) and outages.may_enforce(deadline, watched_until):
        _run_out(loaded)
    elif deadline:
        turns.warn_if_near(loaded)
        plan_enforcement(loaded)
    save(loaded)


def make_up_for_outage() -> None:
    """Shows everyone their new deadline. No player depends on it: a late move and the job above each count outages."""
    ended_at = Outage.objects.latest("ended_at").ended_at
    behind = Match.objects.filter(deadline__isnull=False, outages_counted_until__lt=ended_at)
    for match_id in list(behind.order_by("deadline").values_list("pk", flat=True)):
        with transaction.atomic():
            loaded = lock_match(match_id)
            timing.make_up_for_outages(loaded, outages.watched_until())
            save(loaded)


def _run_out(loaded: LoadedMatch) -> None:
    absent = loaded.unready or yet_to_show(loaded)
    late = absent or loaded.awaited()
    if loaded.phase is Phase.INVITED:
        call_off(loaded, Cancellation.EXPIRED)
    elif loaded.phase is Phase.DECIDING:
        for side in late:
            record_proceeding(loaded, side, clock.now(), by_silence=True)
    else:
        if absent:
            loaded.match.noted_walkover = Walkover.NO_SHOW
        finish(loaded, loaded.opponent_of(late[0]) if len(late) == 1 else None, Ending.FORFEIT)
