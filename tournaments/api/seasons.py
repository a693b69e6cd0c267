from django.db.models import Q
from django.http import HttpResponse
from django.urls import path

from hapwhite.core.api.downloads import CSV, download
from hapwhite.core.api.inputs import Input, Items, Text, Whole
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.api.pages import Page, PageQuery, paginate, paginate_list
from hapwhite.core.lanes import Lane
from hapwhite.core.refusals import NotFound
from hapwhite.core.spreadsheets import csv_response
from hapwhite.players.access import is_organizer_of
from hapwhite.players.api.endpoints import Endpoint
from hapwhite.players.services.accounts import find_player
from tournaments.api.inputs import CohostInput, Slug, TableQuery
from tournaments.api.organizers import with_cohost
from tournaments.errors import NotYourEvent
from tournaments.models import Event, Season
from tournaments.models.event import NAME_LENGTH
from tournaments.presenters.seasons import (
    SeasonStandingsRow,
    SeasonSummary,
    SeasonView,
    season_view,
    sheet_of,
    standings_of,
    summary_of,
)
from tournaments.presenters.shapes import Organizers
from tournaments.rules.seasons import MOST_BEST_EVENTS, MOST_PLACES, MOST_POINTS, USUAL_POINTS
from tournaments.services import seasons
from tournaments.services.cohosts import dismiss_cohost
from tournaments.services.event_settings import check_may_organize


class SeasonSettings(Input):
    name = Text(max_length=NAME_LENGTH, required=False)
    points = Items(
        child=Whole(0, MOST_POINTS),
        min_length=1,
        max_length=MOST_PLACES,
        required=False,
        help_text=f"For each place, from the first, and never rising. {list(USUAL_POINTS)} at first.",
    )
    best_events = Whole(
        1, MOST_BEST_EVENTS, allow_null=True, required=False, help_text="Only so many count for a player. Null, all do."
    )


class NewSeason(SeasonSettings):
    slug = Slug()
    name = Text(max_length=NAME_LENGTH)


class SeasonsBase(Endpoint):
    tag = "Seasons"

    def named(self, slug: str) -> Season:
        if season := Season.objects.filter(slug=slug).first():
            return season
        raise NotFound

    def own(self, slug: str) -> Season:
        season = self.named(slug)
        if not is_organizer_of(self.player, season.committee_id):
            raise NotYourEvent("Only this season's organizers may do this.")
        return season

    def table_file(self, slug: str) -> HttpResponse:
        return csv_response(f"{slug}-standings.csv", *sheet_of(self.named(slug), self.viewer))


class SeasonsEndpoint(SeasonsBase):
    @Operation("list_seasons", query=PageQuery, public=True)
    def get(self, query: Fields) -> Page[SeasonSummary]:
        """Newest first: your own, and those with an event that you may know of."""
        listed = Q(slug__in=Event.objects.visible_to(self.viewer).exclude(season=None).values("season"))
        if self.viewer:
            listed |= Q(committee__in=self.viewer.committees.all())
        return paginate(self.request, query, Season.objects.filter(listed), "-id").page(summary_of)

    @Operation("create_season", body=NewSeason, status=201, lane=Lane.SLOW)
    def post(self, body: Fields) -> SeasonView:
        """For organizers. A tournament or a contest then joins it with its setting `season`."""
        check_may_organize(self.player)
        return self.commit(lambda: season_view(seasons.create_season(organizer=self.player, **body), self.player))


class SeasonEndpoint(SeasonsBase):
    @Operation("get_season", public=True)
    def get(self, slug: str) -> SeasonView:
        return season_view(self.named(slug), self.viewer)


class SettingsEndpoint(SeasonsBase):
    @Operation("change_season", body=SeasonSettings, lane=Lane.SLOW)
    def post(self, slug: str, body: Fields) -> SeasonView:
        """Changes only what is given. New points apply to past events too."""
        season = self.own(slug)

        def change() -> SeasonView:
            seasons.change_season(season=season, **body)
            return season_view(season, self.player)

        return self.commit(change)


class StandingsEndpoint(SeasonsBase):
    @Operation("get_season_standings", query=TableQuery, public=True, lane=Lane.LONG_READS, media_types=(CSV,))
    def get(self, slug: str, query: Fields) -> Page[SeasonStandingsRow] | HttpResponse:
        """From its finished events as they stand now. A private one counts only for callers who may know of it."""
        if query["format"] == "csv":
            return self.table_file(slug)
        return paginate_list(self.request, query, standings_of(self.named(slug), self.viewer))


class StandingsFileEndpoint(SeasonsBase):
    @download("download_season_standings")
    def get(self, slug: str) -> HttpResponse:
        """After `points` comes a column for each event, such as `tournament:week-1`, with what it gave."""
        return self.table_file(slug)


class CohostsEndpoint(SeasonsBase):
    @Operation("add_season_cohost", body=CohostInput, lane=Lane.SLOW)
    def post(self, slug: str, body: Fields) -> Organizers:
        """A co-host can change the season, and add their own events to it. They gain no say in its other events."""
        committee = self.own(slug).committee
        return self.commit(lambda: with_cohost(committee, body, self.player))


class CohostEndpoint(SeasonsBase):
    @Operation("remove_season_cohost", status=204, lane=Lane.SLOW)
    def delete(self, slug: str, username: str) -> None:
        dismiss_cohost(committee=self.own(slug).committee, player=find_player(username, attr="username"))


urlpatterns = [
    path("", SeasonsEndpoint.as_view()),
    path("<slug:slug>/", SeasonEndpoint.as_view()),
    path("<slug:slug>/settings/", SettingsEndpoint.as_view()),
    path("<slug:slug>/standings/", StandingsEndpoint.as_view()),
    path("<slug:slug>/standings.csv/", StandingsFileEndpoint.as_view()),
    path("<slug:slug>/organizers/", CohostsEndpoint.as_view()),
    path("<slug:slug>/organizers/<str:username>/", CohostEndpoint.as_view()),
]
