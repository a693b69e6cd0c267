"""Playing boards again: all five, one, or one from a given turn.

A retry has a copy of just the boards that it plays. So it is in no contest and on no day, and it cannot be ranked.
"""

from dataclasses import dataclass
from uuid import UUID

from django.db import transaction

from hapwhite.core import clock
from hapwhite.core.refusals import BadInput
from hapwhite.players.models import Player
from hapwhite.players.services.accounts import check_not_deleted
from puzzles.access import board_to_study, check_unsealed
from puzzles.errors import BoardInPlay, NotYourSession
from puzzles.loading import LoadedSession, lock_own_session, read_to_play_again
from puzzles.models import BoardSet, Phase, PlayedBoard, PlayedMove, Session
from puzzles.rules.board import Position
from puzzles.rules.dealer import ProvenBoard
from puzzles.rules.moves import Action, Move
from puzzles.rules.play import replay
from puzzles.services.board_sets import Deal, keep_boards
from puzzles.services.sessions import check_room_for_session


@dataclass(frozen=True)
class Retry:
    original: Session
    boards: list[ProvenBoard]
    position: Position
    only_board: int | None = None
    from_turn: int | None = None
    moves_kept: tuple[Move, ...] = ()


def plan_retry(*, session_id: UUID, player: Player, board: int | None, turn: int | None) -> Retry:
    """It reads only what can no longer change, so it needs no lock."""
    loaded = read_to_play_again(session_id=session_id, viewer=player)
    original = loaded.session
    check_unsealed(original)
    number = board or original.only_board
    if number is None:
        if not original.is_over:
            raise BoardInPlay("All five boards can be played again once the session is over.")
        boards = [loaded.dealt(each) for each in original.board_numbers]
        return Retry(original, boards, boards[0].board.opening())
    if not original.is_visible_to(player):
        raise NotYourSession("A shared session is played whole.", attr="board")
    played, dealt = board_to_study(loaded, number), loaded.dealt(number)
    moves = _moves_before(played, turn) if turn else ()
    positions = [dealt.board.opening(), *(each.position for each in replay(dealt.board, moves))]
    return Retry(original, [dealt], positions[-1], number, turn, moves)


def _moves_before(played: PlayedBoard, turn: int) -> tuple[Move, ...]:
    if turn > played.turns_played:
        raise BadInput(f"Turn {turn} was not played on that board.", attr="turn")
    line = played.line()
    return tuple(line[: turn - 1 + (line[0].action is Action.START)])


@transaction.atomic(savepoint=False)
def start_retry(*, player: Player, retry: Retry) -> LoadedSession:
    """An unfinished retry of all five is taken up again. One of a single board gives way to the new one."""
    Player.objects.lock([player])
    check_not_deleted(player)
    unfinished = retry.original.retries.filter(player=player, phase=Phase.PLAYING)
    if retry.only_board:
        unfinished.filter(only_board__isnull=False).update(phase=Phase.ABANDONED, ended_at=clock.now())
    elif begun := unfinished.filter(only_board=None).first():
        return lock_own_session(session_id=begun.pk, player=player)
    check_room_for_session(player=player)
    return _begin(player, retry, _copy(retry.original.board_set, retry.boards))


def _copy(board_set: BoardSet, boards: list[ProvenBoard]) -> BoardSet:
    return keep_boards(deal=Deal(board_set.variant, board_set.seed, seed_was_given=True, boards=boards))


def _begin(player: Player, retry: Retry, board_set: BoardSet) -> LoadedSession:
    board = retry.boards[0].board
    session = Session.objects.create(
        player=player,
        board_set=board_set,
        original=retry.original,
        only_board=retry.only_board,
        from_turn=retry.from_turn,
        board_number=board.number,
        move_count=len(retry.moves_kept),
        score_so_far=retry.position.tally.points,
    )
    played = PlayedBoard.objects.create(
        session=session, number=board.number, **PlayedBoard.columns_for(board, retry.position)
    )
    PlayedMove.objects.bulk_create(
        PlayedMove.of(played, number, move) for number, move in enumerate(retry.moves_kept, start=1)
    )
    return LoadedSession(session, [played])
