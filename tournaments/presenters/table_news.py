"""Which tables a tournament's feed event tells of, for those who put it into words."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from tournaments.feed_events import TournamentFeedEvent
from tournaments.models import EarlierMatch, Pairing, Tournament
from tournaments.rules.choices import Release, RoundState


def tables_of(tournament: Tournament) -> QuerySet[Pairing]:
    """Those that anyone has reached, and never a draft's."""
    tables = Pairing.objects.filter(round__tournament=tournament, first__isnull=False)
    named = tables.exclude(round__state=RoundState.DRAFT).select_related("round", "first__player", "second__player")
    return named.order_by("round__number", "table")


def newly_paired(kind: str, data: Mapping[str, Any], tournament: Tournament) -> QuerySet[Pairing]:
    """A round is told whole. A rolling bracket fills table by table, so each is told when its first match starts."""
    tables, rolls = tables_of(tournament), tournament.release == Release.ROLLING
    if kind == TournamentFeedEvent.ROUND_RELEASED and (data["round"] == 1 or not rolls):
        return tables.filter(round__number=data["round"])
    if kind == TournamentFeedEvent.MATCHES_STARTED and rolls:
        return tables.filter(match__in=data["matches"], earlier_matches=None, round__number__gt=1)
    return tables.none()


def has_played(match_id: UUID | str) -> Q:
    return Q(match=match_id) | Q(pk__in=EarlierMatch.objects.filter(match__pk=match_id).values("pairing"))
