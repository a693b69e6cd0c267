"""what odds add to a move, and how long the perfect house and an analysis take"""

import random
import time
import timeit
from collections.abc import Callable

from benchmarks.serving.bench import Bench, report, resident_mb, spread
from matches.rules.auction import Auction
from matches.rules.perfect.odds import chance
from matches.rules.perfect.rounds import Round
from tests.support.best_reply import offers, opening
from tests.support.callers import Caller
from tests.support.duel import Duel, highest_bids
from tests.support.practice import CLOSE, EVENS, practice

MATCHES = 30
LOOK_UPS = 5000


def _milliseconds(
    work: Callable[..., object], *arguments: object, timer: Callable[[], float] = time.perf_counter
) -> float:
    began = timer()
    work(*arguments)
    return 1000 * (timer() - began)


def _play(player: Caller, duels: list[Duel]) -> list[float]:
    """How long each bid took to be answered."""
    times = []
    for duel in duels:
        while (view := duel.view(player))["round"]:
            body = {"round": view["round"]["number"], "bids": highest_bids(view)}
            times.append(_milliseconds(duel.post, player, "bids", body))
    return times


def _look_up_ms() -> float:
    """At its dearest: after a round, through the mirror, between two points of the grid."""
    auction = opening(EVENS).settle({1: 2, 2: 4}, {1: 3, 2: 1})
    chance(auction, 1)
    return 1000 * timeit.timeit(lambda: chance(auction, 1), number=LOOK_UPS, timer=time.process_time) / LOOK_UPS


def _thinking_ms() -> list[float]:
    """In first rounds, which are the largest."""

    def think(auction: Auction) -> None:
        Round(auction, 1).perfect_mix()

    think(opening(CLOSE))
    auctions = [auction for hand in (CLOSE, EVENS) for auction in offers(opening(hand))]
    return [_milliseconds(think, auction, timer=time.process_time) for auction in auctions]


def run(bench: Bench) -> None:
    seeds = [str(seed) for seed in random.Random(1).sample(range(10**6), MATCHES)]
    with bench.server() as server:
        report("memory, idle", f"{resident_mb(server):.1f} MB")
        player = server.sign_up("ann")
        duels = [practice(player, seed=seed) for seed in seeds]
        began, casual = bench.cpu_seconds(server), _play(player, duels)
        # The reads between the bids count too. They are cheaper, so this overstates the odds' share of a move.
        request_ms, look_up_ms = 1000 * (bench.cpu_seconds(server) - began) / (2 * len(casual) + MATCHES), _look_up_ms()
        report("a bid against the casual house", spread(casual))
        report("CPU for the odds in a view", f"{look_up_ms:.3f} ms, {look_up_ms / request_ms:.1%} of a request")
        report("memory, with odds", f"{resident_mb(server):.1f} MB")
        duels = [practice(player, seed=seed, house_skill="perfect") for seed in seeds]
        report("a bid, with the perfect house's next", spread(_play(player, duels)))
        report("CPU for the perfect house's thinking", spread(_thinking_ms()))
        report("a whole analysis", spread([_milliseconds(player.get, f"{duel.path}analysis/") for duel in duels]))
        report("memory, with the solver", f"{resident_mb(server):.1f} MB")
