"""What may be studied: nothing of a sealed session, and no board that is still to be played."""

from puzzles.errors import BoardInPlay, SessionSealed
from puzzles.loading import LoadedSession
from puzzles.models import PlayedBoard, Session


def check_unsealed(session: Session) -> None:
    if session.board_set.is_sealed:
        raise SessionSealed


def board_to_study(loaded: LoadedSession, number: int) -> PlayedBoard:
    check_unsealed(loaded.session)
    played = loaded.reached(number)
    if not loaded.is_done_with(played):
        raise BoardInPlay
    return played
