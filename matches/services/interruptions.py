"""A board that was open during an outage is replaced for both players.

Its time cannot stand, as no Gyul could arrive. Nor can the outage be taken off, as the player could think meanwhile.
"""

from datetime import datetime
from functools import partial
from uuid import UUID

from django.db import transaction

from hapwhite.core import outages
from hapwhite.core.errors import MendFirst
from hapwhite.players.models import Player
from matches.errors import BoardNotOpen
from matches.feed_events import MatchFeedEvent
from matches.loading import lock_match
from matches.models import Board, ChatStamps, Ruling
from matches.models.loaded_match import LoadedMatch, Side
from matches.rules.phases import Phase
from matches.rules.rulings import RulingKind
from matches.services import amending
from matches.services.saving import save

REASON = "Board {number} was open while the server was down, so it has been replaced for both players."


def check_clock(loaded: LoadedMatch, side: Side, number: int, *, arrived_at: datetime, needs_server_time: bool) -> None:
    """For a call, which may come before the job below has run."""
    board = side.boards.get(number)
    if board is None and number in loaded.match.replaced_boards:
        raise BoardNotOpen(REASON.format(number=number))
    if board and outages.interrupted(board.opened_at, arrived_at) and (needs_server_time or not _shown_in_chat(board)):
        raise MendFirst(partial(_replace, loaded.match.pk, board.pk))


def replace_interrupted_boards() -> None:
    until = outages.watched_until()
    still_open = Board.objects.filter(match__phase=Phase.SOLVING, elapsed_ms=None, opened_at__lt=until)
    for board in list(still_open):
        if outages.interrupted(board.opened_at, until) and not _shown_in_chat(board):
            _replace(board.match_id, board.pk)


def _shown_in_chat(board: Board) -> bool:
    """The chat service's stamps will time it, and they ran on through the outage."""
    return ChatStamps.objects.filter(board=board, shown_at__isnull=False).exists()


@transaction.atomic
def _replace(match_id: UUID, board_id: int) -> None:
    """It goes in the audit log and the record as an organizer's would, but in the name of the house."""
    loaded = lock_match(match_id)
    board = next((side.open_board for side in loaded.sides if side.open_board and side.open_board.pk == board_id), None)
    if board is None or loaded.is_over:
        return
    match, reason = loaded.match, REASON.format(number=board.number)
    loaded.announce(MatchFeedEvent.BOARD_REPLACED, board=board.number, reason=reason)
    details = amending.replace_from_seed(loaded, board.number)
    match.replaced_boards = sorted({*match.replaced_boards, board.number})
    Ruling.objects.create(
        match=match, kind=RulingKind.REPLACE_BOARD, by=Player.objects.house(), reason=reason, details=details
    )
    save(loaded)
