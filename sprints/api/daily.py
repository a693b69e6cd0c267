from rest_framework import serializers

from hapwhite.core import days
from hapwhite.core.api.inputs import Choice, Input
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.api.pages import Page, PageQuery, paginate
from hapwhite.core.lanes import Lane
from hapwhite.core.links import public_link
from sprints.api.sprints import TrainingEndpoint
from sprints.presenters.daily.games import GAMES, GameName
from sprints.presenters.daily.leaders import DailyLeader, daily_leader
from sprints.presenters.daily.own import Daily, daily_of


class DayQuery(Input):
    date = serializers.DateField(required=False, help_text="A UTC day. Without it, today.")


class DailyLeadersQuery(PageQuery, DayQuery):
    game = Choice([name.value for name in GameName], default=GameName.HAP_AND_WHITE.value)
    bots = serializers.BooleanField(default=False, help_text="List the bots in place of the people.")


class DailyEndpoint(TrainingEndpoint):
    @Operation("get_daily", query=DayQuery, public=True)
    def get(self, query: Fields) -> Daily:
        """Your attempt, rank and streak in each game, and your result as text to share. It starts nothing."""
        return daily_of(self.viewer, query.get("date"), link=public_link("/daily", self.request))


class LeaderboardEndpoint(TrainingEndpoint):
    @Operation("get_daily_leaderboard", query=DailyLeadersQuery, public=True, lane=Lane.LONG_READS)
    def get(self, query: Fields) -> Page[DailyLeader]:
        """The attempts finished within their day, less those of guests. Of equal results, the earlier is first.

        A result that was faster than any person can play is listed with the bots. The ranks move no rating.
        """
        game, day = GAMES[query["game"]], query.get("date") or days.today()
        leaders = game.leaders(day, bots=query["bots"]).select_related("player")
        found = paginate(self.request, query, leaders, *game.ranking)
        ranked = enumerate(found.rows, found.skipped + 1)
        return {"results": [daily_leader(rank, attempt, day) for rank, attempt in ranked], "next": found.next}
