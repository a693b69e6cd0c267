"""Judging a match's bids costs more than playing them, so it waits until somebody reads a profile that shows them."""

from uuid import UUID

from django.db import transaction

from hapwhite.core.database import snapshot
from hapwhite.players.models import Player
from matches.loading import lock_match, read_match
from profiles.loading import recent_results, results_in
from profiles.models import Audience, Result


def judge_recent_bids(*, player: Player, viewer: Player | None, against: Player | None = None) -> None:
    """Each match is judged once, for both of its players. Call it outside any transaction."""
    for opponent in {None, against}:
        for result in recent_results(player, Audience.of(viewer, player), opponent):
            if result.rounds_with_odds and result.given_away is None:
                _judge(result.match_id)


def _judge(match_id: UUID) -> None:
    from matches.rules.perfect.analysis import losses  # Only a server that judges bids pays for NumPy and HiGHS.

    with snapshot():
        loaded, results = read_match(match_id), results_in(match_id)
    # A ruling may have reopened it, and its job is then about to take the results away.
    if not (loaded.is_over and loaded.match.awarded_at):
        return
    by_round = list(losses(loaded.opening_auction(), loaded.auction().settled))
    with transaction.atomic():
        lock_match(match_id)  # Or these rows could deadlock with their recount.
        for side in loaded.sides:
            own = Result.objects.filter(pk__in=[each.pk for each in results], player=side.seat.player_id)
            own.update(given_away=sum(by_seat[side.position] for by_seat in by_round))
