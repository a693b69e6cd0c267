"""For spectators: what there is to watch, and part 1 as a race."""

from uuid import UUID

from rest_framework import serializers

from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.api.pages import Page, PageQuery, paginate
from hapwhite.core.database import snapshot
from hapwhite.players.api.endpoints import Endpoint
from matches.access import read_visible
from matches.api.matches import TAG
from matches.loading import read_matches
from matches.models import Match
from matches.presenters.matches import summary_of
from matches.presenters.race import Race, race_of
from matches.presenters.shapes import MatchSummary
from matches.rules.phases import UNDER_WAY


class UnderWayQuery(PageQuery):
    house = serializers.BooleanField(required=False, help_text="Only matches against the house, or none of them.")


class UnderWayEndpoint(Endpoint):
    tag = TAG

    @Operation("list_matches_under_way", query=UnderWayQuery, public=True)
    def get(self, query: Fields) -> Page[MatchSummary]:
        """The public matches that have begun and are not over, the latest to begin first."""
        matches = Match.objects.filter(public=True, phase__in=UNDER_WAY).only("id", "started_at")
        if "house" in query:
            matches = matches.against_the_house(query["house"])
        with snapshot():
            found = paginate(self.request, query, matches, "-started_at", "-id")
            loaded_matches = read_matches([match.id for match in found.rows])
        return {"results": [summary_of(loaded, self.viewer) for loaded in loaded_matches], "next": found.next}


class RaceEndpoint(Endpoint):
    tag = TAG

    @Operation("get_race", public=True)
    def get(self, match_id: UUID) -> Race:
        """Both players' calls on each board, with their times. There is none before the tiles, or in practice."""
        with snapshot():
            return race_of(read_visible(match_id, self.viewer))
