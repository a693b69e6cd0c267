from uuid import UUID

from rest_framework import serializers

from hapwhite.core.api.inputs import Input, Whole
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.lanes import Lane
from hapwhite.core.links import public_link
from puzzles.api.sessions import NEW_SESSIONS, SESSIONS_A_DAY, IsinglassEndpoint
from puzzles.loading import read_shared
from puzzles.models import Session
from puzzles.presenters.sessions import SessionView, session_view
from puzzles.presenters.sharing import SharedSession, shared_view
from puzzles.rules.levels import BOARD_NUMBERS
from puzzles.services.retrying import plan_retry, start_retry
from puzzles.services.sharing import share_session, stop_sharing

_LAST_TURN = 999


class NewRetry(Input):
    board = Whole(
        BOARD_NUMBERS[0],
        BOARD_NUMBERS[-1],
        allow_null=True,
        default=None,
        help_text="Play only this board, which must be over.",
    )
    turn = Whole(
        1,
        _LAST_TURN,
        allow_null=True,
        default=None,
        help_text="With `board`: keep the start and the turns before this one.",
    )

    def validate(self, attrs: Fields) -> Fields:
        if attrs["turn"] and not attrs["board"]:
            raise serializers.ValidationError({"board": "A turn needs its board."}, "required")
        return attrs


class RetryEndpoint(IsinglassEndpoint):
    @Operation("retry_session", body=NewRetry, status=201, lane=Lane.HEAVY, rate=NEW_SESSIONS)
    def post(self, session_id: UUID, body: Fields) -> SessionView:
        """Play a session's boards again with the same chance, unranked. The new session's `original` is how it went.

        It may be any session that you can read and that is not sealed, or one that was shared, which is played whole.
        While your retry of all five is unfinished, asking again gives that one. A retry of one board abandons your
        last unfinished one of the same session.
        """
        retry = plan_retry(session_id=session_id, player=self.player, board=body["board"], turn=body["turn"])
        SESSIONS_A_DAY.count(self.player)
        return self.commit(lambda: session_view(start_retry(player=self.player, retry=retry)))


class ShareEndpoint(IsinglassEndpoint):
    @Operation("get_shared_session", public=True)
    def get(self, session_id: UUID) -> SharedSession:
        """The score to beat, if its player has shared the session. Play its boards with `retry/`."""
        return self._view(read_shared(session_id=session_id))

    @Operation("share_session")
    def post(self, session_id: UUID) -> SharedSession:
        """Let anyone with the link see the score, play the same boards, and then see your line on each."""
        return self.commit(lambda: self._view(share_session(session_id=session_id, player=self.player).session))

    @Operation("stop_sharing_session", status=204)
    def delete(self, session_id: UUID) -> None:
        """End the link. Those who have begun to play it can go on, and still compare."""
        stop_sharing(session_id=session_id, player=self.player)

    def _view(self, session: Session) -> SharedSession:
        return shared_view(session, self.viewer, url=public_link(f"/isinglass/{session.pk}/beat", self.request))
