from collections.abc import Callable
from functools import partial

from django.http import HttpResponse

from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.api.pages import Page
from hapwhite.core.lanes import Lane
from puzzles.api.inputs import VariantInput, variant_in
from puzzles.presenters.sessions import SessionView, session_view
from puzzles.services.board_sets import deal_boards
from tournaments.api.endpoints import EventEndpoint
from tournaments.api.inputs import ContestQuery, ContestSettings, NewContest, TableQuery
from tournaments.models import Contest
from tournaments.presenters.contests import STANDINGS_COLUMNS, contest_view, standings_of, summary_of
from tournaments.presenters.shapes import ContestStandingsRow, ContestSummary, ContestView
from tournaments.services import contests, event_settings
from tournaments.services.seasons import with_season


class ContestsBase(EventEndpoint[Contest]):
    kind = Contest

    def act(self, slug: str, service: Callable[..., None]) -> ContestView:
        contest = self.own(slug)

        def change() -> ContestView:
            service(contest=contest)
            return contest_view(contest, self.player)

        return self.commit(change)


class ContestsEndpoint(ContestsBase):
    @Operation("list_contests", query=ContestQuery, public=True)
    def get(self, query: Fields) -> Page[ContestSummary]:
        """Newest first."""
        visible = Contest.objects.visible_to(self.viewer).select_related("board_set")
        if "session" in query:
            visible = visible.filter(board_set__sessions=query["session"])
        return self.listing(visible, query, summary_of)

    @Operation("create_contest", body=NewContest, status=201, lane=Lane.SLOW)
    def post(self, body: Fields) -> ContestView:
        """For organizers. It deals the five boards, and entrants can play them at once."""
        event_settings.check_may_organize(self.player)
        settings = {name: value for name, value in body.items() if name not in VariantInput().fields}
        settings = with_season(settings, by=self.player)
        deal = deal_boards(variant=variant_in(body))
        create = partial(contests.create_contest, organizer=self.player, deal=deal, **settings)
        return self.commit(lambda: contest_view(create(), self.player))


class ContestEndpoint(ContestsBase):
    @Operation("get_contest", public=True)
    def get(self, slug: str) -> ContestView:
        return contest_view(self.visible(slug), self.viewer)


class StandingsEndpoint(ContestsBase):
    @Operation("get_contest_standings", query=TableQuery, public=True, lane=Lane.LONG_READS, media_types=("text/csv",))
    def get(self, slug: str, query: Fields) -> Page[ContestStandingsRow] | HttpResponse:
        """The higher score first, and of equal scores the one reached first. Those with no score follow."""
        return self.table(f"{slug}-standings", STANDINGS_COLUMNS, standings_of(self.visible(slug), self.viewer), query)


class SettingsEndpoint(ContestsBase):
    @Operation("change_contest", body=ContestSettings, lane=Lane.SLOW)
    def post(self, slug: str, body: Fields) -> ContestView:
        """Changes only what is given."""
        settings = with_season(body, by=self.player, event=self.own(slug))
        return self.act(slug, partial(contests.change_contest, by=self.player, **settings))


class SessionsEndpoint(ContestsBase):
    @Operation("start_contest_session", status=201)
    def post(self, slug: str) -> SessionView:
        """An entrant's one attempt, which is then played like any session."""
        contest = self.visible(slug)
        start = partial(contests.start_attempt, contest=contest, player=self.player, arrived_at=self.arrived_at)
        return self.commit(lambda: session_view(start()))


class CloseEndpoint(ContestsBase):
    @Operation("close_contest", lane=Lane.SLOW)
    def post(self, slug: str) -> ContestView:
        """Ends unfinished attempts, and shows everyone's moves and the best known lines."""
        return self.act(slug, contests.close)
