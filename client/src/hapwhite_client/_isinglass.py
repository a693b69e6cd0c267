from collections.abc import Iterator
from typing import Literal, cast

from hapwhite_client._connection import Routes, given, segment
from hapwhite_client.shapes import (
    BoardAnalysis,
    OwnBestScore,
    PuzzleBoard,
    Replay,
    SessionSummary,
    SessionView,
    SharedSession,
)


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

    def replay(self, session_id: str, number: int, line: Literal["played", "best", "original"] = "played") -> Replay:
        return cast(Replay, self._api.get(f"{_path(session_id)}boards/{number}/replay/", line=line))

    def analysis(self, session_id: str, number: int) -> BoardAnalysis:
        """What each turn of a board that is over gave away, and the better move."""
        return cast(BoardAnalysis, self._api.get(f"{_path(session_id)}boards/{number}/analysis/"))

    def retry(self, session_id: str, *, board: int | None = None, turn: int | None = None) -> SessionView:
        """A new, unranked session on the same boards: all five, one `board`, or that board from a `turn` on."""
        return cast(SessionView, self._api.post(f"{_path(session_id)}retry/", given(board=board, turn=turn)))

    def share(self, session_id: str) -> SharedSession:
        """Whoever has the answer's `url` or `id` can see the score, and `retry` the session."""
        return cast(SharedSession, self._api.post(f"{_path(session_id)}share/"))

    def shared(self, session_id: str) -> SharedSession:
        return cast(SharedSession, self._api.get(f"{_path(session_id)}share/"))

    def stop_sharing(self, session_id: str) -> None:
        self._api.delete(f"{_path(session_id)}share/")

    def best_scores(self) -> Iterator[OwnBestScore]:
        return self._api.pages("isinglass/best-scores/")


def _path(session_id: str) -> str:
    return f"isinglass/sessions/{segment(session_id)}/"
