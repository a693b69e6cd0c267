"""The line beyond which play is faster than any person's.

A hap takes three presses, after the board has been read. The line allows 0.4 s for all of that, which is about 11 s
for eight usual boards. Only boards with no mistake count, as anyone can be fast and wrong. A board with no haps allows
no time and so never counts, and one lucky guess is not enough.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from matches.rules.haps import Hap, haps_on
from matches.rules.pieces import Layout

MS_FOR_A_HAP = 400
BOARDS_BEYOND_LUCK = 2


class Attempt(NamedTuple):
    """One board on which Gyul was called."""

    layout: Layout
    calls: Sequence[Hap]
    elapsed_ms: int


def is_too_fast(attempts: Iterable[Attempt]) -> bool:
    return sum(map(_beats_the_line, attempts)) >= BOARDS_BEYOND_LUCK


def _beats_the_line(attempt: Attempt) -> bool:
    haps = haps_on(attempt.layout)
    return set(attempt.calls) == set(haps) and attempt.elapsed_ms < MS_FOR_A_HAP * len(haps)
