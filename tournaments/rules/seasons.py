"""A season's table: each event gives points by place, and a player's best events are added up."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

USUAL_POINTS = (25, 18, 15, 12, 10, 8, 6, 4, 2, 1)
MOST_PLACES = 256
MOST_POINTS = 1_000_000
MOST_BEST_EVENTS = 1000


class Result(NamedTuple):
    # Its position among the season's events.
    event: int
    place: int
    points: int
    counts: bool


class Total(NamedTuple):
    rank: int
    player: int
    points: int
    results: list[Result]


def add_up(events: Sequence[Mapping[int, int]], points: Sequence[int], best_events: int | None) -> list[Total]:
    """Each event is its players' places. Equal totals share a rank, and are listed by their best places."""
    places: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for event, placed in enumerate(events):
        for player, place in placed.items():
            places[player][event] = place
    results = {player: _results(own, points, best_events) for player, own in places.items()}
    totals = {player: sum(each.points for each in own if each.counts) for player, own in results.items()}
    order = sorted(places, key=lambda player: (-totals[player], sorted(places[player].values()), player))
    ranks: dict[int, int] = {}
    return [
        Total(ranks.setdefault(totals[player], position), player, totals[player], results[player])
        for position, player in enumerate(order, 1)
    ]


def _results(places: dict[int, int], points: Sequence[int], best_events: int | None) -> list[Result]:
    best = set(sorted(places, key=places.__getitem__)[:best_events])
    return [
        Result(event, place, points[place - 1] if place <= len(points) else 0, event in best)
        for event, place in places.items()
    ]
