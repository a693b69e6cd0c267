"""Round robin.

Everyone meets everyone once, by the circle method, with the top two seeds last. In an odd field each entrant has one
bye, and a withdrawal gives one to each opponent it leaves unplayed. Once a late entry or a hand pairing has upset the
circle, each round seats as many as it can of those who have yet to meet. Sitting out a round is then a bye only for
whoever is still owed one, so that nobody gains by it.

Whoever leaves before playing everyone who stays is ranked last. Games against them, and the byes that they leave, count
for nobody else, so that all who stay are judged against the same opponents. Nor does a rematch count, which only
a hand pairing can bring about.

Among entrants with equal points, more wins against each other rank first, and any who are still level are compared
again among themselves. Then comes Sonneborn-Berger, the sum of the points of those whom one has beaten. A bye adds to
neither.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations, groupby

from tournaments.rules.field import Field, Players, Table, seat_in_order
from tournaments.rules.format import Format
from tournaments.rules.matching import cheapest_pairs
from tournaments.rules.standings import Standing, by_points, leader


def usual_round_count(entrants: int) -> int:
    return entrants if entrants % 2 else entrants - 1


def pair(field: Field) -> list[Table]:
    pairs = _by_circle(field)
    if pairs is not None and (tables := _with_byes(field, pairs)):
        return tables
    unmet = _unmet(field)
    left = Counter(entrant for both in unmet for entrant in both)
    return _with_byes(field, list(cheapest_pairs({(one, other): -left[one] - left[other] for one, other in unmet})))


def is_over(field: Field) -> bool:
    return len(field.active) < 2 or not (_unmet(field) or _owed_a_bye(field))


def _by_circle(field: Field) -> list[Players] | None:
    turn = len(field.rounds)
    if turn >= usual_round_count(len(field.seeded)):
        return None
    fixed, *ring = (*field.seeded, None) if len(field.seeded) % 2 else field.seeded
    circle = [fixed, *ring[len(ring) - turn :], *ring[: len(ring) - turn]]
    facing = zip(circle[: len(circle) // 2], reversed(circle), strict=False)
    pairs: list[Players] = [
        (one, other)
        for one, other in facing
        if one is not None and other is not None and field.withdrawn.isdisjoint((one, other))
    ]
    return None if any(field.times_met(*both) for both in pairs) else pairs


def _with_byes(field: Field, pairs: list[Players]) -> list[Table]:
    seated = {entrant for both in pairs for entrant in both}
    return seat_in_order([*pairs, *((entrant,) for entrant in _owed_a_bye(field) if entrant not in seated)])


def _unmet(field: Field) -> list[tuple[int, int]]:
    return [both for both in combinations(field.active, 2) if not field.times_met(*both)]


def _owed_a_bye(field: Field) -> list[int]:
    rests = {
        entrant: field.byes[entrant] - sum(not field.times_met(entrant, gone) for gone in field.withdrawn)
        for entrant in field.active
    }
    due = max(len(field.seeded) % 2, *rests.values())
    return [entrant for entrant in field.active if rests[entrant] < due]


def standings(field: Field) -> list[Standing]:
    if field.ranked_as_in_1_0:
        return by_points(field)
    if field.ranked_as_in_1_1:
        return _with_ties_broken(field, by_points(field))
    leavers = _leavers(field)
    counted = replace(
        field,
        seeded=tuple(each for each in field.seeded if each not in leavers),
        rounds=(tuple(each for each in _without_rematches(field) if leavers.isdisjoint(each.players)),),
    )
    rows = [
        row._replace(byes=max(0, row.byes - sum(not field.times_met(row.entrant, gone) for gone in leavers)))
        for row in by_points(counted)
    ]
    return [*_with_ties_broken(counted, rows), *(row for row in by_points(field) if row.entrant in leavers)]


def _without_rematches(field: Field) -> Iterator[Table]:
    met = set()
    for table in (each for tables in field.rounds for each in tables):
        if len(table.players) == 1 or frozenset(table.players) not in met:
            yield table
        met.add(frozenset(table.players))


def _leavers(field: Field) -> set[int]:
    """Those who withdrew with a game unplayed against someone who stays."""
    given_up = {(each.given_up_by, *set(each.players) - {each.given_up_by}) for each in field.decided_tables}
    return {
        gone
        for gone in field.withdrawn
        if any(not field.times_met(gone, other) or (gone, other) in given_up for other in field.active)
    }


def _with_ties_broken(field: Field, rows: list[Standing]) -> list[Standing]:
    beaten: dict[int, list[int]] = {entrant: [] for entrant in field.seeded}
    for table in field.decided_tables:
        if table.winner:
            beaten[table.winner] += [each for each in table.players if each != table.winner]
    row_of = {row.entrant: row for row in rows}

    def level(entrant: int) -> tuple[int, bool]:
        """Whoever withdrew is no party to a tie between those who stayed."""
        return -row_of[entrant].points, entrant in field.withdrawn

    def last_resort(entrant: int) -> tuple[int, int]:
        return -sum(row_of[each].points for each in beaten[entrant]), -row_of[entrant].wins

    ranked = sorted(field.seeded, key=lambda entrant: (level(entrant), last_resort(entrant)))
    return [row_of[each] for _, tied in groupby(ranked, level) for each in _head_to_head(list(tied), beaten)]


def _head_to_head(tied: list[int], beaten: dict[int, list[int]]) -> Iterator[int]:
    """Those whom it cannot part keep their order."""
    among = set(tied)
    wins = {entrant: sum(each in among for each in beaten[entrant]) for entrant in tied}
    if len(set(wins.values())) == 1:
        yield from tied
        return
    for _, still_tied in groupby(sorted(tied, key=wins.__getitem__, reverse=True), wins.__getitem__):
        yield from _head_to_head(list(still_tied), beaten)


FORMAT = Format(
    name="round_robin",
    description="everyone meets everyone",
    is_over=is_over,
    pair=pair,
    usual_round_count=usual_round_count,
    standings=standings,
    ranked_by=(
        "wins plus byes, then the results between those who are level, then the points of those whom each has beaten, "
        "then wins, then seeding. Games against someone who left with games unplayed count for nobody else"
    ),
    winner=partial(leader, standings=standings),
    most_entrants=128,
)
