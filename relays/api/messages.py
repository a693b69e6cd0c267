from typing import Any
from uuid import UUID

from rest_framework.response import Response

from hapwhite.core.api.inputs import Flag, Input, Text
from hapwhite.core.api.operations import Fields
from hapwhite.core.refusals import NotFound
from hapwhite.players.api.endpoints import Endpoint
from matches.access import read_visible
from matches.api.moves import move
from matches.presenters.matches import view_of
from matches.presenters.shapes import CommandAnswer, CommandError
from relays.api.stamps import Stamp
from relays.chat.executing import Message, execute_message
from relays.chat.replies import reply_to

TAG = "Chat"


class MessageInput(Input):
    text = Text(allow_blank=True, trim_whitespace=False, help_text="One message, as it was typed.")
    public = Flag(default=False, help_text="Others can read it, so it opens no board and makes no call or bid.")
    sent_at = Stamp(default=None, allow_null=True, help_text="The chat service's stamp on it.")


class MessageEndpoint(Endpoint):
    """A refusal of a message that was read is an ordinary error, which also has a reply."""

    tag = TAG
    _read_the_message = False

    def message_in(self, body: Fields) -> Message:
        self._read_the_message = True
        return Message(body["text"], self.player, self.token.player, self.arrived_at, body["sent_at"], body["public"])

    def refusal(self, reply: str) -> dict[str, Any]:
        raise NotImplementedError

    def handle_exception(self, exc: Exception) -> Response:
        answer = super().handle_exception(exc)
        if self._read_the_message and answer.status_code in (400, 403, 409):
            cause = answer.data["errors"][0]["detail"].removesuffix(" Nothing was counted.")
            try:
                answer.data |= self.refusal(f"{cause} Nothing in that message counted.")
            except NotFound as hidden:
                return super().handle_exception(hidden)
        return answer


class CommandsEndpoint(MessageEndpoint):
    error_shape = CommandError

    @move("send_command", MessageInput)
    def post(self, match_id: UUID, body: Fields) -> CommandAnswer:
        """A message counts whole or not at all. A refused one is an ordinary error that also has a private `reply`."""
        return self.commit(lambda: self._answer(match_id, self.message_in(body)))

    def _answer(self, match_id: UUID, message: Message) -> CommandAnswer:
        done = execute_message(match_id=match_id, message=message)
        if not done.moved:
            self.count_against_rate()
        view = view_of(done.loaded, self.player)
        reply = reply_to(done, view, public=message.public)
        return {
            "understood": bool(done.steps),
            "reply": reply.text,
            "private": reply.private,
            "image": reply.image,
            "match": view,
        }

    def refusal(self, reply: str) -> dict[str, Any]:
        view = view_of(read_visible(self.kwargs["match_id"], self.player), self.player)
        # Private, because even a refusal tells which board is open or which tile was tried.
        return {"understood": True, "reply": reply, "private": True, "image": None, "match": view}
