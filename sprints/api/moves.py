"""A match's moves on a board, each answered with the sprint."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from hapwhite.core.api.operations import Fields
from matches.api.inputs import GyulInput, HapsInput
from matches.api.moves import move
from sprints.api.sprints import TrainingEndpoint
from sprints.loading import LoadedSprint
from sprints.presenters.sprints import SprintView, sprint_view
from sprints.services import solving


class MoveEndpoint(TrainingEndpoint):
    def play(self, service: Callable[..., LoadedSprint], sprint_id: UUID, **details: Any) -> SprintView:
        def change() -> SprintView:
            loaded = service(sprint_id=sprint_id, player=self.player, **details)
            if not loaded.moved:
                self.count_against_rate()
            return sprint_view(loaded, self.player)

        return self.commit(change)


class OpenEndpoint(MoveEndpoint):
    @move("open_sprint_board")
    def post(self, sprint_id: UUID, number: int) -> SprintView:
        """As in a match: shows the board's pieces and starts its clock."""
        return self.play(solving.open_board, sprint_id, number=number)


class HapsEndpoint(MoveEndpoint):
    @move("call_sprint_haps", HapsInput)
    def post(self, sprint_id: UUID, number: int, body: Fields) -> SprintView:
        """As in a match: a call is final, and has no verdict before Gyul."""
        return self.play(solving.call_haps, sprint_id, arrived_at=self.arrived_at, number=number, **body)


class GyulEndpoint(MoveEndpoint):
    @move("call_sprint_gyul", GyulInput)
    def post(self, sprint_id: UUID, number: int, body: Fields) -> SprintView:
        """Stops the board's clock as this request arrives. The answer has the verdict.

        If the server was down for over 5 seconds while the board was open, the board is replaced, and this is refused
        with `board_not_open`. Open it again.
        """
        return self.play(solving.call_haps, sprint_id, arrived_at=self.arrived_at, number=number, gyul=True, **body)


class AbandonEndpoint(MoveEndpoint):
    @move("abandon_sprint")
    def post(self, sprint_id: UUID) -> SprintView:
        """Give the sprint up. It gets no time, and a daily one cannot be begun again."""
        return self.play(solving.abandon, sprint_id)
