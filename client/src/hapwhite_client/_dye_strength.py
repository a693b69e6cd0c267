"""Measures an Isinglass strategy on fixed seeds, against the best known lines."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from tqdm import tqdm

from hapwhite_client._client import Client
from hapwhite_client._dyeing import Strategy, play_isinglass
from hapwhite_client._errors import ApiError, Unreachable
from hapwhite_client._estimates import Estimate, mean, share


class MeasuredBoard(NamedTuple):
    cleared: bool
    turns: int
    best_known_turns: int


class MeasuredSession(NamedTuple):
    id: str
    seed: str
    score: int
    boards: list[MeasuredBoard]


@dataclass(frozen=True)
class DyeStrength:
    """Each estimate has a `value`, and the `low` and `high` ends of its 95% interval."""

    level: str
    sessions: list[MeasuredSession]

    @property
    def score(self) -> Estimate:
        return mean([session.score for session in self.sessions])

    @property
    def cleared(self) -> Estimate:
        """As a share of the boards."""
        return share(sum(board.cleared for board in self._boards), len(self._boards))

    @property
    def turns_over_best(self) -> Estimate:
        """For each board. One that is botched needed at least one turn more than it had, and counts so."""
        return mean([board.turns + (not board.cleared) - board.best_known_turns for board in self._boards])

    def __str__(self) -> str:
        return (
            f"{len(self.sessions)} {self.level} sessions, with 95% intervals\n"
            f"Score: {self.score:.0f}\n"
            f"Boards cleared: {self.cleared:.0%}\n"
            f"Turns over the best known line: {self.turns_over_best:.1f}"
        )

    @property
    def _boards(self) -> list[MeasuredBoard]:
        return [board for session in self.sessions for board in session.boards]


def measure_dyes(
    client: Client, strategy: Strategy, level: str = "novice", *, sessions: int = 10, progress: bool = True
) -> DyeStrength:
    """Play unranked sessions, which have the same boards each time."""
    if sessions < 2:
        raise ValueError("An interval takes at least two sessions.")
    with tqdm(range(1, sessions + 1), unit="session", leave=False, disable=not progress) as numbers:
        return DyeStrength(level, [_play(client, strategy, level, f"measure-{number}") for number in numbers])


def _play(client: Client, strategy: Strategy, level: str, seed: str) -> MeasuredSession:
    session = client.isinglass.create(level, seed=seed)
    try:
        session = play_isinglass(client, session, strategy)
    except BaseException:
        # A fault or Ctrl-C leaves no session behind.
        with suppress(ApiError, Unreachable):
            client.isinglass.abandon(session["id"])
        raise
    boards = [client.isinglass.board(session["id"], each["number"]) for each in session["boards"]]
    measured = [
        MeasuredBoard(each["outcome"] == "cleared", _turns(each["moves"]), _turns(each["best_known"]))
        for each in boards
    ]
    return MeasuredSession(session["id"], seed, session["score_so_far"], measured)


def _turns(moves: Iterable[Mapping[str, object]]) -> int:
    return sum(move["action"] != "start" for move in moves)
