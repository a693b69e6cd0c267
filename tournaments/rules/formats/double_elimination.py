"""Double elimination.

The winners' side is a single elimination, whose losers drop to the losers' side. There, stages in which the survivors
meet each other take turns with stages in which they meet those who have just dropped. The best of each side meet in the
final, and if the unbeaten one loses it, again in a second final. A double forfeit puts both players out for good.

After round 2 the winners' side plays every other round, to keep in step with the losers' side.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache

from tournaments.rules.brackets.knockout import Knockout
from tournaments.rules.brackets.layout import Bracket, BracketSide, Feed, Stage, neighbors, opening_tables
from tournaments.rules.field import rounds_to_one_winner


def usual_round_count(entrants: int) -> int:
    """Without the second final."""
    return 2 * rounds_to_one_winner(entrants)


@lru_cache(maxsize=8)
def lay_out(rounds: int, third_place: bool, as_in_1_1: bool = False) -> Bracket:
    winners = list(_winners_side(rounds // 2))
    losers = list(_losers_side(winners, _crossed_as_in_1_1 if as_in_1_1 else _crossed))
    finalists = *winners[-1].winners, *(losers[-1].winners if losers else winners[-1].losers)
    final = Stage(BracketSide.FINALS, "Final", rounds, [finalists], height=rounds, is_final=True)
    again = [(*final.losers, *final.winners)]
    second = Stage(BracketSide.FINALS, "Second final", rounds + 1, again, rounds + 1, is_final=True, needs_upset=True)
    return Bracket([*winners, *losers, final, second])


def _winners_side(depth: int) -> Iterator[Stage]:
    feeds = opening_tables(depth)
    for step in range(1, depth + 1):
        number = max(1, 2 * step - 2)
        title = "Winners' final" if step == depth else f"Winners' stage {step}"
        # It is as high as the stage that its losers drop to, a round later.
        yield (stage := Stage(BracketSide.WINNERS, title, number, feeds, height=number + 1))
        feeds = neighbors(stage.winners) if step < depth else []


def _losers_side(winners: list[Stage], crossed: Callable[[list[Feed], int], list[Feed]]) -> Iterator[Stage]:
    def stage(number: int, feeds: list[tuple[Feed, ...]], first_table: int = 1) -> Stage:
        title = "Losers' final" if number == winners[-1].round + 1 else f"Losers' stage {number - 1}"
        return Stage(BracketSide.LOSERS, title, number, feeds, number, first_table)

    survivors = winners[0].losers
    for step, above in enumerate(winners[1:], 1):
        yield (among_themselves := stage(above.round, neighbors(survivors), first_table=len(above.feeds) + 1))
        feeds = zip(crossed(above.losers, step), among_themselves.winners, strict=True)
        yield (against_the_dropped := stage(above.round + 1, list(feeds)))
        survivors = against_the_dropped.winners


def _crossed(dropping: list[Feed], step: int) -> list[Feed]:
    """To put off rematches, each stage's losers drop as far as they can from all who dropped before them.

    The first change halves, the next change quarters, the third do both, the fourth change eighths, and so on: the
    step's binary digits, read backwards. Up to 128 entrants, no other such exchanges spare 5% more rematches.
    """
    exchange = sum(len(dropping) >> digit + 1 for digit in range(step.bit_length()) if step >> digit & 1)
    return [dropping[at ^ exchange] for at in range(len(dropping))]


def _crossed_as_in_1_1(dropping: list[Feed], step: int) -> list[Feed]:
    half = len(dropping) // 2
    return dropping[::-1] if step % 2 else dropping[half:] + dropping[:half]


FORMAT = (
    Knockout(lay_out)
    .as_format("double_elimination", "lose twice and you are out")
    ._replace(usual_round_count=usual_round_count)
)
