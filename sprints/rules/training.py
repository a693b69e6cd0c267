"""Boards rich in one kind of hap. Each is the richest of several, so that its number of haps cannot be guessed."""

from hapwhite.core.chance import Chance
from matches.rules.deal import BOARD_NUMBERS, deal_board
from matches.rules.haps import haps_on
from matches.rules.pieces import Layout
from matches.rules.rulings import replacement_board
from sprints.rules.kinds import kind_of

CANDIDATES = 20


def deal_rich_boards(seed: str, kind: int) -> tuple[Layout, ...]:
    return tuple(_richest(Chance(seed, "training", number), kind) for number in BOARD_NUMBERS)


def deal_replacement(seed: str, kind: int | None, number: int, count: int) -> Layout:
    """`count` is how often that board has now been replaced."""
    if kind is None:
        return replacement_board(seed, number, count)
    return _richest(Chance(seed, "training replacement", number, count), kind)


def _richest(chance: Chance, kind: int) -> Layout:
    candidates = [deal_board(chance) for _ in range(CANDIDATES)]
    return max(candidates, key=lambda layout: sum(kind_of(layout, hap) == kind for hap in haps_on(layout)))
