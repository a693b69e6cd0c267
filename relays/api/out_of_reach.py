from functools import partial
from typing import Annotated, TypedDict
from uuid import UUID

from hapwhite.core.api.inputs import Flag, Input
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.players.api.endpoints import Endpoint
from relays.services.out_of_reach import report_reach


class ReachInput(Input):
    out_of_reach = Flag(help_text="True when a secret could not be delivered, and false once all have been.")


class Reach(TypedDict):
    waiting: Annotated[bool, "The match's deadlines stand still for this player."]


class OutOfReachEndpoint(Endpoint):
    tag = "Chat"

    @Operation("report_out_of_reach", body=ReachInput)
    def post(self, match_id: UUID, body: Fields) -> Reach:
        """For a relay that has no safe place for a player's secrets. The deadlines wait, for up to a day in all.

        It counts where the relay's stamps do: it also manages the opponent, organizes the match, or faces the house.
        """
        report = partial(report_reach, match_id=match_id, player=self.player, sender=self.token.player, **body)
        return self.commit(lambda: Reach(waiting=report()))
