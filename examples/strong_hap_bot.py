"""A stronger bidder than hap_bot.py, which takes the same arguments.

It sets every bid of its own against every bid of the opponent's, works out who would win from there, and draws its bid
from a mix that no reply can take much advantage of. It leans to the bids that beat a plain bidder.
"""

import random
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import compress, pairwise, permutations
from operator import add, gt, mul

from hap_bot import main

from hapwhite_client import Table

TO_WIN = 18
LAST_ROUND_CARDS = 4
# A plain bidder puts the best tiles on the best cards, but prizes each card up to this far from its points.
WHIM = 2.5
# How much it expects the opponent to be one. More wins more from them, and gives more away to a perfect player.
LEAN = 0.8
# Early in a match it judges a position by playing it out between bidders who are this erratic.
PLAYOUT_WHIM = 6
PLANS = 200

Numbers = tuple[int, ...]
Chances = list[list[float]]


def bid(table: Table) -> dict[int, int]:
    cards, later = tuple(table.cards), tuple(table.later_cards)
    ours, theirs = (list(permutations(hand, len(cards))) for hand in (table.hand, table.opponent_hand))
    chances = [[chance_after(table, own, other) for other in theirs] for own in ours]
    habits = Counter(tuple(table.opponent_hand[plan.index(card)] for card in cards) for plan in plans(cards + later))
    expected = [habits[other] / PLANS for other in theirs]
    against_plain = [sum(map(mul, row, expected)) for row in chances]
    leaning = [
        [(1 - LEAN) * each + LEAN * plain for each in row] for row, plain in zip(chances, against_plain, strict=True)
    ]
    return dict(zip(cards, random.choices(ours, solve(leaning, rehearsals=1000)[0])[0], strict=True))


def chance_after(table: Table, own: Numbers, other: Numbers) -> float:
    points = table.points + gain(table.cards, own, other)
    against = table.opponent_points + gain(table.cards, other, own)
    if max(points, against) >= TO_WIN:
        return outcome(points, against)
    kept = set(table.hand).difference(own)
    unspent = sorted(kept.union(table.opponent_hand).difference(other), reverse=True)
    return chance_of(tuple(tile in kept for tile in unspent), tuple(table.later_cards), TO_WIN - points)


@cache
def chance_of(is_ours: tuple[bool, ...], cards: Numbers, needed: int) -> float:
    """Only the order of the unspent tiles matters, so many positions share an answer."""
    ours, theirs = ([-place for place, own in enumerate(is_ours) if own == side] for side in (True, False))
    if len(cards) == LAST_ROUND_CARDS:
        gains = [[gain(cards, own, other) for other in permutations(theirs)] for own in permutations(ours)]
        return solve([[outcome(each, needed) for each in row] for row in gains], rehearsals=60)[1]
    results = [
        outcome(sum(card for card, own, other in playout if ours[own] > theirs[other]), needed)
        for playout in playouts(cards)
    ]
    return sum(results) / len(results)


@cache
def playouts(cards: Numbers) -> list[list[tuple[int, int, int]]]:
    """Each card, with the place in each hand of the tile that goes on it. Every pair of plans also changes sides."""
    pairs = list(pairwise(plans(cards, PLAYOUT_WHIM)))
    pairs += [(other, own) for own, other in pairs]
    return [[(card, own.index(card), other.index(card)) for card in cards] for own, other in pairs]


@cache
def plans(cards: Numbers, whim: float = WHIM) -> list[list[int]]:
    """Orders in which a plain bidder might prize the cards."""
    return [sorted(cards, key=lambda card: random.uniform(-whim, whim) - card) for _ in range(PLANS)]


def solve(chances: Chances, rehearsals: int) -> tuple[list[int], float]:
    """A mix and its worth, by fictitious play: each side keeps making its best reply to all that the other did."""
    columns = list(zip(*chances, strict=True))
    counts = [0] * len(chances)
    our_totals, their_totals = [sum(row) / len(row) for row in chances], [0.0] * len(columns)
    for _ in range(rehearsals):
        own = our_totals.index(max(our_totals))
        counts[own] += 1
        their_totals = list(map(add, their_totals, chances[own]))
        our_totals = list(map(add, our_totals, columns[their_totals.index(min(their_totals))]))
    return counts, (max(our_totals) / (rehearsals + 1) + min(their_totals) / rehearsals) / 2


def gain(cards: Sequence[int], own: Numbers, other: Numbers) -> int:
    return sum(compress(cards, map(gt, own, other)))


def outcome(points: int, against: int) -> float:
    return 0.5 if points == against else float(points > against)


if __name__ == "__main__":
    main(bid)
