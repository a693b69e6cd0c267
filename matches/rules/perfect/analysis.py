"""Judges each settled round of an auction against perfect play."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from matches.rules.auction import Auction, SettledRound
from matches.rules.perfect.mixes import Mix
from matches.rules.perfect.odds import chance
from matches.rules.perfect.rounds import Round


class JudgedBid(NamedTuple):
    tiles: tuple[int, ...]
    loss: float
    # It holds the bid itself, if any perfect mix does.
    best: Mix


class JudgedRound(NamedTuple):
    settled: SettledRound
    # The first seat's chance: before the round, with its cards shown, and after it.
    before: float
    offered: float
    after: float
    by_seat: tuple[JudgedBid, ...]


@lru_cache(maxsize=128)
def analyze(opening: Auction, rounds: tuple[SettledRound, ...]) -> tuple[JudgedRound, ...]:
    return tuple(_judge_round(*each) for each in _played(opening, rounds))


def losses(opening: Auction, rounds: tuple[SettledRound, ...]) -> Iterator[tuple[float, ...]]:
    """Each round's `loss` by seat, without the rest of an analysis's work."""
    for _, before, _, bids in _played(opening, rounds):
        yield tuple(Round(before, seat).loss(tiles) for seat, tiles in enumerate(bids))


def _played(
    before: Auction, rounds: tuple[SettledRound, ...]
) -> Iterator[tuple[SettledRound, Auction, Auction, list[tuple[int, ...]]]]:
    for settled in rounds:
        bids = [{each.card: each.tiles[seat] for each in settled.by_card} for seat in (0, 1)]
        after = before.settle(*bids)
        yield settled, before, after, [tuple(bid.values()) for bid in bids]
        before = after


def _judge_round(settled: SettledRound, before: Auction, after: Auction, bids: list[tuple[int, ...]]) -> JudgedRound:
    games = [Round(before, seat) for seat in (0, 1)]
    judged = tuple(map(_judge, games, bids))
    # The last cards are no news, and the grid's small error must not pass for their luck.
    offered = games[0].value if len(before.offers) > 1 else chance(before, 0)
    return JudgedRound(settled, chance(before, 0), offered, chance(after, 0), judged)


def _judge(game: Round, tiles: tuple[int, ...]) -> JudgedBid:
    return JudgedBid(tiles, game.loss(tiles), game.perfect_mix(favoring=tiles))
