"""Round robins and Swiss tournaments through withdrawals, late entries, hand pairings and rulings, all mixed."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from tests.tournaments.playouts import field_of, seating, with_round
from tournaments.rules.field import seat_in_order
from tournaments.rules.formats import FORMATS, swiss


class Evening:
    def __init__(self, format_, size, seed, **terms):
        self.rules, self.field = FORMATS[format_], field_of(format_, size, **terms)
        self.chance = random.Random(f"{format_}/{size}/{seed}")

    def happens(self, odds):
        return self.chance.random() < odds

    def come_and_go(self, odds):
        if len(self.field.rounds) < 5 and self.happens(odds):
            self.field = replace(self.field, seeded=(*self.field.seeded, len(self.field.seeded) + 1))
        if len(self.field.active) > 2 and self.happens(odds):
            self.field = replace(self.field, withdrawn=self.field.withdrawn | {self.chance.choice(self.field.active)})

    def swapped(self, groups):
        one, other = self.chance.choices([each for players in groups for each in players], k=2)
        return [tuple({one: other, other: one}.get(each, each) for each in players) for players in groups]

    def winner(self, players):
        return None if self.happens(0.1) else self.chance.choice(players)

    def play(self, tables):
        self.field = with_round(self.field, tables, self.winner)
        if self.happens(0.3):
            self.rule_on(self.chance.choice(self.field.decided_tables))

    def rule_on(self, table):
        ruled = table._replace(winner=self.winner(table.players)) if len(table.players) == 2 else table
        rounds = (tuple(ruled if each is table else each for each in tables) for tables in self.field.rounds)
        self.field = replace(self.field, rounds=tuple(rounds))


def round_robin(size, seed):
    evening = Evening("round_robin", size, seed)
    while not evening.rules.is_over(evening.field):
        groups = seating(evening.rules.pair(evening.field))
        evening.play(seat_in_order(evening.swapped(groups) if evening.happens(0.3) else groups))
        evening.come_and_go(0.25)
    return evening


@pytest.mark.parametrize("size", range(3, 9))
def test_a_round_robin_ranks_those_who_stay_by_wins_against_the_same_opponents(size):
    for seed in range(25):
        evening = round_robin(size, seed)
        field, rules = evening.field, evening.rules
        leavers = {gone for gone in field.withdrawn if not all(field.times_met(gone, each) for each in field.active)}
        first_met = {frozenset(each.players): each for each in reversed(field.decided_tables)}
        games = [table for both, table in first_met.items() if len(both) == 2 and leavers.isdisjoint(both)]
        rows = rules.standings(field)
        stayed = [row for row in rows if row.entrant in field.active]
        assert {row.entrant for row in rows[len(rows) - len(leavers) :]} == leavers
        assert [row.wins for row in stayed] == [sum(each.winner == row.entrant for each in games) for row in stayed]
        assert stayed == sorted(stayed, key=lambda row: -row.wins)
        assert len({row.byes for row in stayed}) == 1

        for table in (each for each in field.decided_tables if not leavers.isdisjoint(each.players)):
            evening.rule_on(table)
        assert [row for row in rules.standings(evening.field) if row.entrant in field.active] == stayed


@pytest.mark.parametrize("size", range(3, 12))
def test_a_swiss_round_has_one_bye_at_most_and_none_for_a_latecomer(size):
    for seed in range(12):
        evening = Evening("swiss", size, seed, round_count=4)
        while not swiss.is_over(evening.field):
            tables = swiss.pair(evening.field)
            check_byes(evening.field, tables)
            while evening.happens(0.5):
                by_hand = evening.swapped(seating(tables))
                evening.come_and_go(0.5)
                left = (tuple(each for each in players if each in evening.field.active) for players in by_hand)
                tables = swiss.with_one_bye(evening.field, seat_in_order(filter(None, left)))
                check_byes(evening.field, tables)
                kept = [each for each in by_hand if len(each) == 2 and evening.field.withdrawn.isdisjoint(each)]
                assert sum(each not in seating(tables) for each in kept) <= bool(evening.field.latecomers)
            evening.play(tables)
            evening.come_and_go(0.4)


def check_byes(field, tables):
    assert sorted(each for players in seating(tables) for each in players) == field.active
    resting = [players[0] for players in seating(tables) if len(players) == 1]
    assert len(resting) == len(field.active) % 2
    have_sat = {each for drawn in field.rounds for table in drawn for each in table.players} & set(field.active)
    assert not have_sat or have_sat.issuperset(resting)


def test_a_latecomer_does_not_pair_a_small_swiss_into_a_rematch():
    for seed in range(10):
        chance, field = random.Random(seed), field_of("swiss", 6, round_count=6)
        field = replace(with_round(field, swiss.pair(field), chance.choice), seeded=tuple(range(1, 8)))
        while not swiss.is_over(field):
            field = with_round(field, swiss.pair(field), chance.choice)
        assert max(field.times_met(*both) for both in combinations(field.seeded, 2)) == max(field.byes.values()) == 1
