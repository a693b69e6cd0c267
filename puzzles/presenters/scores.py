from datetime import datetime
from typing import Annotated, TypedDict
from uuid import UUID

from puzzles.models import BestScore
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
    too_fast: Annotated[bool, "It was played faster than any person can, so it is listed with the bots."]


class OwnBestScore(ScoreRecord):
    session: UUID


class ScoreLeader(ScoreRecord):
    rank: int
    username: str
    display_name: str


LEADER_COLUMNS = ("rank", "username", "display_name", *ScoreRecord.__annotations__)


def score_record(best: BestScore) -> ScoreRecord:
    board_set = best.session.board_set
    return {
        "score": best.score,
        "grade": grade_of(best.score),
        "level": Level(best.level),
        "tiling": Tiling(board_set.tiling),
        "outline": Outline(board_set.outline),
        "ended_at": best.ended_at,
        "too_fast": best.too_fast,
    }


def score_leader(rank: int, best: BestScore) -> ScoreLeader:
    return {
        "rank": rank,
        "username": best.player.username,
        "display_name": best.player.shown_name,
        **score_record(best),
    }
