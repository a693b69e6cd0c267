from collections.abc import Iterator
from typing import Literal, cast

from hapwhite_client._connection import Routes, given, segment
from hapwhite_client.shapes import OwnBestScore, PuzzleBoard, Replay, SessionSummary, SessionView


class Isinglass(Routes):
    def create(
        self,
        level: str | None = None,
        *,
        tiling: str | None = None,
        outline: str | None = None,
        seed: str | None = None,
    ) -> SessionView:
        body = given(level=level, tiling=tiling, outline=outline, seed=seed)
        return cast(SessionView, self._api.post("isinglass/sessions/", body))

    def get(self, session_id: str) -> SessionView:
        return cast(SessionView, self._api.get(_path(session_id)))

    def list(self, *, phase: str | None = None, level: str | None = None) -> Iterator[SessionSummary]:
        """The caller's own sessions, newest first."""
        return self._api.pages("isinglass/sessions/", phase=phase, level=level)

    def move(
        self,
        session_id: str,
        action: Literal["start", "dye", "randomize"],
        *,
        cell: int | None = None,
        color: str | None = None,
        move: int | None = None,
    ) -> SessionView:
        """Given the session's `move` as last seen, this is refused if another move came between."""
        body = given(action=action, cell=cell, color=color, move=move)
        return cast(SessionView, self._api.post(f"{_path(session_id)}moves/", body))

    def abandon(self, session_id: str) -> SessionView:
        return cast(SessionView, self._api.post(f"{_path(session_id)}abandon/"))

    def board(self, session_id: str, number: int) -> PuzzleBoard:
        """A board already reached, with each cell's neighbors and corners."""
        return cast(PuzzleBoard, self._api.get(f"{_path(session_id)}boards/{number}/"))

    def replay(self, session_id: str, number: int, line: Literal["played", "best"] = "played") -> Replay:
        return cast(Replay, self._api.get(f"{_path(session_id)}boards/{number}/replay/", line=line))

    def best_scores(self) -> Iterator[OwnBestScore]:
        return self._api.pages("isinglass/best-scores/")


def _path(session_id: str) -> str:
    return f"isinglass/sessions/{segment(session_id)}/"
