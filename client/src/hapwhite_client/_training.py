from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import Literal, cast

from hapwhite_client._connection import Routes, given, segment
from hapwhite_client._matches import Hap
from hapwhite_client.shapes import Daily, DailyLeader, SessionView, SprintHead, SprintHistory, SprintView


class Sprints(Routes):
    """Eight boards alone, against the clock. Every move answers with the sprint."""

    def create(self, *, train: int | None = None, seed: str | None = None) -> SprintView:
        """With `train`, the boards are rich in haps in which that many attributes differ."""
        return cast(SprintView, self._api.post("sprints/", given(train=train, seed=seed)))

    def get(self, sprint_id: str) -> SprintView:
        return cast(SprintView, self._api.get(_path(sprint_id)))

    def list(self, *, phase: str | None = None) -> Iterator[SprintHead]:
        """The caller's own, newest first."""
        return self._api.pages("sprints/", phase=phase)

    def history(self) -> SprintHistory:
        return cast(SprintHistory, self._api.get("me/sprint-history/"))

    def open_board(self, sprint_id: str, number: int) -> SprintView:
        return self._move(sprint_id, f"boards/{number}/open")

    def call_haps(self, sprint_id: str, number: int, haps: Iterable[Hap]) -> SprintView:
        return self._move(sprint_id, f"boards/{number}/haps", {"haps": [*haps]})

    def gyul(self, sprint_id: str, number: int, haps: Iterable[Hap] = ()) -> SprintView:
        """The answer has the board's verdict. `haps` count as called just before."""
        return self._move(sprint_id, f"boards/{number}/gyul", {"haps": [*haps]})

    def abandon(self, sprint_id: str) -> SprintView:
        return self._move(sprint_id, "abandon")

    def picture(self, sprint_id: str, number: int, *, marks: bool = False, numbers: bool = False) -> bytes:
        """An opened board as a PNG."""
        return self._api.download(f"{_path(sprint_id)}boards/{number}/picture.png/", marks=marks, numbers=numbers)

    def _move(self, sprint_id: str, name: str, body: Mapping[str, object] | None = None) -> SprintView:
        return cast(SprintView, self._api.post(f"{_path(sprint_id)}{name}/", body))


class DailyBoards(Routes):
    """The boards that everyone gets on one UTC day. A `day` that is left out is today."""

    def sprint(self) -> SprintView:
        """The caller's one attempt at today's sprint, begun if need be. Play it through `sprints`."""
        return cast(SprintView, self._api.post("sprints/", {"daily": True}))

    def session(self) -> SessionView:
        """Likewise for Isinglass. Play it through `isinglass`."""
        return cast(SessionView, self._api.post("isinglass/sessions/", {"daily": True}))

    def get(self, day: date | str | None = None) -> Daily:
        """The caller's attempts, ranks and streaks, and each result as text to share."""
        return cast(Daily, self._api.get("daily/", date=day and str(day)))

    def leaderboard(
        self, game: Literal["hap-and-white", "isinglass"], day: date | str | None = None, *, bots: bool = False
    ) -> Iterator[DailyLeader]:
        return self._api.pages("leaderboards/daily/", game=game, date=day and str(day), bots=bots)


def _path(sprint_id: str) -> str:
    return f"sprints/{segment(sprint_id)}/"
