from datetime import datetime
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Model

from hapwhite.core import rows
from hapwhite.core.jobs import schedule
from hapwhite.players.models import Player
from puzzles.errors import SessionOver, StaleMove
from puzzles.loading import LoadedSession, lock_own_session
from puzzles.models import Phase, PlayedBoard, PlayedMove, Session
from puzzles.presenters.turns import last_move_view
from puzzles.rules import haste
from puzzles.rules.moves import Move
from puzzles.rules.play import play
from puzzles.rules.score import score_of
from puzzles.services.board_sets import is_too_late
from puzzles.services.grading import GRADE_TASK
from puzzles.services.sessions import open_next_board


@transaction.atomic(savepoint=False)
def make_move(
    *, session_id: UUID, player: Player, arrived_at: datetime, move: Move, last_seen: int | None = None
) -> LoadedSession:
    loaded = lock_own_session(session_id=session_id, player=player)
    session, played = loaded.session, loaded.boards[-1]
    if session.is_over:
        raise SessionOver
    if is_too_late(session.board_set, arrived_at):
        raise SessionOver("This session's contest has closed.")
    if last_seen is not None and last_seen != session.move_count:
        raise StaleMove(f"The session is at move {session.move_count}, not {last_seen}. Read it again.")
    board = loaded.dealt(played.number).board
    turn = play(board, played.position_on(board), move)

    number = session.move_count + 1
    rows.insert(PlayedMove.of(played, number, move))
    _update(played, PlayedBoard.columns_for(board, turn.position))
    changes = {
        "move_count": number,
        "moved_at": arrived_at,
        "hasty_moves": session.hasty_moves + haste.is_hasty(arrived_at - (session.moved_at or session.created_at)),
        "last_move": last_move_view(board, turn),
        "score_so_far": score_of(each.tally for each in loaded.boards),
    }
    _update(session, (changes | _go_on(loaded, arrived_at)) if played.outcome else changes)
    if session.is_over:
        _judge_speed(session)
    return loaded


def _go_on(loaded: LoadedSession, arrived_at: datetime) -> dict[str, Any]:
    """Open the next board or have the session graded, and give the session's columns that change."""
    if len(loaded.boards) < len(loaded.session.board_numbers):
        open_next_board(loaded)
        return {"board_number": len(loaded.boards)}
    schedule(GRADE_TASK, loaded.session.pk)
    return {"phase": Phase.GRADING, "ended_at": arrived_at}


def _judge_speed(session: Session) -> None:
    too_fast = haste.is_too_fast(hasty_moves=session.hasty_moves, moves=session.move_count)
    _update(session, {"too_fast": too_fast and settings.THROTTLE})


def _update(row: Model, columns: dict[str, Any]) -> None:
    changed = [name for name, value in columns.items() if getattr(row, name) != value]
    for name in changed:
        setattr(row, name, columns[name])
    if changed:
        rows.update(row, *changed)
