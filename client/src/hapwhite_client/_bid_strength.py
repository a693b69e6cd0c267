"""Measures a `bid` function on given hands. Between programs, tiles won on boards would come from timing noise."""

import random
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from tqdm import tqdm

from hapwhite_client._bot import Bot
from hapwhite_client._client import Client
from hapwhite_client._connection import WAIT_SECONDS
from hapwhite_client._errors import ApiError, Unreachable
from hapwhite_client._estimates import Estimate, mean, share
from hapwhite_client._matches import match_path
from hapwhite_client._table import Table
from hapwhite_client.shapes import MatchView

TILES = range(1, 17)
# How far from an even chance a close hand may be.
CLOSE = 0.1
# How long another account may take to accept, and then over each bid.
ANSWER_SECONDS = 60
_HOUSES = {"house": "casual", "casual house": "casual", "perfect house": "perfect"}


class MeasuredMatch(NamedTuple):
    id: str
    tiles: list[int]
    won: bool
    # The chance of winning that its bids gave away to perfect play, added up.
    given_away: float


@dataclass(frozen=True)
class BidStrength:
    """Each estimate has a `value`, and the `low` and `high` ends of its 95% interval."""

    opponent: str
    matches: list[MeasuredMatch]

    @property
    def wins(self) -> Estimate:
        """As a share of the matches."""
        return share(sum(match.won for match in self.matches), len(self.matches))

    @property
    def given_away(self) -> Estimate:
        """For each match. It is 0 for perfect play, and takes fewer matches than `wins` to tell two bots apart."""
        estimate = mean([match.given_away for match in self.matches])
        return estimate._replace(low=max(estimate.low, 0))

    def __str__(self) -> str:
        return (
            f"{len(self.matches)} matches against {self.opponent}, with 95% intervals\n"
            f"Won: {self.wins:.0%}\n"
            f"Chance given away in a match: {self.given_away:.1%}"
        )


def measure_bids(
    client: Client,
    bid: Callable[[Table], Mapping[int, int]],
    opponent: str = "perfect house",
    *,
    matches: int = 100,
    progress: bool = True,
) -> BidStrength:
    """Play close hands, each from both sides, against "house", "perfect house" or an account whose bot is running.

    The hands are the same each time. The matches are private and unrated. `TimeoutError` means that the other account
    did not answer for a minute.
    """
    if matches < 2 or matches % 2:
        raise ValueError("Each hand is played from both sides, so give an even number of matches.")
    bot, hands = Bot(client, lambda pieces: (), bid), islice(_close_hands(client), matches)
    with tqdm(hands, total=matches, unit="match", leave=False, disable=not progress) as shown:
        played = [_play(client, bot, opponent, tiles) for tiles in shown]
    return BidStrength(f"the {_HOUSES[opponent]} house" if opponent in _HOUSES else opponent, played)


def _close_hands(client: Client) -> Iterator[list[int]]:
    chance = random.Random(0)
    while True:
        hand = sorted(chance.sample(TILES, len(TILES) // 2))
        # Few hands with an uneven sum are close, so the server is not asked about those.
        if abs(2 * sum(hand) - sum(TILES)) <= 4 and abs(client.matches.odds(hand)["chance"] - 0.5) <= CLOSE:
            yield hand
            yield [tile for tile in TILES if tile not in hand]


def _play(client: Client, bot: Bot, opponent: str, tiles: list[int]) -> MeasuredMatch:
    if opponent in _HOUSES:
        match = client.matches.create("house", tiles=tiles, public=False, options={"house_skill": _HOUSES[opponent]})
    else:
        match = client.matches.create(opponent, tiles=tiles, public=False, options={"move_seconds": ANSWER_SECONDS})
    try:
        match = bot.play(_accepted(client, match)["id"])
    except BaseException:
        _give_up(client, match["id"])
        raise
    if not (result := match["result"]):
        raise ValueError(f"{opponent} declined the match.")
    if result["reason"] == "forfeit":
        raise TimeoutError(f"A bid against {opponent} took over {ANSWER_SECONDS} seconds, so the match was forfeited.")
    you = match["you"] or ""
    losses = [each["players"][you]["loss"] for each in client.matches.analysis(match["id"])["rounds"]]
    return MeasuredMatch(match["id"], tiles, result["winner"] == you, sum(losses))


def _accepted(client: Client, match: MatchView) -> MatchView:
    give_up_at = time.monotonic() + ANSWER_SECONDS
    while match["phase"] == "invited":
        if (left := give_up_at - time.monotonic()) <= 0:
            raise TimeoutError(f"The invitation was not accepted in {ANSWER_SECONDS} seconds. Is their bot running?")
        client._api.poll(f"{match_path(match['id'])}events/", match["last_event"], min(left, WAIT_SECONDS))
        match = client.matches.get(match["id"])
    return match


def _give_up(client: Client, match_id: str) -> None:
    """A fault or Ctrl-C leaves no match behind."""
    with suppress(ApiError, Unreachable):
        is_invitation = client.matches.get(match_id)["phase"] == "invited"
        (client.matches.cancel if is_invitation else client.matches.concede)(match_id)
