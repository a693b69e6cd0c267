from uuid import UUID

from limits import RateLimitItemPerMinute

from hapwhite.core.api.inputs import Choice, Input
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.lanes import Lane
from hapwhite.core.rates import Rate
from puzzles.api.sessions import IsinglassEndpoint
from puzzles.loading import read_session
from puzzles.presenters.analysis import BoardAnalysis
from puzzles.presenters.boards import Line, PuzzleBoard, Replay, board_view, replay_view
from puzzles.services.analyzing import analysis_of

ANALYSES = Rate("Isinglass analyses", RateLimitItemPerMinute(120))


class ReplayQuery(Input):
    line = Choice(
        [line.value for line in Line],
        default=Line.PLAYED.value,
        help_text="`original` is for a retry: the line of the session that it plays again.",
    )


class BoardEndpoint(IsinglassEndpoint):
    @Operation("get_session_board", public=True)
    def get(self, session_id: UUID, number: int) -> PuzzleBoard:
        """A board that the session has reached, with each cell's polygon and neighbors."""
        return board_view(read_session(session_id=session_id, viewer=self.viewer), number)


class ReplayEndpoint(IsinglassEndpoint):
    @Operation("replay_session_board", query=ReplayQuery, public=True, lane=Lane.HEAVY)
    def get(self, session_id: UUID, number: int, query: Fields) -> Replay:
        """A board that is over, turn by turn: as it was played, or along the best known line."""
        return replay_view(read_session(session_id=session_id, viewer=self.viewer), number, Line(query["line"]))


class AnalysisEndpoint(IsinglassEndpoint):
    @Operation("analyze_session_board", public=True, lane=Lane.HEAVY, rate=ANALYSES)
    def get(self, session_id: UUID, number: int) -> BoardAnalysis:
        """What each turn gave away, and the better move. It is a 409 while the board is in play or the session sealed.

        A turn is judged by what its player could see, so luck with a marker or a shuffle is neither a mistake nor a
        merit. The lines are the best known, and not always the shortest. The first request takes about a second.
        """
        return analysis_of(loaded=read_session(session_id=session_id, viewer=self.viewer), number=number)
