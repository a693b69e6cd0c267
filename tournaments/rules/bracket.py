"""Single elimination.

The field is filled up to a power of two with byes, which go to the top seeds, and is laid out so that the two best can
meet only in the final. The winners of tables 1 and 2 meet at table 1 of the next round, and so on. A table that sends
nobody on, after a double forfeit or a withdrawal, gives the next opponent a bye. A final like that has no champion.
"""

from collections.abc import Sequence

from tournaments.rules.field import Field, Table, rounds_to_one_winner, seat, seat_in_order


def pair(field: Field) -> list[Table]:
    if not field.rounds:
        return _draw(field.active)
    last = {table.number: table for table in field.rounds[-1]}
    tables = (table_fed_by(last, number, field.withdrawn) for number in sorted(set(map(next_table, last))))
    return [table for table in tables if table.players]


def is_over(field: Field) -> bool:
    return (bool(field.rounds) and len(field.rounds) >= field.round_count) or not pair(field)


def champion(field: Field) -> int | None:
    final = field.rounds[-1] if field.rounds and len(field.rounds) == field.round_count else ()
    return final[0].winner if final else None


def next_table(number: int) -> int:
    return (number + 1) // 2


def table_fed_by(earlier: dict[int, Table], number: int, withdrawn: frozenset[int]) -> Table:
    """While a table that feeds it is undecided, whoever is already through waits there, and has no bye."""
    feeders = [earlier[each] for each in (2 * number - 1, 2 * number) if each in earlier]
    players = tuple(table.winner for table in feeders if table.winner is not None and table.winner not in withdrawn)
    if not all(table.decided for table in feeders):
        return Table(number, players)
    return seat(number, players) if players else Table(number, (), decided=True)


def _draw(seeded: Sequence[int]) -> list[Table]:
    places = [0]
    for _ in range(rounds_to_one_winner(len(seeded))):
        places = [each for place in places for each in (place, 2 * len(places) - 1 - place)]
    pairs = zip(places[::2], places[1::2], strict=True)
    groups = (tuple(seeded[place] for place in both if place < len(seeded)) for both in pairs)
    return seat_in_order(filter(None, groups))
