from uuid import UUID

from hapwhite.core.api.operations import Operation
from hapwhite.players.api.endpoints import Endpoint
from matches.api.matches import MATCHES_A_DAY, TAG
from matches.presenters.matches import view_of
from matches.presenters.shapes import MatchView
from matches.services.rematches import rematch


class RematchEndpoint(Endpoint):
    tag = TAG

    @Operation("rematch")
    def post(self, match_id: UUID) -> MatchView:
        """Answers with the rematch of a match that is over. The first player to ask invites; the other accepts.

        It has new boards and the same terms. In practice, each player keeps their hand. Asking again is safe, and
        makes a new invitation only if the last came to nothing or has been played.
        """
        player = self.player
        MATCHES_A_DAY.count(player)
        return self.commit(
            lambda: view_of(rematch(match_id=match_id, player=player, arrived_at=self.arrived_at), player)
        )
