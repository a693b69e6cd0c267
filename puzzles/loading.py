"""The one loader of a session. Its SQL is written out, because the ORM took a quarter of a move's time to build it."""

from dataclasses import dataclass
from functools import lru_cache
from uuid import UUID

from django.db import connection
from django.db.models import Exists, OuterRef, Q, QuerySet

from hapwhite.core.database import on_postgresql, snapshot
from hapwhite.core.refusals import NotFound
from hapwhite.core.rows import Rows, fetch
from hapwhite.players.models import Player
from puzzles.errors import NotYourSession
from puzzles.models import BestScore, BoardSet, DealtBoard, PlayedBoard, Session
from puzzles.rules.dealer import ProvenBoard
from puzzles.rules.levels import Level

_SESSIONS = Rows(Session, "s")
_BOARD_SETS = Rows(BoardSet, "d")
_BOARDS = Rows(PlayedBoard, "b")

_SELECT_SESSION = f"""
    SELECT {_SESSIONS.columns}, {_BOARD_SETS.columns}
    FROM puzzles_session s JOIN puzzles_boardset d ON d.id = s.board_set_id WHERE s.id = %s"""
_SELECT_BOARDS = f"SELECT {_BOARDS.columns} FROM puzzles_playedboard b WHERE b.session_id = %s ORDER BY b.number"


@dataclass
class LoadedSession:
    session: Session
    boards: list[PlayedBoard]  # Those reached, in order.

    def dealt(self, number: int) -> ProvenBoard:
        return _dealt(self.session.board_set_id, number)

    def reached(self, number: int) -> PlayedBoard:
        for played in self.boards:
            if played.number == number:
                return played
        raise NotFound

    def is_done_with(self, played: PlayedBoard) -> bool:
        return bool(played.outcome) or self.session.is_over

    def original(self) -> "LoadedSession | None":
        """Of a retry. It has only the boards that the retry plays, as the others may be secret."""
        if self.session.original_id is None:
            return None
        original = _with_boards(_session(self.session.original_id), None)
        original.boards = [played for played in original.boards if played.number in self.session.board_numbers]
        return original


def read_session(*, session_id: UUID, viewer: Player | None) -> LoadedSession:
    with snapshot():
        session = _session(session_id)
        if not session.is_visible_to(viewer):
            raise NotFound
        return _with_boards(session, viewer)


def read_shared(*, session_id: UUID) -> Session:
    session = _session(session_id)
    if not _has_link(session):
        raise NotFound
    return session


def read_to_play_again(*, session_id: UUID, viewer: Player) -> LoadedSession:
    with snapshot():
        session = _session(session_id)
        if not (session.is_visible_to(viewer) or _has_link(session)):
            raise NotFound
        return _with_boards(session, viewer)


def lock_own_session(*, session_id: UUID, player: Player) -> LoadedSession:
    """SQLite needs no clause for the lock: there, the transaction itself holds the only write lock."""
    assert connection.in_atomic_block, "A lock lasts only as long as a transaction."
    session = _session(session_id, " FOR NO KEY UPDATE OF s" if on_postgresql() else "")
    if session.player_id != player.pk:
        raise NotYourSession if session.is_visible_to(player) else NotFound
    return _with_boards(session, player)


def best_scores_of(player: Player) -> list[BestScore]:
    """From the easiest level. A person's score that was too fast is given only where they have no other."""
    order = BestScore.RANKING if player.is_bot else ("too_fast",)
    rows = player.isinglass_best_scores.select_related("session__board_set").order_by(*order)
    bests = {best.level: best for best in rows.reverse()}
    return [bests[level] for level in Level if level in bests]


def leaders(level: Level, *, bots: bool) -> QuerySet[BestScore]:
    """One score for each player on the list. A person's that was too fast is listed with the bots."""
    listed = BestScore.objects.filter(level=level, player__is_guest=False, player__off_lists=False)
    listed = listed.exclude(player__manager__off_lists=True)
    if bots:
        score = OuterRef("score")
        ahead = Q(score__gt=score) | Q(score=score, too_fast__lt=OuterRef("too_fast"))
        beaten = Exists(BestScore.objects.filter(ahead, level=level, player=OuterRef("player")))
        listed = listed.filter(Q(~beaten, player__is_bot=True) | Q(player__is_bot=False, too_fast=True))
    else:
        listed = listed.filter(player__is_bot=False, too_fast=False)
    return listed.select_related("player", "session__board_set").defer("session__last_move")


def _session(session_id: UUID, locking: str = "") -> Session:
    for session, *rest in _SESSIONS.read(fetch(_SELECT_SESSION + locking, [session_id.hex])):
        session.board_set = _BOARD_SETS.instance(rest)
        return session
    raise NotFound


def _has_link(session: Session) -> bool:
    return session.is_shared and not session.player.deleted_at


def _with_boards(session: Session, caller: Player | None) -> LoadedSession:
    if caller and caller.pk == session.player_id:
        session.player = caller  # Spares a query for the name.
    return LoadedSession(session, [_BOARDS.instance(row) for row in fetch(_SELECT_BOARDS, [session.pk.hex])])


@lru_cache(maxsize=512)
def _dealt(board_set_id: UUID, number: int) -> ProvenBoard:
    return DealtBoard.objects.select_related("board_set").get(board_set_id=board_set_id, number=number).proven()
