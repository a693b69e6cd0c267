import random
from dataclasses import replace
from itertools import combinations

import pytest

from tests.tournaments.playouts import field_of, play_out, seating, with_round
from tournaments.rules.field import seat_in_order
from tournaments.rules.formats import FORMATS, round_robin

SIZES = range(2, 18)
BRACKET, ROUND_ROBIN = "single_elimination", "round_robin"


def rough_playout(format_, size, seed):
    """One match in eight is a double forfeit, and someone withdraws after one round in four."""
    chance = random.Random(f"{format_}/{size}/{seed}")

    def maybe_withdraw(field):
        leaving = {chance.choice(field.seeded)} if chance.random() < 1 / 4 else set()
        return replace(field, withdrawn=field.withdrawn | leaving)

    def winner(players):
        return None if chance.random() < 1 / 8 else chance.choice(players)

    return play_out(format_, field_of(format_, size), winner, between_rounds=maybe_withdraw)


@pytest.mark.parametrize("format_", FORMATS)
@pytest.mark.parametrize("size", SIZES)
def test_every_format_finishes_through_withdrawals_and_double_forfeits(format_, size):
    for seed in range(6):
        field = rough_playout(format_, size, seed)
        rows, winner = FORMATS[format_].standings(field), FORMATS[format_].winner(field)
        assert len(field.rounds) <= field.round_count + (format_ == "double_elimination")
        assert sorted(row.entrant for row in rows) == list(field.seeded)
        if format_ != ROUND_ROBIN or not field.withdrawn:
            assert sum(row.points for row in rows) == sum(table.winner is not None for table in field.decided_tables)
        assert winner is None or winner == next(row.entrant for row in rows if row.entrant in (winner, *field.active))
        if format_ == BRACKET:
            assert all(row.losses <= 1 for row in rows)
        if format_ == ROUND_ROBIN:
            assert {field.times_met(*both) for both in combinations(field.active, 2)} <= {1}


def test_a_bracket_is_laid_out_by_seed():
    assert seating(FORMATS[BRACKET].pair(field_of(BRACKET, 6))) == [(1,), (4, 5), (2,), (3, 6)]


@pytest.mark.parametrize("size", SIZES)
def test_top_seeds_get_the_byes_and_meet_last(size):
    field = play_out(BRACKET, field_of(BRACKET, size))
    assert sorted(field.byes.elements()) == list(range(1, 2**field.round_count - size + 1))
    assert seating(field.rounds[-1]) == [(1, 2)]
    assert FORMATS[BRACKET].winner(field) == 1


def test_a_bracket_keeps_its_shape_when_a_whole_branch_is_out():
    field = field_of(BRACKET, 8)
    field = with_round(
        field, FORMATS[BRACKET].pair(field), lambda players: None if min(players) in (1, 4) else min(players)
    )
    assert [(table.number, table.players) for table in FORMATS[BRACKET].pair(field)] == [(2, (2, 3))]
    assert FORMATS[BRACKET].winner(play_out(BRACKET, field)) == 2


def test_the_round_reached_ranks_before_points():
    field = field_of(BRACKET, 4)
    field = play_out(BRACKET, field, lambda players: {(1, 4): 4, (2, 3): 2, (4, 2): None}[players])
    assert [row.entrant for row in FORMATS[BRACKET].standings(field)] == [2, 4, 1, 3]
    assert FORMATS[BRACKET].winner(field) is None


@pytest.mark.parametrize("size", SIZES)
def test_in_a_round_robin_all_meet_once_in_the_fewest_rounds(size):
    field = play_out(ROUND_ROBIN, field_of(ROUND_ROBIN, size))
    assert len(field.rounds) == size - 1 + size % 2
    assert {field.times_met(*both) for both in combinations(field.seeded, 2)} == {1}
    assert {field.byes[entrant] for entrant in field.seeded} == {size % 2}
    assert (1, 2) in seating(field.rounds[-1])


@pytest.mark.parametrize("size", range(3, 10))
@pytest.mark.parametrize("upset", ["late entry", "hand pairing"])
def test_an_upset_round_robin_still_gives_everyone_the_same_chances(size, upset):
    field = field_of(ROUND_ROBIN, size)
    if upset == "late entry":
        field = replace(with_round(field, round_robin.pair(field)), seeded=(*field.seeded, size + 1))
    else:
        field = with_round(field, seat_in_order(field.seeded[at : at + 2] for at in range(0, size, 2)))
    field = play_out(ROUND_ROBIN, field)
    assert {field.times_met(*both) for both in combinations(field.seeded, 2)} == {1}
    assert len({field.byes[entrant] for entrant in field.seeded}) == 1


def test_equal_points_go_by_opponents_wins_and_then_seeding():
    field = with_round(field_of("swiss", 5), seat_in_order([(1, 2), (3, 4), (5,)]), max)
    field = with_round(field, seat_in_order([(4, 5), (2, 3), (1,)]), lambda players: {4: 5, 2: 3}[players[0]])
    assert [tuple(row) for row in FORMATS["swiss"].standings(field)] == [
        # Entrant, played, wins, byes, opponents' wins.
        (5, 1, 1, 1, 1),
        (3, 2, 1, 0, 2),
        (4, 2, 1, 0, 2),
        (1, 1, 0, 1, 1),
        (2, 2, 1, 0, 1),
    ]


@pytest.mark.parametrize("format_", ["swiss", ROUND_ROBIN])
def test_a_leader_who_withdraws_after_playing_keeps_their_rank_but_not_the_title(format_):
    field = replace(play_out(format_, field_of(format_, 4, round_count=3)), withdrawn=frozenset({1}))
    assert (FORMATS[format_].standings(field)[0].entrant, FORMATS[format_].winner(field)) == (1, 2)
    assert FORMATS[format_].places(field) == {2: 1, 1: 2, 3: 3, 4: 4}
