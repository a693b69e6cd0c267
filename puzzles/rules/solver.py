"""A beam search for a short way to claim a whole board. It knows duals, and nothing of chance.

Each depth keeps the `width` best areas: those with the fewest colors and duals left, and then those nearest to the rest
of the board. An area that two lines reach is kept once, and a dye that removes a color from the board is the only one
tried from its position. A dual is a region and a move of its own, and all the starts share one beam.

Most of the time goes into OR-ing the long integers of `regions.py`. Areas in one beam mostly gain the same regions, so
each depth works out a gain's integer once, and an area is checked for being a repeat before its integer is made.
"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter

from puzzles.rules.grid import Cells
from puzzles.rules.regions import RegionMap, Regions

# An area: its rank (lower is better), the colors and duals it lacks, its regions, its reach, and the way to it.
# Plain tuples, because making them is most of the work.
_Node = tuple[int, int, Regions, int, "_Trail | None"]
# The area before, and the way to that. It holds no reach, for those take most of the memory.
_Trail = tuple[Regions, "_Trail | None"]
# What Python spends beside each reach, on tuples and on entries in lists and dicts.
_BYTES_BESIDE_REACH = 150


@dataclass(frozen=True)
class Plan:
    origin: Cells
    gains: tuple[Cells, ...]  # What each dye claims.


def solve(regions: RegionMap, origins: Sequence[Cells], *, width: int, avoid: Sequence[Cells] = ()) -> Plan:
    """The shortest plan found from any origin. Dye n claims no cell of `avoid[n]`, unless the search has no other."""
    search = _Search(regions)
    beam = [search.root(regions.holding(origin)) for origin in origins]
    banned = map(regions.holding, avoid)
    while True:
        beam.sort(key=itemgetter(0))
        del beam[width:]
        if beam[0][2] == regions.everything:
            return _plan(regions, beam[0])
        beam = search.children(beam, next(banned, 0)) or search.children(beam, 0)


def bytes_for_each_kept(regions: RegionMap) -> int:
    """The most memory that one unit of `width` takes: an area, and for each color a child and the reach of its gain."""
    reach = max(map(sys.getsizeof, regions.reaches)) + sys.getsizeof(regions.everything)
    return (1 + 2 * len(regions.by_color)) * (reach + _BYTES_BESIDE_REACH)


def _plan(regions: RegionMap, last: _Node) -> Plan:
    gains, area, trail = [], last[2], last[4]
    while trail:
        gains.append(regions.cells_of(area ^ trail[0]))
        area, trail = trail
    return Plan(regions.cells_of(area), tuple(reversed(gains)))


class _Search:
    def __init__(self, regions: RegionMap) -> None:
        self.regions = regions
        self.colors = [color for color in regions.by_color if color]
        self.groups = self.colors + [dual for dual, _ in regions.duals]
        self.first_two_balls = (1 << 2 * regions.count) - 1
        self.rank_step = max(regions.reaches).bit_length() + 1  # One group fewer outweighs any distance.

    def root(self, owned: Regions) -> _Node:
        return self._node(owned, self.regions.reach_of(owned), None)

    def children(self, beam: list[_Node], banned: Regions) -> list[_Node]:
        found: dict[Regions, _Node] = {}
        # Areas in one beam are much alike, so the same gains come up again and again.
        known_reaches: dict[Regions, int] = {}
        count, reach_of, rank_step = self.regions.count, self.regions.reach_of, self.rank_step
        for parent in beam:
            _, left, owned, reach, before = parent
            trail = owned, before
            near = (reach & self.first_two_balls) >> count
            border, beyond = near ^ owned, self.regions.everything ^ near
            options = []
            for color in self.colors:
                if (gains := border & color) and not gains & banned:
                    if not beyond & color:
                        options, left = [gains], left - 1
                        break
                    options.append(gains)
            for gains in options:
                if (area := owned | gains) not in found:
                    if (added := known_reaches.get(gains)) is None:
                        added = known_reaches[gains] = reach_of(gains)
                    added |= reach
                    found[area] = (left * rank_step - added.bit_count(), left, area, added, trail)
            if self.regions.duals:
                found.update((child[2], child) for child in self._through_duals(parent, border, banned))
        return list(found.values())

    def _through_duals(self, parent: _Node, border: Regions, banned: Regions) -> Iterator[_Node]:
        for dual, either in self.regions.duals:
            if dual & border:
                _, _, owned, reach, _ = parent
                gains = dual
                while gains:
                    owned |= gains
                    reach |= self.regions.reach_of(gains)
                    gains = (reach & self.first_two_balls) >> self.regions.count & either & ~owned
                if not (owned ^ parent[2]) & banned:
                    yield self._node(owned, reach, (parent[2], parent[4]))

    def _node(self, owned: Regions, reach: int, trail: _Trail | None) -> _Node:
        left = sum(1 for group in self.groups if group & ~owned)
        return (left * self.rank_step - reach.bit_count(), left, owned, reach, trail)
