"""Single elimination.

The winners of tables 1 and 2 meet at table 1 of the next round, and so on. If there is a match for third place, the
semifinals' losers play it at table 2 of the last round. A final that nobody wins leaves no champion.
"""

from functools import lru_cache

from tournaments.rules.brackets.knockout import Knockout
from tournaments.rules.brackets.layout import Bracket, BracketSide, Stage, neighbors, opening_tables

_TITLES_BY_TABLES = {1: "Final", 2: "Semifinals", 4: "Quarterfinals"}


@lru_cache(maxsize=8)
def lay_out(rounds: int, third_place: bool, as_in_1_1: bool = False) -> Bracket:
    stages: list[Stage] = []
    for number in range(1, rounds + 1):
        feeds = neighbors(stages[-1].winners) if stages else opening_tables(rounds)
        title = _TITLES_BY_TABLES.get(len(feeds), f"Round {number}")
        stages.append(Stage(BracketSide.WINNERS, title, number, feeds, height=number, is_final=number == rounds))
    if third_place and rounds > 1:
        # Above the semifinals, and so far below the final that its winner is below it too.
        height = rounds - 0.75
        feeds = neighbors(stages[-2].losers)
        stages.append(Stage(BracketSide.THIRD_PLACE, "Third place", rounds, feeds, height, first_table=2))
    return Bracket(stages)


FORMAT = Knockout(lay_out).as_format("single_elimination", "lose once and you are out")._replace(takes_third_place=True)
