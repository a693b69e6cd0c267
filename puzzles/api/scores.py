from datetime import datetime
from typing import TypedDict
from uuid import UUID

from django.http import HttpResponse
from rest_framework import serializers

from hapwhite.core.api.inputs import Choice
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.api.pages import Page, PageQuery, paginate
from hapwhite.core.spreadsheets import csv_response
from puzzles.api.sessions import IsinglassEndpoint
from puzzles.models import BestScore
from puzzles.rules.dealer import Variant
from puzzles.rules.levels import Level
from puzzles.rules.outlines import Outline
from puzzles.rules.score import Grade, grade_of
from puzzles.rules.tilings import Tiling


class ScoreRecord(TypedDict):
    score: int
    grade: Grade
    level: Level
    tiling: Tiling
    outline: Outline
    ended_at: datetime


class OwnBestScore(ScoreRecord):
    session: UUID


class ScoreLeader(ScoreRecord):
    rank: int
    username: str
    display_name: str


class ScoreLeadersQuery(PageQuery):
    level = Choice([level.value for level in Level], default=Variant.level.value)
    bots = serializers.BooleanField(default=False, help_text="List the bots in place of the people.")
    format = Choice(["json", "csv"], default="json", help_text="A CSV file holds the whole list.")


_CSV_COLUMNS = ("rank", "username", "display_name", *ScoreRecord.__annotations__)


class BestScoresEndpoint(IsinglassEndpoint):
    @Operation("list_best_scores")
    def get(self) -> Page[OwnBestScore]:
        """Your best score at each level, from the easiest. Seeded and contest sessions do not count."""
        bests = {best.level: best for best in self.player.isinglass_best_scores.select_related("session__board_set")}
        ordered = [bests[level] for level in Level if level in bests]
        return {"results": [{**_record(best), "session": best.session_id} for best in ordered], "next": None}


class LeaderboardEndpoint(IsinglassEndpoint):
    @Operation("get_isinglass_leaderboard", query=ScoreLeadersQuery, public=True, media_types=("text/csv",))
    def get(self, query: Fields) -> Page[ScoreLeader] | HttpResponse:
        """Each player's best score at one level. Of equal scores, the one that was reached first ranks higher."""
        bests = (
            BestScore.objects.filter(level=query["level"], player__is_guest=False, player__is_bot=query["bots"])
            .select_related("player", "session__board_set")
            .defer("session__last_move")
        )
        if query["format"] == "csv":
            ranked = enumerate(bests.order_by(*BestScore.RANKING), start=1)
            return csv_response(f"isinglass-{query['level']}.csv", _CSV_COLUMNS, (_leader(*row) for row in ranked))
        found = paginate(self.request, query, bests, *BestScore.RANKING)
        return {"results": [_leader(*row) for row in enumerate(found.rows, found.skipped + 1)], "next": found.next}


def _record(best: BestScore) -> ScoreRecord:
    board_set = best.session.board_set
    return {
        "score": best.score,
        "grade": grade_of(best.score),
        "level": Level(best.level),
        "tiling": Tiling(board_set.tiling),
        "outline": Outline(board_set.outline),
        "ended_at": best.ended_at,
    }


def _leader(rank: int, best: BestScore) -> ScoreLeader:
    return {"rank": rank, "username": best.player.username, "display_name": best.player.shown_name, **_record(best)}
