"""Swiss.

Among entrants with equal points the top half meets the bottom half, an odd one out meets the best of the next group,
and the bye goes to the lowest-ranked entrant who has played and has had none. Where that would make a rematch, a
maximum-weight matching pairs the tables around it again. In order, it avoids rematches and second byes, keeps the bye
low, keeps points close, and stays near the first plan. It takes in more tables until no repeat is left, or it has all.

A small field can be paired into a corner, where a later round has no way round a rematch. So there a round is taken
only if all the planned rounds can follow it. If they cannot, the next best seatings are tried.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, combinations, groupby, islice

from tournaments.rules.field import Field, Players, Table, seat_in_order
from tournaments.rules.format import Format
from tournaments.rules.look_ahead import Pair, way_through
from tournaments.rules.matching import cheapest_pairs, cheapest_seatings
from tournaments.rules.newcomers import in_free_seats
from tournaments.rules.standings import by_points

# The bye is paired like an entrant, whom anyone who has had a bye has met.
BYE = -1
# A matching's time grows with the cube of its size, so it first takes only this many tables on each side of a repeat.
REACH = 16
LARGEST_SMALL_FIELD = 16
# After so many, it takes a seating that is known to leave a way, whatever the points.
SEATINGS_TRIED = 24
LATECOMERS_BYES = 1 << 20


def is_over(field: Field) -> bool:
    return len(field.active) < 2 or (bool(field.rounds) and len(field.rounds) >= field.round_count)


def pair(field: Field) -> list[Table]:
    draw = _Draw(field)
    draw.mend()
    if len(field.active) <= LARGEST_SMALL_FIELD:
        draw.look_ahead()
    groups = [tuple(sorted(set(both) - {BYE}, key=draw.rank.__getitem__)) for both in draw.pairs]
    return seat_in_order(sorted(groups, key=lambda players: (len(players) == 1, draw.rank[players[0]])))


def with_one_bye(field: Field, draft: Sequence[Table]) -> list[Table]:
    """Those who lack an opponent meet each other. If that leaves a latecomer over, they take someone's seat."""
    groups = [table.players for table in in_free_seats(field, draft)]
    pairs: list[Players] = [players for players in groups if len(players) == 2]
    alone = [players[0] for players in groups if len(players) == 1]
    ranked = [row.entrant for row in reversed(by_points(field)) if row.entrant not in field.withdrawn]
    in_line = sorted(ranked, key=partial(_byes_counted, field))
    resting = next((each for each in in_line if each in alone), None) if len(alone) % 2 else None
    others = [each for each in alone if each != resting]
    pairs += cheapest_pairs({both: field.times_met(*both) for both in combinations(others, 2)})
    if resting in field.latecomers and in_line[0] not in field.latecomers:
        pairs = [tuple(resting if each == in_line[0] else each for each in both) for both in pairs]
        resting = in_line[0]
    return seat_in_order([*pairs, (resting,)] if resting else pairs)


def _byes_counted(field: Field, entrant: int) -> int:
    """A latecomer counts as having had more than anyone, or coming late would be worth a point."""
    return LATECOMERS_BYES if entrant in field.latecomers else field.byes[entrant]


class _Draw:
    def __init__(self, field: Field) -> None:
        self.field = field
        self.points = {row.entrant: row.points for row in by_points(field) if row.entrant not in field.withdrawn}
        self.rank = {entrant: rank for rank, entrant in enumerate(self.points)}
        self.pairs = list(self._first_plan())
        self.planned_table = {entrant: number for number, both in enumerate(self.pairs) for entrant in both}

    def mend(self) -> None:
        reach = REACH
        while (at := next((at for at, both in enumerate(self.pairs) if self._repeats(*both)), None)) is not None:
            near = slice(max(0, at - reach), at + reach + 1)
            entrants = [entrant for both in self.pairs[near] for entrant in both]
            self.pairs[near] = mended = cheapest_pairs({both: self._cost(*both) for both in combinations(entrants, 2)})
            if len(mended) == len(self.pairs):
                return
            if any(self._repeats(*both) for both in mended):
                reach *= 2

    def look_ahead(self) -> None:
        entrants = [*self.field.active, BYE] if len(self.rank) % 2 else self.field.active
        fresh = [both for both in combinations(entrants, 2) if not self._repeats(*both)]
        in_later_rounds = [(each, BYE) for each in self.field.latecomers]
        may_meet = frozenset(map(frozenset, fresh + in_later_rounds))
        # Each has no more opponents than this, however many rounds are planned.
        rounds_left = min(self.field.round_count, len(entrants) - 1) - len(self.field.rounds)

        def leaves_a_way(pairs: list[Pair]) -> bool:
            return way_through(entrants, may_meet - set(map(frozenset, pairs)), rounds_left - 1) is not None

        if rounds_left < 2 or leaves_a_way(self.pairs):
            return
        if known_way := way_through(entrants, may_meet, rounds_left):
            next_best = islice(cheapest_seatings({both: self._cost(*both) for both in fresh}), SEATINGS_TRIED)
            ways = chain(filter(leaves_a_way, next_best), [known_way])
            self.pairs = next(filter(self._is_faultless, ways), self.pairs)

    def _is_faultless(self, pairs: list[Pair]) -> bool:
        return len(pairs) == len(self.pairs) and not any(self._repeats(*both) for both in pairs)

    def _first_plan(self) -> Iterator[Pair]:
        resting = [min(reversed(self.rank), key=partial(_byes_counted, self.field))] if len(self.rank) % 2 else []
        odd_one_out: list[int] = []
        for _, equals in groupby((each for each in self.rank if each not in resting), self.points.__getitem__):
            group = list(equals)
            if odd_one_out:
                yield odd_one_out.pop(), group.pop(0)
            if len(group) % 2:
                odd_one_out.append(group.pop())
            yield from zip(group[: len(group) // 2], group[len(group) // 2 :], strict=True)
        yield from ((entrant, BYE) for entrant in resting)

    def _repeats(self, one: int, other: int) -> int:
        return _byes_counted(self.field, max(one, other)) if BYE in (one, other) else self.field.times_met(one, other)

    def _cost(self, one: int, other: int) -> int:
        if BYE in (one, other):
            above_last, gap = len(self.rank) - 1 - self.rank[max(one, other)], 0
        else:
            above_last, gap = 0, self.points[one] - self.points[other]
        strayed = abs(self.planned_table[one] - self.planned_table[other])
        # Each concern has 32 bits of its own, so that no sum of lesser ones outweighs a greater.
        return self._repeats(one, other) << 96 | above_last << 64 | gap * gap << 32 | strayed


FORMAT = Format(
    name="swiss",
    description="everyone plays each round, against someone with a like score",
    is_over=is_over,
    pair=pair,
    with_newcomers=with_one_bye,
    takes_round_count=True,
    pairs_by_standings=True,
    byes_are_rationed=True,
)
