"""Both players' times go into one list. The fastest of the 16 earns tile 16, and the slowest tile 1."""

from collections.abc import Sequence


def rank_times(times_ms: Sequence[int], lots: Sequence[int]) -> list[int]:
    """The tile that each time earns."""
    runs = list(zip(times_ms, lots, strict=True))
    slowest_first = sorted(runs, reverse=True)
    return [slowest_first.index(run) + 1 for run in runs]
