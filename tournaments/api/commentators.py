"""The commentators of a tournament, and of a single match."""

from typing import TypedDict
from uuid import UUID

from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.lanes import Lane
from hapwhite.players.models import Committee, Player
from hapwhite.players.services.accounts import find_player
from tournaments.api.endpoints import EventEndpoint
from tournaments.api.inputs import CommentatorInput
from tournaments.api.single_matches import SingleMatchEndpoint
from tournaments.models import Tournament
from tournaments.services.commentators import add_commentator, remove_commentator


class Commentators(TypedDict):
    commentators: list[str]


def _with_commentator(committee: Committee, username: str, by: Player) -> Commentators:
    add_commentator(committee=committee, player=find_player(username, attr="username"), by=by)
    return {"commentators": list(committee.commentators.order_by("pk").values_list("username", flat=True))}


class OfTournamentEndpoint(EventEndpoint[Tournament]):
    kind = Tournament

    @Operation("add_tournament_commentator", body=CommentatorInput, lane=Lane.SLOW)
    def post(self, slug: str, body: Fields) -> Commentators:
        """A commentator can read every match's `watch/`, and change nothing. No entrant can be one."""
        committee = self.own(slug).committee
        return self.commit(lambda: _with_commentator(committee, body["username"], self.player))


class OneOfTournamentEndpoint(EventEndpoint[Tournament]):
    kind = Tournament

    @Operation("remove_tournament_commentator", status=204, lane=Lane.SLOW)
    def delete(self, slug: str, username: str) -> None:
        remove_commentator(committee=self.own(slug).committee, player=find_player(username, attr="username"))


class OfMatchEndpoint(SingleMatchEndpoint):
    @Operation("add_match_commentator", body=CommentatorInput, lane=Lane.SLOW)
    def post(self, match_id: UUID, body: Fields) -> Commentators:
        """A commentator can read this match's `watch/`, and change nothing. They need a password."""
        committee = self.committee(match_id)
        return self.commit(lambda: _with_commentator(committee, body["username"], self.player))


class OneOfMatchEndpoint(SingleMatchEndpoint):
    @Operation("remove_match_commentator", status=204, lane=Lane.SLOW)
    def delete(self, match_id: UUID, username: str) -> None:
        remove_commentator(committee=self.committee(match_id), player=find_player(username, attr="username"))
