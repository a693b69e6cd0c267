from functools import partial
from uuid import UUID

from limits import RateLimitItemPerMinute

from hapwhite.core import days
from hapwhite.core.api.inputs import Choice
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.api.pages import Page, PageQuery, paginate
from hapwhite.core.lanes import Lane
from hapwhite.core.rates import Allowance, Rate
from hapwhite.players.api.endpoints import Endpoint
from puzzles.api.inputs import NewSession, PuzzleMove, move_in, variant_in
from puzzles.loading import read_session
from puzzles.models import Phase
from puzzles.presenters.sessions import SessionSummary, SessionView, session_summary, session_view
from puzzles.rules.levels import Level
from puzzles.services.board_sets import deal_boards
from puzzles.services.daily import boards_of_the_day, start_or_resume
from puzzles.services.moves import make_move
from puzzles.services.sessions import abandon_session, check_room_for_session, start_own_session

NEW_SESSIONS = Rate("new Isinglass sessions", RateLimitItemPerMinute(120))
# Moves are never counted, so this is what bounds them.
SESSIONS_A_DAY = Allowance("Isinglass sessions", 2000)


class SessionQuery(PageQuery):
    phase = Choice([phase.value for phase in Phase], required=False)
    level = Choice([level.value for level in Level], required=False)


class IsinglassEndpoint(Endpoint):
    tag = "Isinglass"


class SessionsEndpoint(IsinglassEndpoint):
    @Operation("list_sessions", query=SessionQuery)
    def get(self, query: Fields) -> Page[SessionSummary]:
        """Your own sessions, the newest first."""
        sessions = self.player.isinglass_sessions.select_related("board_set").defer("last_move")
        if "phase" in query:
            sessions = sessions.filter(phase=query["phase"])
        if "level" in query:
            sessions = sessions.filter(board_set__level=query["level"])
        return paginate(self.request, query, sessions, "-id").page(session_summary)

    @Operation("start_session", body=NewSession, status=201, lane=Lane.HEAVY, rate=NEW_SESSIONS)
    def post(self, body: Fields) -> SessionView:
        """Deal five boards, each proven solvable, and open the first. With `daily`, your one attempt at today's."""
        if body["daily"]:
            board_set = boards_of_the_day(days.day_of(self.arrived_at))
            return self.commit(lambda: session_view(start_or_resume(player=self.player, board_set=board_set)))
        check_room_for_session(player=self.player)
        SESSIONS_A_DAY.count(self.player)
        deal = deal_boards(variant=variant_in(body), seed=body["seed"])
        return self.commit(lambda: session_view(start_own_session(player=self.player, deal=deal)))


class SessionEndpoint(IsinglassEndpoint):
    @Operation("get_session", public=True)
    def get(self, session_id: UUID) -> SessionView:
        """One of your own sessions, or anybody's in a contest or a day that is over. Any other is a 404."""
        return session_view(read_session(session_id=session_id, viewer=self.viewer))


class MovesEndpoint(IsinglassEndpoint):
    @Operation("make_move", body=PuzzleMove, spares_progress=True)
    def post(self, session_id: UUID, body: Fields) -> SessionView:
        """Start, dye or randomize. A refused move changes nothing, not even later chance.

        The move that ends a board answers with the next one. `last_move` then has the `outcome` and the `ended_board`.
        """
        move = partial(make_move, session_id=session_id, player=self.player, arrived_at=self.arrived_at)
        return self.commit(lambda: session_view(move(move=move_in(body), last_seen=body.get("move"))))


class AbandonEndpoint(IsinglassEndpoint):
    @Operation("abandon_session")
    def post(self, session_id: UUID) -> SessionView:
        """Give the session up. It gets no score or grade. A repeat changes nothing."""
        return self.commit(lambda: session_view(abandon_session(session_id=session_id, player=self.player)))
