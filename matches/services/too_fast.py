"""Notes on each seat whether its play was faster than any person's, which leaves the match unrated."""

from collections.abc import Iterator

from django.conf import settings

from hapwhite.core import clock, rows
from matches.models.loaded_match import LoadedMatch, Side
from matches.rules.too_fast import Attempt, is_too_fast


def note_who_is_too_fast(loaded: LoadedMatch) -> None:
    """The note tells of verdicts, so call this only when part 1 has no secrets. Declared bots are exempt."""
    for side in loaded.sides:
        too_fast = settings.THROTTLE and is_too_fast(_attempts(loaded, side)) and not side.seat.player.is_bot
        if side.seat.too_fast != too_fast:
            side.seat.too_fast = too_fast
            rows.update(side.seat, "too_fast")


def _attempts(loaded: LoadedMatch, side: Side) -> Iterator[Attempt]:
    """By the server's own measure, so that no ruling on a time puts a player over the line."""
    layouts = loaded.match.deal.boards
    for number, board in side.boards.items():
        if board.closed_at and not side.is_house:
            measured_ms = (board.closed_at - board.opened_at) // clock.MILLISECOND
            yield Attempt(layouts[number - 1], side.calls[number], measured_ms)
