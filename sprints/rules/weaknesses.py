"""Which kinds of hap a player misses, or finds last."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from matches.rules.haps import Hap, haps_on
from matches.rules.pieces import Layout
from sprints.rules.kinds import KINDS, kind_of


@dataclass
class KindTally:
    dealt: int = 0
    missed: int = 0
    found_last: int = 0
    # From the start of its board, summed over those found.
    found_ms: int = 0

    @property
    def mean_ms(self) -> int | None:
        found = self.dealt - self.missed
        return round(self.found_ms / found) if found else None

    @property
    def trouble(self) -> tuple[float, float]:
        """A miss costs the penalty, so it outweighs any number of haps found last."""
        return (self.missed / self.dealt, self.found_last / self.dealt) if self.dealt else (0, 0)


def tally_kinds(boards: Iterable[tuple[Layout, Mapping[Hap, int]]]) -> dict[int, KindTally]:
    """From each board's layout, and when each of its calls was made."""
    tallies = {kind: KindTally() for kind in KINDS}
    for layout, called_ms in boards:
        last = _found_last({hap: called_ms[hap] for hap in haps_on(layout) if hap in called_ms})
        for hap in haps_on(layout):
            tally = tallies[kind_of(layout, hap)]
            tally.dealt += 1
            tally.missed += hap not in called_ms
            tally.found_last += hap == last
            tally.found_ms += called_ms.get(hap, 0)
    return tallies


def weakest_kind(tallies: Mapping[int, KindTally]) -> int | None:
    """The one with the largest share missed or, with none missed, found last. Of two, the one in which more differs."""
    trouble, kind = max((tally.trouble, kind) for kind, tally in tallies.items())
    return kind if any(trouble) else None


def _found_last(found_ms: Mapping[Hap, int]) -> Hap | None:
    """None unless one hap came after all the others: those of one request arrive together."""
    times = sorted(found_ms.values())
    return max(found_ms, key=found_ms.__getitem__) if len(times) > 1 and times[-1] > times[-2] else None
