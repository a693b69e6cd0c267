from datetime import date, datetime
from typing import Annotated, TypedDict
from uuid import UUID

from hapwhite.core.chance import seed_hash
from hapwhite.players.presenters.accounts import Profile, profile_of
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
    id: UUID
    player: str
    phase: Annotated[Phase, "After its last move it is `grading` for a moment, until your feed gets `graded`."]
    level: Level
    tiling: Tiling
    outline: Outline
    ranked: Annotated[bool, "Whether it can set a best score. A chosen seed, a contest, a daily and a retry cannot."]
    sealed: Annotated[bool, "Its contest or its day is not over. Even its player gets no seed and no best known line."]
    daily: Annotated[date | None, "The day whose boards it plays."]
    retry_of: Annotated[UUID | None, "The session whose boards it plays again."]
    only_board: Annotated[int | None, "Of a retry of one board, its number. Such a session gets a score and no grade."]
    shared: Annotated[bool, "Whether its link lets others see the score and play the boards."]
    created_at: datetime
    ended_at: datetime | None
    board_number: int
    move: Annotated[int, "The moves made so far. Send it with the next one."]
    score_so_far: Annotated[int, "The points of the boards that are over, and the bonuses and penalties of this one."]
    score: int | None
    grade: Grade | None
    cut_short: Annotated[bool, "It is `abandoned` because its contest closed."]
    too_fast: Annotated[bool, "Most of its moves came under 100 ms apart, so its score is listed with the bots."]


class BoardResult(TypedDict):
    number: int
    outcome: Outcome
    turns_left: int
    points: Annotated[int, "All that this board adds to the score."]


class Original(TypedDict):
    """What a retry is measured against."""

    player: Profile
    from_turn: Annotated[int | None, "The first turn that the retry plays anew, if it keeps any of the original."]
    boards: Annotated[list[BoardResult], "Those of the retry's boards that the original cleared or botched."]
    score: Annotated[int | None, "The points of those boards. Null if it left any unfinished."]


class SessionView(SessionSummary):
    palette: Annotated[list[ColorName], "The 4 to 7 colors of its boards."]
    board: Annotated[PuzzlePosition | None, "The one in play, or null after the last. An abandoned session keeps it."]
    last_move: LastMove | None
    boards: Annotated[list[BoardResult], "Those that are over."]
    bonuses: int
    randomizations: int
    clear_bonuses: int
    seed_hash: Annotated[str, "The seed's SHA-256, given from the beginning."]
    seed: Annotated[str | None, "Null until the session is over and unsealed, and always for a retry."]
    original: Original | None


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
        "retry_of": session.original_id,
        "only_board": session.only_board,
        "shared": session.is_shared,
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
        "original": _original(loaded),
    }


def played_position(loaded: LoadedSession, played: PlayedBoard) -> PuzzlePosition:
    board = loaded.dealt(played.number).board
    return position_view(board, played.position_on(board), playable=not loaded.session.is_over)


def _original(retry: LoadedSession) -> Original | None:
    original = retry.original()
    if original is None:
        return None
    boards = [_result(board) for board in original.boards if board.outcome]
    is_whole = len(boards) == len(retry.session.board_numbers)
    return {
        "player": profile_of(original.session.player),
        "from_turn": retry.session.from_turn,
        "boards": boards,
        "score": sum(board["points"] for board in boards) if is_whole else None,
    }


def _result(board: PlayedBoard) -> BoardResult:
    return {
        "number": board.number,
        "outcome": Outcome(board.outcome),
        "turns_left": board.turns_left,
        "points": board.tally.points,
    }
