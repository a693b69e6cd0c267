"""Blocks belong to an account, but are made here, as making one declines invitations."""

from hapwhite.core.api.inputs import Input
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.api.pages import Page, PageQuery, paginate
from hapwhite.core.refusals import NotFound
from hapwhite.players.api.accounts import Username
from hapwhite.players.api.endpoints import Endpoint
from hapwhite.players.models import Player
from hapwhite.players.presenters.accounts import Profile, profile_of
from hapwhite.players.services.accounts import find_player
from matches.services import blocking


class BlockInput(Input):
    username = Username()


class BlocksEndpoint(Endpoint):
    tag = "Players"

    @Operation("list_blocks", query=PageQuery)
    def get(self, query: Fields) -> Page[Profile]:
        """The players whom you have blocked."""
        blocked = Player.objects.filter(blocked_by__player=self.player)
        return paginate(self.request, query, blocked, "username_key").page(profile_of)

    @Operation("block_player", body=BlockInput)
    def post(self, body: Fields) -> Profile:
        """They can no longer invite you or accept your open invitations. Those they have waiting are declined.

        The same holds for their managed players. Matches under way go on, and an organizer can still pair you.
        An account can block 1,000 players.
        """
        other = find_player(body["username"], attr="username")

        def change() -> Profile:
            blocking.block(player=self.player, other=other)
            return profile_of(other)

        return self.commit(change)


class BlockEndpoint(Endpoint):
    tag = "Players"

    @Operation("unblock_player", status=204)
    def delete(self, username: str) -> None:
        """Lifts a block."""
        other = Player.objects.named(username)
        if other is None:
            raise NotFound
        blocking.unblock(player=self.player, other=other)
