from rest_framework import serializers
from rest_framework.response import Response

from hapwhite.core.api.inputs import Flag, Input, Items, Text
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.refusals import NotFound
from hapwhite.players.api.accounts import Username
from hapwhite.players.api.endpoints import Endpoint
from matches.api.moves import move
from matches.api.options import OptionsInput
from matches.presenters.matches import view_of
from relays.api.stamps import Stamp
from relays.chat.answering import answer_post
from relays.chat.declaring import COMMANDS, declarations
from relays.chat.executing import Message
from relays.chat.posts import Post, answer
from relays.models.channel import CHANNEL_LENGTH
from relays.presenters.shapes import ChatAnswer, ChatError, CommandList
from relays.presenters.teaching import command_view
from relays.presenters.wording import Reply
from relays.rules.moves import Word
from relays.rules.parser import COMMANDS_IN_MESSAGE, MESSAGE_LENGTH
from relays.rules.terms import Terms

TAG = "Chat"


class PostInput(Input):
    text = Text(
        allow_blank=True,
        trim_whitespace=False,
        help_text=f"One message, as it was typed. One of commands has at most {MESSAGE_LENGTH:,} characters and "
        f"{COMMANDS_IN_MESSAGE} moves, where a run of haps with its Gyul counts as one.",
    )
    public = Flag(default=False, help_text="Others can read it, so it opens no board and makes no call or bid.")
    match = serializers.UUIDField(
        default=None, allow_null=True, help_text="The match in whose place it was typed. Else the server finds one."
    )
    channel = Text(
        max_length=CHANNEL_LENGTH,
        allow_blank=True,
        default="",
        help_text="Your own id for the community's channel. For a thread, give its parent.",
    )
    mentions = Items(
        child=Username(),
        max_length=100,
        default=list,
        help_text="The people whom it mentions, in order, without the relay itself. With any, it makes no move.",
    )
    moderator = Flag(default=False, help_text="The chat service lets the writer manage this channel.")
    addressed = Flag(
        required=False,
        help_text="It mentions the bot or its role, or is a direct message, so it is always answered. Left out, a "
        "mention at its start is taken for the bot's if `mentions` does not account for it.",
    )
    pressed = Flag(default=False, help_text="It comes from a button or a slash command. Then ?concede asks first.")
    sent_at = Stamp(default=None, allow_null=True, help_text="The chat service's stamp on it.")
    options = OptionsInput(required=False, help_text="For a new match: over the channel's terms, under those typed.")


class ChatEndpoint(Endpoint):
    tag = TAG
    error_shape = ChatError
    _post: Post | None = None

    @Operation("list_commands", public=True)
    def get(self) -> CommandList:
        """Every command, from which a relay can make its chat service's own."""
        return {"results": [command_view(each) for each in declarations()]}

    @move("send_message", PostInput)
    def post(self, body: Fields) -> ChatAnswer:
        """Pass on a message, acting as its writer, with its id as the Idempotency-Key.

        It counts whole or not at all. A refused command has the status and `errors` that its own route would give, and
        also all the fields of an answer: post its `reply` like any other.
        """
        return self.commit(lambda: self._answer(body))

    def _answer(self, body: Fields) -> ChatAnswer:
        self._post = Post(
            Message(body["text"], self.player, self.token.player, self.arrived_at, body["sent_at"], body["public"]),
            match_id=body["match"],
            key=body["channel"],
            mentions=body["mentions"],
            moderator=body["moderator"],
            terms=Terms(chosen=body.get("options", {})),
            addressed=body.get("addressed"),
            pressed=body["pressed"],
        )
        said, moved = answer_post(self._post)
        if not moved:
            self.count_against_rate()
        return said

    def handle_exception(self, exc: Exception) -> Response:
        refusal = super().handle_exception(exc)
        if self._post and refusal.status_code in (400, 403, 409):
            try:
                loaded = self._post.match()
            except NotFound as hidden:
                return super().handle_exception(hidden)
            view = view_of(loaded, self.player) if loaded else None
            # Even a refusal tells which board is open or has been played, or which tile was tried.
            named = COMMANDS.get(self._post.command or "")
            is_secret = view is not None and bool(view["you"] or (named and named.declared.secret))
            cause = refusal.data["errors"][0]["detail"]
            is_alone = named and named.run and self._post.command not in set(Word)
            text = cause if is_alone else f"{cause} Nothing in that message counted."
            said = answer(Reply(text, private=is_secret), view)
            refusal.data |= {**said, "command": self._post.command}
        return refusal
