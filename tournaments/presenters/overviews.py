"""A tournament in parts: what there is to know of it as a whole, and the tables of a round."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from hapwhite.core.database import snapshot
from hapwhite.players.models import Player
from matches.presenters.options import options_view
from tournaments.access import may_commentate, rounds_seen_by
from tournaments.loading import TABLE_COLUMNS, by_pairing, table_in
from tournaments.models import EarlierMatch, Pairing, Tournament
from tournaments.presenters import shapes
from tournaments.presenters.attendance import takes_late_entries
from tournaments.presenters.brackets import first_round_drawn
from tournaments.presenters.events import details_of
from tournaments.presenters.own_progress import own_progress
from tournaments.presenters.pairings import pairing_view
from tournaments.presenters.schedules import last_round_of
from tournaments.presenters.tournaments import summary_of
from tournaments.rules.choices import RoundState

_SEATS = ("first", "second")
_OF_A_SEAT = ("_id", "__player__username", "__display_name", "__player__display_name")


def overview_of(tournament_id: int, viewer: Player | None) -> shapes.TournamentOverview:
    with snapshot():
        tournament = Tournament.objects.select_related("winner__player").get(pk=tournament_id)
        rounds = list(rounds_seen_by(viewer, tournament))
        entrant = tournament.entrants.filter(player=viewer).first() if viewer else None
        own = Pairing.objects.filter(Q(first=entrant) | Q(second=entrant)) if entrant else Pairing.objects.none()
        seen = {each.number for each in rounds}
        yours = named_pairings([row for row in with_names(own.order_by("round__number")) if row.round__number in seen])
        return {
            **summary_of(tournament, tournament.entrants.filter(left_out=False).count()),
            **details_of(tournament, viewer),
            "match_options": options_view(tournament.options),
            "winner_display_name": str(tournament.winner) if tournament.winner else None,
            "rounds": [
                {
                    "number": each.number,
                    "state": RoundState(each.state),
                    "table_count": _table_count(each.pk, each.stamp),
                    "stamp": each.stamp,
                }
                for each in rounds
            ],
            "your_pairings": yours,
            "you_commentate": may_commentate(viewer, tournament.committee_id),
            **own_progress(tournament, entrant, rounds, yours),
            "takes_late_entries": takes_late_entries(tournament),
            "last_round": last_round_of(tournament),
            "ranked_by": tournament.rules.ranked_by,
            "bracket_from": first_round_drawn(tournament.bracket) if rounds and tournament.bracket else None,
        }


@lru_cache(maxsize=4096)
def _table_count(round_id: int, stamp: UUID) -> int:
    """`stamp` is there to key the cache."""
    return Pairing.objects.filter(round=round_id).count()


def with_names(pairings: QuerySet[Pairing]) -> Any:
    """Rows for `named_pairings`. As models, each would be five instances."""
    seats = [seat + column for seat in _SEATS for column in _OF_A_SEAT]
    return pairings.values_list("round__number", *dict.fromkeys([*TABLE_COLUMNS, *seats]), named=True)


def named_pairings(rows: Sequence[Any]) -> list[shapes.NamedPairing]:
    earlier = by_pairing(EarlierMatch.objects.filter(pairing__in=[row.id for row in rows if row.score]))
    return [_named_pairing(row, earlier) for row in rows]


def _named_pairing(row: Any, earlier: dict[int, list[UUID]]) -> shapes.NamedPairing:
    seats = [[getattr(row, seat + column) for column in _OF_A_SEAT] for seat in _SEATS]
    usernames = {entrant: username for entrant, username, _, _ in seats if entrant}
    return {
        **pairing_view(*table_in(row, earlier), usernames),
        "round": row.round__number,
        "display_names": {username: here or own for _, username, here, own in seats if here or own},
    }
