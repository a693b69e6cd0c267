"""The terms of playing right now. Quick pairing's are the same for all, so that it has one pool of those who wait."""

from datetime import timedelta

from matches.rules.options import Options

LIVE = Options(solve_seconds=45 * 60, move_seconds=3 * 60)
# Longer than the 15 s between the reads of a tab in the background.
LONGEST_SILENCE = timedelta(seconds=20)
# Whoever sends a link from a phone has to leave the page to do it.
TIME_TO_SEND_A_LINK = timedelta(minutes=1)
# A page may be left open with nobody at it.
LONGEST_WAIT_SECONDS = 15 * 60
TIME_TO_SHOW = timedelta(minutes=3)
RIGHT_NOW = timedelta(hours=1)


def is_for_right_now(options: Options) -> bool:
    """Whether someone who is away when the match begins would forfeit it before they heard of it."""
    return min(options.solve_seconds, options.ready_seconds or options.solve_seconds) <= RIGHT_NOW.total_seconds()
