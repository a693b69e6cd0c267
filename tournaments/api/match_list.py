from hapwhite.core.api.inputs import Text
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.api.pages import Page
from matches.api.inputs import MatchQuery
from matches.api.matches import MatchesEndpoint
from matches.models import Match
from matches.presenters.shapes import MatchSummary
from tournaments.models import Tournament


class MatchListQuery(MatchQuery):
    tournament = Text(max_length=50, required=False, help_text="A tournament's slug.")


class MatchListEndpoint(MatchesEndpoint):
    @Operation("list_matches", query=MatchListQuery, public=True)
    def get(self, query: Fields) -> Page[MatchSummary]:
        """The matches that the caller may see, newest first, without their boards and rounds."""
        matches = Match.objects.all()
        if "tournament" in query:
            matches = matches.filter(
                committee__in=Tournament.objects.filter(slug=query["tournament"]).values("committee")
            )
        return self.page_of(matches, query)
