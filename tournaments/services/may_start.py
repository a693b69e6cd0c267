"""Whether a round, or the match at a table, may start now. Nothing else decides that."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from tournaments.models import Pairing, Round, Tournament
from tournaments.rules.choices import Phase, Release, RoundState

_SEATS = ("first", "second")
_SHARES_A_PLAYER = Q(*((seat, OuterRef(other)) for seat in _SEATS for other in _SEATS), _connector=Q.OR)


def is_moving(tournament: Tournament) -> bool:
    return tournament.phase == Phase.RUNNING and not tournament.paused


def round_may_start(tournament: Tournament, draft: Round) -> bool:
    """Without an organizer's word. Until it may, the round stays a draft, and none after it is drawn."""
    return is_moving(tournament) and tournament.release != Release.MANUAL and tournament.round_is_due(draft.number)


def tables_that_may_start(tournament: Tournament) -> QuerySet[Pairing]:
    """Those with two players that lack their first match, or the next of their series.

    A series that a ruling has reopened waits until its players are through with any later table.
    """
    if not is_moving(tournament):
        return Pairing.objects.none()
    released = Pairing.objects.filter(round__tournament=tournament, round__state=RoundState.RELEASED)
    later = Pairing.objects.filter(round__number__gt=OuterRef("round__number"), decided=False, match__isnull=False)
    busy = Exists(later.filter(_SHARES_A_PLAYER))
    return released.filter(Q(match=None) | (Q(next_match_due=True) & ~busy), decided=False, second__isnull=False)
