"""Takes a relay's stamps, and times a board by them once it has both."""

from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from hapwhite.core import clock, rows
from hapwhite.players.access import is_organizer_of
from hapwhite.players.models import Player
from matches.access import lock_as_player
from matches.errors import BoardNotOpen
from matches.models import Board, ChatStamps
from matches.models.loaded_match import LoadedMatch, Side
from matches.models.stamps import server_time_ms
from matches.rules.chat_clock import chat_time_ms
from matches.rules.rulings import RulingKind
from matches.services.judging import judge_closed_boards
from matches.services.saving import in_transaction, note_private_change, save

# Whoever also has a browser could have read the board there, while its picture waited for their closed inbox.
_LATE_PICTURE = timedelta(minutes=1)


class Noted(NamedTuple):
    board: Board
    counted: bool
    new: bool = False


@in_transaction
def note_shown(*, match_id: UUID, player: Player, sender: Player, number: int, at: datetime) -> Noted:
    """The first stamp stands. A late one counts until something else rests on the board's time."""
    loaded, side = lock_as_player(match_id, player)
    if number not in side.boards:
        raise BoardNotOpen(f"Board {number} has not been opened, so it cannot have been shown.")
    board = side.boards[number]
    was_posted_late = min(at, clock.now()) > board.opened_at + _LATE_PICTURE
    if not is_trusted(loaded, side, sender) or (was_posted_late and player.tokens.exists()):
        return Noted(board, counted=False)
    stamps = _stamps_of(board)
    if stamps.shown_at or _is_final(loaded, board):
        return Noted(board, counted=stamps.shown_at == at)
    stamps.shown_at = at
    if _save_and_time(stamps, board):
        note_private_change(loaded, side)
        if board.penalty_ms is not None:
            board.penalty_ms = None  # So that its verdict is told again, with the new total.
            judge_closed_boards(loaded)
            save(loaded)
    return Noted(board, counted=True, new=True)


def note_gyul_sent(loaded: LoadedMatch, side: Side, *, sender: Player, number: int, at: datetime) -> None:
    """In the transaction of that Gyul."""
    if is_trusted(loaded, side, sender):
        stamps = _stamps_of(side.boards[number])
        stamps.sent_at = at
        _save_and_time(stamps, side.boards[number])


def is_trusted(loaded: LoadedMatch, side: Side, sender: Player) -> bool:
    """Only where false stamps could cheat nobody who is not at the sender's mercy already."""
    if side.manager_id != sender.pk:
        return False
    opponent = loaded.opponent_of(side)
    return opponent.is_house or opponent.manager_id == sender.pk or is_organizer_of(sender, loaded.match.committee_id)


def _is_final(loaded: LoadedMatch, board: Board) -> bool:
    if loaded.is_over or loaded.match.awarded_at:
        return True
    corrections = loaded.match.rulings.filter(kind=RulingKind.SET_TIME, seat=board.seat_id, at__gte=board.opened_at)
    return not board.is_open and corrections.filter(details__board=board.number).exists()


def _stamps_of(board: Board) -> ChatStamps:
    return ChatStamps.objects.filter(board=board).first() or ChatStamps(board=board)


def _save_and_time(stamps: ChatStamps, board: Board) -> bool:
    """Whether the board's time changed."""
    stamps.save(force_insert=stamps._state.adding)
    if not (stamps.shown_at and stamps.sent_at):
        return False
    before, board.elapsed_ms = board.elapsed_ms, chat_time_ms(stamps.shown_at, stamps.sent_at, server_time_ms(board))
    rows.update(board, "elapsed_ms")
    return board.elapsed_ms != before
