"""A board's way out, from its stamp to the socket, is on the player's clock. Other threads stand aside for it.

The way out lets go of the interpreter at each statement, and would queue for it again behind every busy thread.
"""

import threading
import time
from contextvars import ContextVar

# A thread that stands aside may hold a row that the way out needs.
LONGEST_SECONDS = 0.015


class Passage:
    """One request's way out. The front door enters it on the request's thread, and closes it after the answer."""

    def __init__(self) -> None:
        self.closed = False

    def enter(self) -> None:
        _own.set(self)

    def close(self) -> None:
        with _change:
            self.closed = True
            if _claimed_until.pop(self, None):
                _change.notify_all()


_own: ContextVar[Passage | None] = ContextVar("passage", default=None)
_claimed_until: dict[Passage, float] = {}
_change = threading.Condition()


def claim() -> None:
    with _change:
        if (passage := _own.get()) and not passage.closed:
            _claimed_until[passage] = time.monotonic() + LONGEST_SECONDS


def give_way() -> None:
    """Waits for the claims made so far and no later ones, so that a run of boards starves nobody."""
    if _claimed_until and _own.get() not in _claimed_until:
        with _change:
            ahead, last = list(_claimed_until), max(_claimed_until.values(), default=0)
            _change.wait_for(lambda: all(passage.closed for passage in ahead), last - time.monotonic())
