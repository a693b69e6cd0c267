import random
from dataclasses import replace

import pytest

from tests.tournaments.playouts import field_of, play_out
from tournaments.rules.field import Table, seat
from tournaments.rules.formats import FORMATS

RULES = FORMATS["round_robin"]


def after(size, results, **changes):
    """Each result is the winner and then the loser, or one entrant with a bye."""
    groups = [tuple(map(int, each)) for each in results.split()]
    tables = [Table(1, each, each[0], True) if len(each) == 2 else seat(1, each) for each in groups]
    return field_of("round_robin", size, rounds=tuple((each,) for each in tables), **changes)


def order(field):
    return [row.entrant for row in RULES.standings(field)]


def test_neither_a_win_over_a_leaver_nor_their_bye_counts():
    field = after(4, "21 24 32 13 43 1", withdrawn=frozenset({4}))
    assert (order(field), RULES.winner(field)) == ([1, 2, 3, 4], 1)
    assert {row.points for row in RULES.standings(field)[:3]} == {1}


def test_a_tournament_that_1_1_finished_keeps_its_order():
    field = after(4, "21 24 32 13 43 1", withdrawn=frozenset({4}), ranked_as_in_1_1=True)
    assert (order(field), RULES.winner(field)) == ([2, 1, 3, 4], 2)


def test_a_tournament_that_1_0_finished_keeps_its_order():
    field = after(4, "21 13 14 23 42 34")
    assert order(field) == [2, 1, 3, 4]
    assert order(replace(field, ranked_as_in_1_0=True)) == [1, 2, 3, 4]


def test_a_circle_of_wins_goes_by_the_points_of_those_beaten():
    # 1, 2 and 3 have four points each. Those whom 3 beat have 11 in all, and the others' have 10.
    field = after(7, "12 23 31 41 15 16 17 24 52 26 27 34 35 36 73 45 46 74 56 57 67")
    assert [(row.entrant, row.points) for row in RULES.standings(field)][:3] == [(3, 4), (1, 4), (2, 4)]


@pytest.mark.parametrize("size", range(3, 12))
def test_of_two_who_are_level_the_winner_of_their_match_ranks_first(size):
    for seed in range(10):
        field = play_out("round_robin", field_of("round_robin", size), random.Random(seed).choice)
        rows = RULES.standings(field)
        for points in {row.points for row in rows}:
            level = [row.entrant for row in rows if row.points == points]
            if len(level) == 2:
                assert [each.winner for each in field.decided_tables if set(each.players) == set(level)] == level[:1]
