"""Part 1: opening a board, calling haps, and calling Gyul."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from hapwhite.core import jobs, rows
from hapwhite.players.models import Player
from matches.access import lock_as_player
from matches.errors import NotReady
from matches.feed_events import MatchFeedEvent
from matches.models import Board, Submission
from matches.models.loaded_match import LoadedMatch, Side
from matches.models.no_shows import open_by
from matches.rules.haps import Hap
from matches.rules.phases import Phase
from matches.services import interruptions, runs, timing
from matches.services.judging import APPLY_PENALTIES, AWARD_TILES
from matches.services.saving import in_transaction, note_private_change, save


@in_transaction
def open_board(*, match_id: UUID, player: Player, arrived_at: datetime, number: int) -> LoadedMatch:
    loaded, side = lock_as_player(match_id, player)
    if number in side.boards:
        return loaded
    timing.admit_move(loaded, arrived_at, Phase.SOLVING)
    timing.check_in_time(loaded, arrived_at, open_by(loaded, side))
    if loaded.unready:
        raise NotReady
    runs.check_none_is_open(side)
    note_private_change(loaded, side)
    loaded.tell(side, MatchFeedEvent.BOARD_OPENED, board=number)
    save(loaded)
    runs.start_clock(side, Board(match_id=match_id, seat_id=side.seat.pk, number=number))
    return loaded


@in_transaction
def call_haps(
    *,
    match_id: UUID,
    player: Player,
    arrived_at: datetime,
    number: int,
    haps: Sequence[Hap],
    gyul: bool = False,
    stamped: bool = False,
) -> LoadedMatch:
    """`stamped` says that the player's relay has sent the chat service's stamp on the call."""
    loaded, side = lock_as_player(match_id, player)

    def admit() -> None:
        timing.admit_move(loaded, arrived_at, Phase.SOLVING)
        interruptions.check_clock(loaded, side, number, arrived_at=arrived_at, needs_server_time=gyul and not stamped)

    calls = runs.take_calls(
        side,
        number,
        haps,
        gyul=gyul,
        arrived_at=arrived_at,
        game_is_over=loaded.is_over,
        admit=admit,
    )
    if calls:
        rows.insert(*(Submission(board_id=side.boards[number].pk, hap=hap, at=calls.at) for hap in calls.haps))
        note_private_change(loaded, side)
        if gyul:
            _follow_gyul(loaded, side)
    return loaded


def _follow_gyul(loaded: LoadedMatch, side: Side) -> None:
    jobs.schedule(APPLY_PENALTIES, loaded.match.id)
    if side.done:
        loaded.announce(MatchFeedEvent.PLAYER_DONE, by=side)
        if loaded.opponent_of(side).done:
            timing.enter(loaded, Phase.RANKING)
            jobs.schedule(AWARD_TILES, loaded.match.id)
        save(loaded)
