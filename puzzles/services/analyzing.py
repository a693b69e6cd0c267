from threading import Lock
from typing import cast

from puzzles.access import board_to_study
from puzzles.loading import LoadedSession
from puzzles.models import KeptAnalysis, PlayedBoard
from puzzles.presenters.analysis import BoardAnalysis, analysis_view
from puzzles.rules.analysis import analyze

# Two at once would end no sooner, and a repeated request would do the work again.
_analyzing = Lock()


def analysis_of(*, loaded: LoadedSession, number: int) -> BoardAnalysis:
    """Slow the first time: call it in the slow lane, and outside any transaction."""
    played = board_to_study(loaded, number)
    if kept := _kept(played):
        return kept
    with _analyzing:
        return _kept(played) or _work_out(loaded, played)


def _kept(played: PlayedBoard) -> BoardAnalysis | None:
    return cast(BoardAnalysis | None, KeptAnalysis.objects.filter(board=played).values_list("view", flat=True).first())


def _work_out(loaded: LoadedSession, played: PlayedBoard) -> BoardAnalysis:
    dealt = loaded.dealt(played.number)
    view = analysis_view(dealt.board, analyze(dealt, played.line()))
    KeptAnalysis.objects.bulk_create([KeptAnalysis(board=played, view=view)], ignore_conflicts=True)
    return view
