"""A player's choice of channels, and telling the server that they need none just now."""

from typing import Annotated, TypedDict
from uuid import UUID

from hapwhite.core.api.inputs import Flag, Input
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.lanes import Lane
from hapwhite.players.api.endpoints import Endpoint
from matches.access import read_visible
from matches.errors import NotInMatch
from notices.presenters.subscriptions import NoticeChannels, channels_of
from notices.services import addresses, looking


class ChannelsInput(Input):
    email = Flag(help_text="Whether the caller's e-mail address gets notices.")


class Looking(TypedDict):
    again_in_seconds: Annotated[int | None, "When to say so again. Null if the caller gets no push or mail anyway."]


class ChannelsEndpoint(Endpoint):
    tag = "Notices"

    @Operation("get_notice_channels")
    def get(self) -> NoticeChannels:
        """Where the caller hears of their turn, a near deadline, an invitation, a result or a tournament's news.

        A notice names no board, call or bid.
        """
        return channels_of(self.token_owner, self.token.pk)

    @Operation("choose_notice_channels", body=ChannelsInput, lane=Lane.SLOW)
    def post(self, body: Fields) -> NoticeChannels:
        """An address that gets no notices still serves for a new password."""

        def change() -> NoticeChannels:
            addresses.choose(player=self.token_owner, wanted=body["email"])
            return channels_of(self.token_owner, self.token.pk)

        return self.commit(change)


class LookingEndpoint(Endpoint):
    tag = "Notices"

    @Operation("look_at_match", lane=Lane.READS)
    def post(self, match_id: UUID) -> Looking:
        """The caller has this match on their screen, and needs no push or mail of what has happened in it so far.

        Send it again at once after showing news. What has not been shown within 5 seconds is sent after all.
        """
        if not read_visible(match_id, self.player).side_of(self.player):
            raise NotInMatch

        def change() -> Looking:
            again = looking.note_look(player=self.player, match_id=match_id)
            return {"again_in_seconds": again.seconds if again else None}

        return self.commit(change)
