from django.db.models import QuerySet
from django.http import HttpResponse
from rest_framework import serializers

from hapwhite.core.api.downloads import CSV, FormatQuery, download
from hapwhite.core.api.inputs import Choice, Input
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.api.pages import Page, PageQuery, paginate
from hapwhite.core.spreadsheets import csv_response
from puzzles.api.sessions import IsinglassEndpoint
from puzzles.loading import best_scores_of, leaders
from puzzles.models import BestScore
from puzzles.presenters.scores import LEADER_COLUMNS, OwnBestScore, ScoreLeader, score_leader, score_record
from puzzles.rules.dealer import Variant
from puzzles.rules.levels import Level


class WhoseScores(Input):
    level = Choice([level.value for level in Level], default=Variant.level.value)
    bots = serializers.BooleanField(
        default=False, help_text="List the bots, and play that was too fast for a person, in place of the people."
    )


class ScoreLeadersQuery(PageQuery, WhoseScores, FormatQuery):
    pass


class BestScoresEndpoint(IsinglassEndpoint):
    @Operation("list_best_scores")
    def get(self) -> Page[OwnBestScore]:
        """Your best score at each level, from the easiest. Only `ranked` sessions count."""
        bests = best_scores_of(self.player)
        return {"results": [{**score_record(best), "session": best.session_id} for best in bests], "next": None}


class LeaderboardEndpoint(IsinglassEndpoint):
    @Operation("get_isinglass_leaderboard", query=ScoreLeadersQuery, public=True, media_types=(CSV,))
    def get(self, query: Fields) -> Page[ScoreLeader] | HttpResponse:
        """Each player's best score at one level. Of equal scores, the one that was reached first ranks higher."""
        if query["format"] == "csv":
            return _file(query)
        found = paginate(self.request, query, _leaders(query), *BestScore.RANKING)
        return {"results": [score_leader(*row) for row in enumerate(found.rows, found.skipped + 1)], "next": found.next}


class LeaderboardFileEndpoint(IsinglassEndpoint):
    @download("download_isinglass_leaderboard", WhoseScores)
    def get(self, query: Fields) -> HttpResponse:
        return _file(query)


def _leaders(query: Fields) -> QuerySet[BestScore]:
    return leaders(Level(query["level"]), bots=query["bots"])


def _file(query: Fields) -> HttpResponse:
    ranked = enumerate(_leaders(query).order_by(*BestScore.RANKING), start=1)
    return csv_response(f"isinglass-{query['level']}.csv", LEADER_COLUMNS, (score_leader(*row) for row in ranked))
