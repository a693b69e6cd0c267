"""Every move answers with the caller's view of the match."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from hapwhite.core.api.inputs import Input
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.players.api.endpoints import Endpoint
from matches.api.inputs import BidsInput, GyulInput, HapsInput
from matches.api.matches import TAG
from matches.models.loaded_match import LoadedMatch
from matches.presenters.matches import view_of
from matches.presenters.shapes import MatchView
from matches.rules.auction import read_bids
from matches.services import bidding, endings, invitations, solving


def move(name: str, body: type[Input] | None = None) -> Operation:
    return Operation(name, body=body, spares_progress=True)


class MoveEndpoint(Endpoint):
    tag = TAG

    def play(self, service: Callable[..., LoadedMatch], match_id: UUID, **details: Any) -> MatchView:
        def change() -> MatchView:
            loaded = service(match_id=match_id, player=self.player, arrived_at=self.arrived_at, **details)
            if not loaded.moved:
                self.count_against_rate()
            return view_of(loaded, self.player)

        return self.commit(change)


class AcceptEndpoint(MoveEndpoint):
    @move("accept_invitation")
    def post(self, match_id: UUID) -> MatchView:
        """For the invited player, or for anyone if the invitation is open. The match begins."""
        return self.play(invitations.accept, match_id)


class DeclineEndpoint(MoveEndpoint):
    @move("decline_invitation")
    def post(self, match_id: UUID) -> MatchView:
        """For the invited player."""
        return self.play(invitations.decline, match_id)


class CancelEndpoint(MoveEndpoint):
    @move("cancel_invitation")
    def post(self, match_id: UUID) -> MatchView:
        """For the inviter."""
        return self.play(invitations.cancel, match_id)


class ConcedeEndpoint(MoveEndpoint):
    @move("concede")
    def post(self, match_id: UUID) -> MatchView:
        """Gives the match up, at any moment while it is under way."""
        return self.play(endings.concede, match_id)


class OpenEndpoint(MoveEndpoint):
    @move("open_board")
    def post(self, match_id: UUID, number: int) -> MatchView:
        """Shows the board's pieces and starts its clock, as this answer leaves. Opening it again changes nothing.

        Boards are opened in any order, one at a time.
        """
        return self.play(solving.open_board, match_id, number=number)


class HapsEndpoint(MoveEndpoint):
    @move("call_haps", HapsInput)
    def post(self, match_id: UUID, number: int, body: Fields) -> MatchView:
        """A call gets no verdict before Gyul, and cannot be taken back."""
        return self.play(solving.call_haps, match_id, number=number, haps=body["haps"])


class GyulEndpoint(MoveEndpoint):
    @move("call_gyul", GyulInput)
    def post(self, match_id: UUID, number: int, body: Fields) -> MatchView:
        """Stops the board's clock at the moment this request arrived, however long it then waits its turn.

        A hap that is still on its way may be overtaken and refused, so send all your haps again with the Gyul.
        """
        return self.play(solving.call_haps, match_id, number=number, haps=body["haps"], gyul=True)


class ProceedEndpoint(MoveEndpoint):
    @move("proceed")
    def post(self, match_id: UUID) -> MatchView:
        """Goes on to the bidding, once you have seen the tiles."""
        return self.play(bidding.proceed, match_id)


class BidsEndpoint(MoveEndpoint):
    @move("bid", BidsInput)
    def post(self, match_id: UUID, body: Fields) -> MatchView:
        """One tile on each card of the round. Bids are sealed and final."""
        bids = read_bids([(each["card"], each["tile"]) for each in body["bids"]])
        return self.play(bidding.bid, match_id, round_number=body["round"], bids=bids)
