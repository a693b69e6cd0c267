"""A series: two players play matches, one after another, until one has won more than half of `best_of`."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tournaments.rules.field import Players

SERIES_LENGTHS = (1, 3, 5)


class Result(NamedTuple):
    """Of one match."""

    decided: bool
    winner: int | None = None
    by_no_show: bool = False


class Series(NamedTuple):
    # The matches won by each player.
    score: tuple[int, ...]
    # How many of the matches count. A corrected result can leave the last ones over.
    length: int
    decided: bool = False
    winner: int | None = None
    needs_match: bool = False

    def cut_short(self, players: Players, *, if_level: int | None) -> "Series":
        """It ends as it stands, and whoever leads takes it."""
        leader = players[self.score.index(max(self.score))] if len(set(self.score)) > 1 else if_level
        return self._replace(decided=True, winner=leader, needs_match=False)


def tally(players: Players, results: Sequence[Result], best_of: int, *, given_up_by: int | None = None) -> Series:
    """A no-show loses the series. A match that nobody wins ends it too, and at a level score nobody takes it."""
    wins = Counter[int | None]()

    def score() -> tuple[int, ...]:
        return tuple(wins[each] for each in players)

    for length, result in enumerate(results, 1):
        if not result.decided:
            wins.update(later.winner for later in results[length:])
            return Series(score(), len(results))
        wins[result.winner] += 1
        if result.winner is None or wins[result.winner] > best_of // 2:
            return Series(score(), length).cut_short(players, if_level=None)
    # Only the latest counts so: if a match has followed a no-show, the series went on.
    if results and results[-1].by_no_show:
        return Series(score(), len(results), decided=True, winner=results[-1].winner)
    if given_up_by:
        return Series(score(), len(results), decided=True, winner=next(each for each in players if each != given_up_by))
    return Series(score(), len(results), needs_match=True)
