from uuid import UUID

from rest_framework import serializers

from hapwhite.core.api.inputs import Input
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.database import snapshot
from hapwhite.core.lanes import Lane
from hapwhite.core.refusals import BadInput
from hapwhite.players.api.accounts import Username
from hapwhite.players.api.endpoints import Endpoint
from hapwhite.players.api.profiles import player_at
from hapwhite.players.services.accounts import find_player
from matches.access import read_visible
from matches.api.matches import TAG
from profiles.presenters.rating_changes import MatchRatings, match_ratings
from profiles.presenters.stats import PlayerStats, stats_of
from profiles.services.judging import judge_recent_bids


class StatsQuery(Input):
    against = Username(required=False, help_text="Adds the head to head with this player.")
    before = serializers.DateTimeField(required=False, help_text="The two series end before this moment.")


class StatsEndpoint(Endpoint):
    tag = "Players"

    @Operation("get_player_stats", query=StatsQuery, public=True, lane=Lane.HEAVY)
    def get(self, username: str, query: Fields) -> PlayerStats:
        """Of finished matches, those against the house included. Only the player's own counts their private matches.

        Bidding practice is left out, and a figure with no match to rest on is null.
        """
        player = player_at(username)
        against = find_player(query["against"], attr="against") if "against" in query else None
        if against == player:
            raise BadInput("Nobody plays against themselves. Name another player.", attr="against")
        judge_recent_bids(player=player, viewer=self.viewer, against=against)
        with snapshot():
            return stats_of(player, self.viewer, against=against, before=query.get("before"))


class MatchRatingsEndpoint(Endpoint):
    tag = TAG

    @Operation("get_match_ratings", public=True)
    def get(self, match_id: UUID) -> MatchRatings:
        """Each player's rating before and after this match's result."""
        with snapshot():
            return match_ratings(read_visible(match_id, self.viewer))
