"""Play that is faster than any person's: most of a session's moves came within 100 ms of the move before.

That is ten moves a second, each on a board that the last one changed. Merely to react to a light takes twice as long.
Moves are counted, and not averaged, so that a program's pauses to search do not hide it.
"""

from datetime import timedelta

QUICKEST_MOVE = timedelta(milliseconds=100)


def is_hasty(since_last_move: timedelta) -> bool:
    return abs(since_last_move) < QUICKEST_MOVE  # Moves that were sent together can be made out of order.


def is_too_fast(*, hasty_moves: int, moves: int) -> bool:
    return 2 * hasty_moves > moves
