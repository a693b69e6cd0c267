from typing import Any

from rest_framework import serializers

from hapwhite.core.api.inputs import Flag, Items, Text
from hapwhite.core.api.operations import Fields
from hapwhite.players.api.accounts import Username
from matches.access import read_visible
from matches.api.moves import move
from matches.api.options import OptionsInput
from matches.presenters.matches import view_of
from matches.rules.options import Options
from relays.api.messages import MessageEndpoint, MessageInput
from relays.chat.answering import answer_post
from relays.chat.posts import Post, answer
from relays.models.channel import CHANNEL_LENGTH
from relays.presenters.shapes import ChatAnswer, ChatError
from relays.presenters.wording import Reply


class PostInput(MessageInput):
    match = serializers.UUIDField(default=None, allow_null=True, help_text="The match in whose place it was typed.")
    channel = Text(max_length=CHANNEL_LENGTH, allow_blank=True, default="", help_text="Your own id for the channel.")
    mentions = Items(child=Username(), max_length=100, default=list, help_text="The people whom it mentions, in order.")
    moderator = Flag(default=False, help_text="The chat service lets the writer manage this channel.")
    options = OptionsInput(required=False)


class ChatEndpoint(MessageEndpoint):
    error_shape = ChatError

    @move("send_message", PostInput)
    def post(self, body: Fields) -> ChatAnswer:
        """Finds the writer's match, and asks if there are several. It also takes the commands that need no match."""
        where = body["match"], body["channel"], body["mentions"], body["moderator"]
        self._post = Post(self.message_in(body), *where, Options.read(body.get("options", {})))
        return self.commit(self._answer)

    def _answer(self) -> ChatAnswer:
        said, moved = answer_post(self._post)
        if not moved:
            self.count_against_rate()
        return said

    def refusal(self, reply: str) -> dict[str, Any]:
        match_id = self._post.match_id
        view = view_of(read_visible(match_id, self.player), self.player) if match_id else None
        # Only a player has secrets, and a private place to be told in.
        return dict(answer(Reply(reply, private=bool(view and view["you"])), view))
