"""The one loader of a session."""

from dataclasses import dataclass
from functools import lru_cache
from uuid import UUID

from hapwhite.core.database import snapshot
from hapwhite.core.refusals import NotFound
from hapwhite.players.models import Player
from puzzles.errors import NotYourSession
from puzzles.models import DealtBoard, PlayedBoard, Session
from puzzles.rules.dealer import ProvenBoard


@dataclass
class LoadedSession:
    session: Session
    boards: list[PlayedBoard]  # Those reached, in order.

    def dealt(self, number: int) -> ProvenBoard:
        return _dealt(self.session.board_set_id, number)

    def reached(self, number: int) -> PlayedBoard:
        if not 1 <= number <= len(self.boards):
            raise NotFound
        return self.boards[number - 1]


def read_session(*, session_id: UUID, viewer: Player | None) -> LoadedSession:
    with snapshot():
        session = Session.objects.select_related("board_set", "player").filter(pk=session_id).first()
        if session is None or not session.is_visible_to(viewer):
            raise NotFound
        return _with_boards(session)


def lock_own_session(*, session_id: UUID, player: Player) -> LoadedSession:
    try:
        session = Session.objects.select_related("board_set").select_for_update(of=["self"]).get(pk=session_id)
    except Session.DoesNotExist:
        raise NotFound from None
    if session.player_id != player.pk:
        raise NotYourSession if session.is_visible_to(player) else NotFound
    session.player = player
    return _with_boards(session)


def _with_boards(session: Session) -> LoadedSession:
    return LoadedSession(session, list(PlayedBoard.objects.filter(session_id=session.pk).order_by("number")))


@lru_cache(maxsize=512)
def _dealt(board_set_id: UUID, number: int) -> ProvenBoard:
    return DealtBoard.objects.select_related("board_set").get(board_set_id=board_set_id, number=number).proven()
