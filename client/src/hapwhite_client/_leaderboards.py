from collections.abc import Iterator
from typing import Literal

from hapwhite_client._connection import Routes
from hapwhite_client.shapes import RatingRow, ScoreLeader


class Leaderboards(Routes):
    """Best first. People and bots are listed apart."""

    def hap_and_white(self, *, bots: bool = False) -> Iterator[RatingRow]:
        return self._api.pages("leaderboards/hap-and-white/", bots=bots)

    def isinglass(self, level: str | None = None, *, bots: bool = False) -> Iterator[ScoreLeader]:
        return self._api.pages("leaderboards/isinglass/", level=level, bots=bots)

    def csv(
        self, game: Literal["hap-and-white", "isinglass"], *, level: str | None = None, bots: bool = False
    ) -> bytes:
        return self._api.download(f"leaderboards/{game}/", format="csv", level=level, bots=bots)
