"""What a hand is worth, and how a match was played. Neither tells of a position in a match that is under way."""

from uuid import UUID

from hapwhite.core.api.inputs import Input, Text
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.lanes import Lane
from hapwhite.players.api.endpoints import Endpoint
from matches.access import read_visible
from matches.api.matches import TAG
from matches.presenters.analysis import MatchAnalysis, analysis_of
from matches.presenters.odds import HandOdds, hand_odds
from matches.rules.tiles import read_tiles


class HandQuery(Input):
    tiles = Text(max_length=100, help_text="8 different tiles, with commas between them: 16,14,12,10,8,6,4,2.")


class OddsEndpoint(Endpoint):
    tag = TAG

    @Operation("get_odds", query=HandQuery, public=True)
    def get(self, query: Fields) -> HandOdds:
        """The chance that a hand wins, in rounds of 2, 2 and 4 cards, if both players bid perfectly."""
        return hand_odds(read_tiles(query["tiles"]))


class AnalysisEndpoint(Endpoint):
    tag = TAG

    @Operation("get_analysis", public=True, lane=Lane.HEAVY)
    def get(self, match_id: UUID) -> MatchAnalysis:
        """Every bid of a match that is over, judged against perfect play. Only for rounds of 2, 2 and 4 cards."""
        return analysis_of(read_visible(match_id, self.viewer))
