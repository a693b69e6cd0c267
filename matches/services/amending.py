"""The rulings that go back into a match's past. Each changes a locked match, which the caller then saves."""

import math

from hapwhite.core.chance import new_seed
from matches.errors import BiddingHasBegun, BoardNotClosed, MatchOver
from matches.models import Bid, Board, HouseMix
from matches.models.loaded_match import LoadedMatch, Side
from matches.rules.deal import BOARD_NUMBERS, deal
from matches.rules.phases import Phase
from matches.rules.pieces import Layout
from matches.rules.rulings import RulingKind, replacement_board
from matches.services import timing
from matches.services.creating import begin
from matches.services.house import solve_as_house
from matches.services.judging import earned_tiles, hand_out_tiles, judge_closed_boards
from matches.services.saving import note_private_change


def bidding_has_begun(loaded: LoadedMatch) -> bool:
    """The house's bid does not count: it is made at once, nobody has seen it, and it can be made again."""
    return any(side.bids for side in loaded.sides if not side.is_house)


def timed_board(loaded: LoadedMatch, side: Side, number: int) -> Board:
    """A board whose time may still be corrected. It is judged first, or the job would undo the correction."""
    _check_before_first_bid(loaded)
    if number not in side.boards or side.boards[number].is_open:
        raise BoardNotClosed
    judge_closed_boards(loaded)
    return side.boards[number]


def set_time(loaded: LoadedMatch, side: Side, board: Board, *, elapsed_ms: int, penalty_ms: int) -> None:
    if (board.elapsed_ms, board.penalty_ms) != (elapsed_ms, penalty_ms):
        board.elapsed_ms, board.penalty_ms = elapsed_ms, penalty_ms
        board.save(update_fields=["elapsed_ms", "penalty_ms"])
        note_private_change(loaded, side)
    if loaded.match.awarded_at and any(each.tile != tile for each, tile in earned_tiles(loaded).items()):
        _take_back_tiles(loaded, undoing=[each for each in loaded.sides if each.is_house])
        hand_out_tiles(loaded, seconds=_at_least(loaded, loaded.options.move_seconds))


def replace_from_seed(loaded: LoadedMatch, number: int) -> dict[str, object]:
    """Returns the details for the audit log, in which the caller must enter it: the next replacement goes by that."""
    earlier = 0
    for past in loaded.match.rulings.order_by("id"):
        replaced = past.kind == RulingKind.REPLACE_BOARD and past.details["board"] == number
        earlier = 0 if past.kind == RulingKind.REPLAY else earlier + replaced
    discarded = [
        {"position": side.position, "calls": side.calls[number], "total_ms": side.boards[number].total_ms}
        for side in loaded.sides
        if number in side.boards
    ]
    details = {"board": number, "old_layout": loaded.match.deal.boards[number - 1], "discarded": discarded}
    replace_board(loaded, number, replacement_board(loaded.match.seed, number, earlier + 1))
    return details


def replace_board(loaded: LoadedMatch, number: int, layout: Layout) -> None:
    """The time to solve starts again whatever anyone had played, so that the deadline tells nothing of that."""
    _check_before_first_bid(loaded)
    match, dealt = loaded.match, loaded.match.deal
    _discard_boards(loaded, [number])
    _take_back_tiles(loaded, undoing=loaded.sides)
    match.awarded_at = None
    boards = (*dealt.boards[: number - 1], layout, *dealt.boards[number:])
    match.stored_deal = dealt._replace(boards=boards)._asdict()
    seconds = loaded.options.solve_seconds
    timing.enter(
        loaded, Phase.SOLVING, seconds=_at_least(loaded, seconds) if loaded.phase is Phase.SOLVING else seconds
    )
    for side in loaded.sides:
        if side.is_house:
            solve_as_house(loaded, side)


def replay(loaded: LoadedMatch) -> None:
    match = loaded.match
    _discard_boards(loaded, list(BOARD_NUMBERS))
    _take_back_tiles(loaded, undoing=loaded.sides)
    match.seed, match.seed_chosen, match.boards_given = new_seed(), False, False
    match.stored_deal = deal(match.seed)._asdict()
    match.awarded_at = match.ended_at = match.winner_position = None
    match.ending, match.replaced_boards = "", []
    begin(loaded)


def _check_before_first_bid(loaded: LoadedMatch) -> None:
    if loaded.is_over:
        raise MatchOver
    if bidding_has_begun(loaded):
        raise BiddingHasBegun


def _discard_boards(loaded: LoadedMatch, numbers: list[int]) -> None:
    Board.objects.filter(match=loaded.match, number__in=numbers).delete()
    for side in loaded.sides:
        for number in numbers:
            side.boards.pop(number, None)
            side.calls.pop(number, None)


def _take_back_tiles(loaded: LoadedMatch, *, undoing: list[Side]) -> None:
    """Free every tile, and undo the choice to proceed and the bids of the sides in `undoing`."""
    Board.objects.filter(match=loaded.match).update(tile=None)
    for side in loaded.sides:
        for board in side.boards.values():
            board.tile = None
    for side in undoing:
        Bid.objects.filter(seat=side.seat).delete()
        HouseMix.objects.filter(seat=side.seat).delete()
        side.bids.clear()
        side.seat.proceeded_at = None
        side.seat.save(update_fields=["proceeded_at"])


def _at_least(loaded: LoadedMatch, seconds: int) -> int:
    """A fresh deadline must not take back an extension."""
    left = timing.time_left(loaded)
    return max(seconds, math.ceil(left.total_seconds())) if left else seconds
