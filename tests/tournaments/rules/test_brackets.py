"""Brackets from 2 to 33 entrants, through byes, double forfeits, withdrawals and corrected results."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from tests.tournaments.playouts import field_of, play_out, seating, with_round
from tournaments.rules.brackets.layout import BracketSide, Place
from tournaments.rules.brackets.seating import foresee, knock_on, unreached
from tournaments.rules.field import Table, seat, seat_in_order
from tournaments.rules.formats import FORMATS

SIZES = range(2, 34)
SINGLE, DOUBLE = "single_elimination", "double_elimination"
SHAPES = [(SINGLE, False), (SINGLE, True), (DOUBLE, False)]


class Playout:
    """Takes one table at a time, in any order, as a rolling release allows."""

    def __init__(self, format_, size, third_place):
        self.rules, self.field = FORMATS[format_], field_of(format_, size, third_place=third_place)
        self.bracket = self.rules.lay_out(self.field.round_count, third_place, False)
        self.tables = {}

    def draw(self, rolling):
        while not self.rules.is_over(self.field) and (
            all(each.decided for each in self.tables.values()) or (rolling and self.rules.can_pair_early(self.field))
        ):
            drawn = self.rules.pair(self.field)
            self.field = replace(self.field, rounds=(*self.field.rounds, ()))
            self.put({Place(len(self.field.rounds), each.number): each for each in drawn})

    def put(self, changes):
        self.tables = {at: each for at, each in (self.tables | changes).items() if each != unreached(at.table)}
        rounds = [[] for _ in self.field.rounds]
        for at, each in sorted(self.tables.items()):
            rounds[at.round - 1].append(each)
        self.field = replace(self.field, rounds=tuple(map(tuple, rounds)))

    def change(self, place, table):
        was, now = self.tables[place], self.tables | {place: table}
        reach = {"withdrawn": self.field.withdrawn, "last_round": len(self.field.rounds)}
        changes = knock_on(self.bracket, place, was, lambda at: now.get(at, unreached(at.table)), **reach)
        if any(self.tables[at].decided for at in changes if at in self.contested()):
            self.put({place: table._replace(overturned=True, advanced=was.sends_on.winner)})
        else:
            self.put({place: table} | changes)

    def decide(self, place, winner):
        self.change(place, Table(place.table, self.tables[place].players, winner, decided=True))

    def withdraw(self, entrant):
        self.field = replace(self.field, withdrawn=self.field.withdrawn | {entrant})
        for place in [at for at, each in self.tables.items() if entrant in each.players and not each.decided]:
            others = [each for each in self.tables[place].players if each != entrant]
            self.decide(place, *others) if others else self.put({place: Table(place.table, ())})

    def contested(self, decided=(True, False)):
        return [at for at, each in self.tables.items() if len(each.players) == 2 and each.decided in decided]

    def check(self, lives):
        tables = foresee(self.bracket, self.field)
        seated = Counter(each for table in tables.values() if not table.decided for each in table.players)
        assert set(seated.values()) <= {1}

        lost = Counter()
        for place, table in tables.items():
            if table.decided and self.bracket.stage_at[place].side != BracketSide.THIRD_PLACE:
                winner = table.sends_on.winner
                lost.update({each: 1 if winner else lives for each in table.players if each != winner})
        still_in = {each for each in self.field.active if lost[each] < lives}
        for_third = {each for each in seated if lost[each] >= lives}
        assert len(for_third) <= 2 * self.field.third_place
        assert still_in == (set(seated) - for_third | {self.rules.winner(self.field)}) & set(self.field.active)
        rows = self.rules.standings(self.field)[: len(still_in)]
        assert {row.entrant for row in rows} == still_in
        assert rows == sorted(rows, key=lambda row: (row.losses, not row.wins))


@pytest.mark.parametrize(("format_", "third_place"), SHAPES)
def test_whoever_has_a_life_left_has_one_seat_and_ranks_above_the_rest(format_, third_place):
    check_every_size(format_, third_place, rolling=True)


def check_every_size(format_, third_place, *, rolling):
    for size in SIZES:
        chance, cup = random.Random(f"{format_}/{size}/{rolling}"), Playout(format_, size, third_place)
        cup.draw(rolling)
        while under_way := cup.contested([False]):
            roll = chance.random()
            if roll < 0.05:
                cup.withdraw(chance.choice(cup.field.seeded))
            else:
                place = chance.choice((roll < 0.3 and cup.contested([True])[-6:]) or under_way)
                cup.decide(place, None if chance.random() < 0.1 else chance.choice(cup.tables[place].players))
            cup.draw(rolling)
            cup.check(lives=2 if format_ == DOUBLE else 1)
        assert cup.rules.is_over(cup.field)
        assert all(table.decided for table in cup.tables.values())


@pytest.mark.parametrize("size", SIZES)
def test_in_a_double_elimination_all_but_the_champion_lose_twice(size):
    field = play_out(DOUBLE, field_of(DOUBLE, size), random.Random(size).choice)
    champion, *others = FORMATS[DOUBLE].standings(field)
    assert champion.entrant == FORMATS[DOUBLE].winner(field)
    assert {row.losses for row in others} == {2}
    assert champion.losses <= 1
    assert len(field.rounds) == field.round_count + champion.losses


@pytest.mark.parametrize("format_", [SINGLE, DOUBLE])
def test_if_the_better_seed_always_wins_the_top_seeds_finish_in_order(format_):
    for size in SIZES:
        field = play_out(format_, field_of(format_, size, third_place=format_ == SINGLE))
        assert tuple(row.entrant for row in FORMATS[format_].standings(field)[:4]) == field.seeded[:4]


def test_a_double_elimination_of_four_with_its_second_final():
    winners = iter([1, 2, 1, 3, 2, 2, 2])
    field = play_out(DOUBLE, field_of(DOUBLE, 4), lambda players: next(winners))
    assert [seating(tables) for tables in field.rounds] == [
        [(1, 4), (2, 3)],
        [(1, 2), (4, 3)],
        [(2, 3)],
        [(1, 2)],
        [(1, 2)],
    ]
    assert [row.entrant for row in FORMATS[DOUBLE].standings(field)] == [2, 1, 3, 4]


@pytest.mark.parametrize("size", [8, 16, 32])
def test_the_first_to_drop_meet_nobody_whom_they_have_played(size):
    field = play_out(DOUBLE, field_of(DOUBLE, size), random.Random(size).choice)
    met = [frozenset(players) for tables in field.rounds[:3] for players in seating(tables)]
    assert len(met) == len(set(met))


def rematches(field):
    """The round of each, before the finals."""
    met = [(number, frozenset(each)) for number, tables in enumerate(field.rounds, 1) for each in seating(tables)]
    first_met = {players: number for number, players in reversed(met)}
    return [number for number, each in met if len(each) == 2 and first_met[each] < number < field.round_count]


@pytest.mark.parametrize("size", [8, 16, 32, 64, 128])
def test_when_the_favorites_win_nobody_meets_again_before_the_losers_final(size):
    field = play_out(DOUBLE, field_of(DOUBLE, size))
    assert rematches(field) == [field.round_count - 1]


def test_random_results_among_32_bring_fewer_than_one_rematch_and_none_early():
    found = [rematches(play_out(DOUBLE, field_of(DOUBLE, 32), random.Random(seed).choice)) for seed in range(100)]
    assert sum(map(len, found)) <= 82
    assert min(number for each in found for number in each) == 6


def test_a_bracket_that_1_1_began_keeps_its_layout():
    field = play_out(DOUBLE, field_of(DOUBLE, 16, laid_out_as_in_1_1=True))
    assert (seating(field.rounds[4]), rematches(field)) == ([(3, 6), (4, 5)], [5, 5, 7])


@pytest.mark.parametrize("size", SIZES)
def test_after_a_final_that_nobody_wins_the_unbeaten_player_is_first(size):
    field, chance = field_of(DOUBLE, size), random.Random(size)
    for number in range(1, field.round_count + 1):
        choose = chance.choice if number < field.round_count else lambda players: None
        field = with_round(field, FORMATS[DOUBLE].pair(field), choose)
    (finalists,) = seating(field.rounds[-1])
    assert tuple(row.entrant for row in FORMATS[DOUBLE].standings(field)[:2]) == finalists


@pytest.mark.parametrize("format_", [SINGLE, DOUBLE])
def test_a_winner_ranks_above_those_with_only_a_bye_unless_1_1_ended_it(format_):
    field = field_of(format_, 6)
    field = with_round(field, FORMATS[format_].pair(field))
    assert [row.entrant for row in FORMATS[format_].standings(field)] == [3, 4, 1, 2, 5, 6]
    as_it_ended = replace(field, ranked_as_in_1_1=True)
    assert [row.entrant for row in FORMATS[format_].standings(as_it_ended)] == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(
    ("format_", "third_place", "places"),
    [
        (SINGLE, False, [1, 2, 3, 3, 5, 5, 5, 5]),
        (SINGLE, True, [1, 2, 3, 4, 5, 5, 5, 5]),
        (DOUBLE, False, [1, 2, 3, 4, 5, 5, 7, 7]),
    ],
)
def test_those_who_go_out_at_one_stage_share_its_best_place(format_, third_place, places):
    field = play_out(format_, field_of(format_, 8, third_place=third_place))
    assert FORMATS[format_].places(field) == dict(enumerate(places, 1))


def test_the_third_place_ranks_below_a_finalist_with_fewer_points():
    field = with_round(field_of(SINGLE, 4, third_place=True), seat_in_order([(1, 4), (2, 3)]))
    field = play_out(SINGLE, field, lambda players: 4 if 4 in players else None)
    assert seating(field.rounds[1]) == [(1, 2), (4, 3)]
    assert [row.entrant for row in FORMATS[SINGLE].standings(field)] == [1, 2, 4, 3]


@pytest.mark.parametrize(
    ("draft", "size", "seated"),
    [
        ([(1,), (5, 4), (3,), (2, 6)], 7, [(1,), (5, 4), (3, 7), (2, 6)]),
        ([(1, 2), (3, 4)], 5, [(1,), (2,), (3,), (4, 5)]),
        ([(2, 1)], 5, [(2,), (3,), (1,), (4, 5)]),
    ],
)
def test_newcomers_leave_a_hand_paired_bracket_as_it_was(draft, size, seated):
    field = field_of(SINGLE, size, round_count=len(draft).bit_length())
    tables = FORMATS[SINGLE].with_newcomers(field, seat_in_order(draft))
    assert tables == [seat(number, players) for number, players in enumerate(seated, 1)]


def test_the_unbeaten_rank_above_those_whom_a_bye_has_taken_further_on_the_losers_side():
    cup = Playout(DOUBLE, 6, third_place=False)
    cup.draw(rolling=True)
    cup.decide(Place(1, 2), 4)
    cup.draw(rolling=True)
    assert cup.rules.standings(cup.field)[-1].entrant == 5
