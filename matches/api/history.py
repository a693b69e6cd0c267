"""The filters with which a player looks through past matches."""

from datetime import UTC, datetime, time

from django.db.models import F, Q, QuerySet
from rest_framework import serializers

from hapwhite.core import days
from hapwhite.core.api.inputs import Choice, Input
from hapwhite.core.api.operations import Fields
from hapwhite.core.refusals import BadInput
from hapwhite.players.api.accounts import Username
from hapwhite.players.models import Player
from hapwhite.players.rules.names import username_key
from matches.models import Match
from matches.rules.outcomes import MatchOutcome
from matches.rules.phases import Phase

_OF_THE_SEAT = {
    MatchOutcome.WON: Q(seats__position=F("winner_position")),
    MatchOutcome.LOST: Q(seats__position=1 - F("winner_position")),
    MatchOutcome.NO_WINNER: Q(phase=Phase.FINISHED, winner_position=None),
}


class HistoryQuery(Input):
    opponent = Username(required=False, help_text="Of `player`, or else of the caller.")
    result = Choice([each.value for each in MatchOutcome], required=False, help_text="For `player`, or the caller.")
    date = serializers.DateField(required=False, help_text="Made on this day, in UTC.")
    since = serializers.DateField(required=False, help_text="Made on this day, in UTC, or later.")
    until = serializers.DateField(required=False, help_text="Made on this day, in UTC, or earlier.")
    ended_since = serializers.DateTimeField(required=False, help_text="Ended at this moment, or later.")
    ended_before = serializers.DateTimeField(required=False, help_text="Ended before this moment.")


def narrowed(matches: QuerySet[Match], query: Fields, viewer: Player | None) -> QuerySet[Match]:
    if whose := _whose(query, viewer):
        # One call of `filter`, so that the name and the result are those of the same seat.
        matches = matches.filter(_OF_THE_SEAT.get(query.get("result", ""), Q()), seats__player__username_key=whose)
    if "opponent" in query:
        opponent = username_key(query["opponent"])
        matches = matches.none() if opponent == whose else matches.filter(seats__player__username_key=opponent)
    for name in query.keys() & {"date", "since"}:
        matches = matches.filter(created_at__gte=datetime.combine(query[name], time.min, UTC))
    for name in query.keys() & {"date", "until"}:
        matches = matches.filter(created_at__lte=days.last_moment(query[name]))
    if "ended_since" in query:
        matches = matches.filter(ended_at__gte=query["ended_since"])
    if "ended_before" in query:
        matches = matches.filter(ended_at__lt=query["ended_before"])
    return matches


def _whose(query: Fields, viewer: Player | None) -> str | None:
    if "player" in query:
        return username_key(query["player"])
    if not query.keys() & {"opponent", "result"}:
        return None
    if viewer is None:
        raise BadInput("Say whose opponent or result you mean: give player, or send a token.", attr="player")
    return viewer.username_key
