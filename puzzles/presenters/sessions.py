from datetime import date, datetime
from typing import Annotated, TypedDict
from uuid import UUID

from hapwhite.core.chance import seed_hash
from puzzles.loading import LoadedSession
from puzzles.models import Phase, PlayedBoard, Session
from puzzles.presenters.positions import ColorName, PuzzlePosition, position_view
from puzzles.presenters.turns import LastMove
from puzzles.rules.levels import Level
from puzzles.rules.outlines import Outline
from puzzles.rules.painting import PALETTE
from puzzles.rules.score import Grade, Outcome
from puzzles.rules.tilings import Tiling


class SessionSummary(TypedDict):
    """`ranked` says whether its score can be a best score; `sealed`, that its contest or its day is not over.

    `daily` is the day whose boards it plays.
    """

    id: UUID
    player: str
    phase: Phase
    level: Level
    tiling: Tiling
    outline: Outline
    ranked: bool
    sealed: bool
    daily: date | None
    created_at: datetime
    ended_at: datetime | None
    board_number: int
    move: int
    score_so_far: int
    score: int | None
    grade: Grade | None
    cut_short: bool
    too_fast: Annotated[bool, "Most of its moves came under 100 ms apart, so its score is listed with the bots."]


class BoardResult(TypedDict):
    """`points` is all that this board adds to the score."""

    number: int
    outcome: Outcome
    turns_left: int
    points: int


class SessionView(SessionSummary):
    """`board` is the one in play, and null after the fifth. `boards` lists those that are over."""

    palette: list[ColorName]
    board: PuzzlePosition | None
    last_move: LastMove | None
    boards: list[BoardResult]
    bonuses: int
    randomizations: int
    clear_bonuses: int
    seed_hash: str
    seed: str | None


def session_summary(session: Session) -> SessionSummary:
    board_set = session.board_set
    return {
        "id": session.pk,
        "player": session.player.username,
        "phase": Phase(session.phase),
        "level": Level(board_set.level),
        "tiling": Tiling(board_set.tiling),
        "outline": Outline(board_set.outline),
        "ranked": board_set.ranked,
        "sealed": board_set.is_sealed,
        "daily": board_set.day,
        "created_at": session.created_at,
        "ended_at": session.ended_at,
        "board_number": session.board_number,
        "move": session.move_count,
        "score_so_far": session.score_so_far,
        "score": session.score,
        "grade": Grade(session.grade) if session.grade else None,
        "cut_short": session.was_cut_short,
        "too_fast": session.too_fast,
    }


def session_view(loaded: LoadedSession) -> SessionView:
    session, boards = loaded.session, loaded.boards
    return {
        **session_summary(session),
        "palette": list(PALETTE[: session.board_set.color_count]),
        "board": None if boards[-1].outcome else played_position(loaded, boards[-1]),
        "last_move": session.last_move,
        "boards": [_result(board) for board in boards if board.outcome],
        "bonuses": sum(board.bonuses for board in boards),
        "randomizations": sum(board.randomizations for board in boards),
        "clear_bonuses": sum(board.clear_bonuses for board in boards),
        "seed_hash": seed_hash(session.board_set.seed),
        "seed": session.revealed_seed,
    }


def played_position(loaded: LoadedSession, played: PlayedBoard) -> PuzzlePosition:
    board = loaded.dealt(played.number).board
    return position_view(board, played.position_on(board), playable=not loaded.session.is_over)


def _result(board: PlayedBoard) -> BoardResult:
    return {
        "number": board.number,
        "outcome": Outcome(board.outcome),
        "turns_left": board.turns_left,
        "points": board.tally.points,
    }
