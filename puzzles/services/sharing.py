from uuid import UUID

from django.db import transaction

from hapwhite.players.models import Player
from puzzles.access import check_unsealed
from puzzles.errors import NothingToShare
from puzzles.loading import LoadedSession, lock_own_session
from puzzles.models import Phase, Session


@transaction.atomic(savepoint=False)
def share_session(*, session_id: UUID, player: Player) -> LoadedSession:
    loaded = lock_own_session(session_id=session_id, player=player)
    check_unsealed(loaded.session)
    if loaded.session.phase != Phase.FINISHED or loaded.session.only_board:
        raise NothingToShare
    _set_shared(loaded.session, is_shared=True)
    return loaded


@transaction.atomic
def stop_sharing(*, session_id: UUID, player: Player) -> None:
    _set_shared(lock_own_session(session_id=session_id, player=player).session, is_shared=False)


def _set_shared(session: Session, *, is_shared: bool) -> None:
    session.is_shared = is_shared
    session.save(update_fields=["is_shared"])
