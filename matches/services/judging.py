"""The jobs between Gyul and the tiles."""

from uuid import UUID

from hapwhite.core import clock, rows
from matches.feed_events import MatchFeedEvent
from matches.loading import lock_match
from matches.models import Board
from matches.models.loaded_match import LoadedMatch
from matches.rules.deal import BOARD_NUMBERS
from matches.rules.haps import judge
from matches.rules.phases import Hold, Phase
from matches.rules.tiles import rank_times
from matches.services import timing
from matches.services.bidding import record_proceeding
from matches.services.saving import in_transaction, note_private_change, save
from matches.services.too_fast import note_who_is_too_fast

APPLY_PENALTIES = "matches.apply_penalties"
AWARD_TILES = "matches.award_tiles"


@in_transaction
def apply_penalties(*, match_id: UUID) -> None:
    loaded = lock_match(match_id)
    judge_closed_boards(loaded)
    save(loaded)


@in_transaction
def award_tiles(*, match_id: UUID) -> None:
    loaded = lock_match(match_id)
    if loaded.phase is Phase.RANKING and Hold.REVIEW not in loaded.match.holds:
        judge_closed_boards(loaded)
        hand_out_tiles(loaded, seconds=loaded.options.move_seconds)
        save(loaded)


def earned_tiles(loaded: LoadedMatch) -> dict[Board, int]:
    boards = [side.boards[number] for side in loaded.sides for number in BOARD_NUMBERS]
    return dict(zip(boards, rank_times([board.total_ms or 0 for board in boards], loaded.match.deal.lots), strict=True))


def hand_out_tiles(loaded: LoadedMatch, *, seconds: int) -> None:
    """When a ruling has them handed out again, whoever has proceeded need not do so twice."""
    for board, tile in earned_tiles(loaded).items():
        board.tile = tile
        rows.update(board, "tile")
    loaded.match.awarded_at = loaded.match.awarded_at or clock.now()
    note_who_is_too_fast(loaded)
    decided = all(side.seat.proceeded_at for side in loaded.sides)
    timing.enter(loaded, Phase.BIDDING if decided else Phase.DECIDING, seconds=seconds)
    announce_tiles(loaded)
    for side in loaded.sides:
        if side.is_house:
            record_proceeding(loaded, side, clock.now())


def announce_tiles(loaded: LoadedMatch) -> None:
    tiles = {side.username: sorted(side.awarded_tiles, reverse=True) for side in loaded.sides}
    loaded.announce(MatchFeedEvent.TILES_AWARDED, tiles=tiles)


def judge_closed_boards(loaded: LoadedMatch) -> None:
    layouts = loaded.match.deal.boards
    for side in loaded.sides:
        for number, board in sorted(side.boards.items()):
            if not board.is_open and board.penalty_ms is None:
                verdict = judge(layouts[number - 1], side.calls[number])
                board.penalty_ms = verdict.penalty_ms(loaded.options.penalty_seconds)
                rows.update(board, "penalty_ms")
                note_private_change(loaded, side)
                times = {"penalty_ms": board.penalty_ms, "total_ms": board.total_ms}
                loaded.tell(side, MatchFeedEvent.VERDICT, board=number, **verdict._asdict(), **times)
