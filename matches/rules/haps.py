"""Three pieces are a hap when each of their three traits is all the same or all different.

A board is solved when exactly its haps were called. Anything else costs the penalty, once.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from matches.errors import InvalidHap
from matches.rules.pieces import PIECES, Layout, Piece

# Three positions in rising order: "126".
Hap = str

# In one request or one chat message.
HAPS_IN_REQUEST = 200

_POSITIONS = "123456789"


def read_hap(call: object) -> Hap:
    """Takes "621", 621 or [6, 2, 1]."""
    digits = [str(part) for part in call if type(part) in (int, str)] if isinstance(call, list) else list(str(call))
    is_three = len(digits) == 3 and (type(call) in (int, str) or (isinstance(call, list) and len(call) == 3))
    if not is_three or len(set(digits).intersection(_POSITIONS)) != 3:
        raise InvalidHap(f"{str(call)[:40]} is not three different positions from 1 to 9.")
    return "".join(sorted(digits))


def is_hap(pieces: Sequence[Piece]) -> bool:
    return all(len(set(trait)) != 2 for trait in zip(*pieces, strict=True))


_HAP_PIECES = frozenset(
    frozenset(three) for three in combinations(range(len(PIECES)), 3) if is_hap([PIECES[each] for each in three])
)


@lru_cache(maxsize=4096)
def haps_on(layout: Layout) -> tuple[Hap, ...]:
    return tuple(
        "".join(positions)
        for positions, pieces in zip(combinations(_POSITIONS, 3), combinations(layout, 3), strict=True)
        if frozenset(pieces) in _HAP_PIECES
    )


class Verdict(NamedTuple):
    wrong: list[Hap]
    missed: list[Hap]

    def penalty_ms(self, penalty_seconds: int) -> int:
        return penalty_seconds * 1000 if self.wrong or self.missed else 0


def judge(layout: Layout, calls: Sequence[Hap]) -> Verdict:
    haps = haps_on(layout)
    return Verdict(wrong=[call for call in calls if call not in haps], missed=[hap for hap in haps if hap not in calls])
