from collections.abc import Iterator
from datetime import datetime
from uuid import UUID

from django.conf import settings

from hapwhite.core import clock, jobs
from hapwhite.players.models import Player
from matches.access import lock_as_player
from matches.feed_events import MatchFeedEvent
from matches.models import Match
from matches.models.loaded_match import LoadedMatch, Side
from matches.rules.phases import UNDER_WAY, Cancellation, Ending, Phase
from matches.services import timing
from matches.services.saving import in_transaction, save
from matches.services.too_fast import note_who_is_too_fast


@in_transaction
def concede(*, match_id: UUID, player: Player, arrived_at: datetime) -> LoadedMatch:
    loaded, side = lock_as_player(match_id, player)
    timing.admit_move(loaded, arrived_at, *UNDER_WAY)
    finish(loaded, loaded.opponent_of(side), Ending.CONCESSION)
    save(loaded)
    return loaded


def finish(loaded: LoadedMatch, winner: Side | None, ending: Ending) -> None:
    loaded.match.winner_position, loaded.match.ending = winner.position if winner else None, ending
    _close(loaded, Phase.FINISHED)
    note_who_is_too_fast(loaded)
    loaded.announce(MatchFeedEvent.FINISHED, winner=winner.username if winner else None, reason=ending)
    for task in _tasks_after(loaded.match):
        jobs.schedule(task, loaded.match.id)


def _tasks_after(match: Match) -> Iterator[str]:
    if match.rated:
        yield from settings.TASKS_AFTER_RATED_MATCH
    if match.committee_id:
        yield from settings.TASKS_AFTER_ORGANIZED_MATCH


def call_off(loaded: LoadedMatch, why: Cancellation, *, by: Side | None = None) -> None:
    loaded.match.winner_position, loaded.match.ending = None, ""
    loaded.match.cancellation = why
    _close(loaded, Phase.CANCELLED)
    loaded.announce(MatchFeedEvent.CANCELLED, by=by, reason=why)


def _close(loaded: LoadedMatch, phase: Phase) -> None:
    loaded.match.holds = []
    loaded.match.ended_at = loaded.match.ended_at or clock.now()
    timing.enter(loaded, phase)
