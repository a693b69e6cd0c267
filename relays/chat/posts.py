"""A message together with where it was typed, and the plainest answer to one."""

from dataclasses import dataclass, field
from uuid import UUID

from hapwhite.players.models import Player
from matches.presenters.shapes import MatchView
from matches.rules.options import USUAL, Options
from relays.chat.executing import Message
from relays.presenters.shapes import ChatAnswer
from relays.presenters.wording import Reply


@dataclass
class Post:
    message: Message
    # It is filled in once the match is found, so that a refusal can tell of it too.
    match_id: UUID | None = None
    channel: str = ""
    mentions: list[str] = field(default_factory=list)
    moderator: bool = False
    options: Options = USUAL

    @property
    def writer(self) -> Player:
        return self.message.writer

    @property
    def relay(self) -> Player:
        return self.message.sender


def answer(reply: Reply, view: MatchView | None = None, *, announced: bool = False) -> ChatAnswer:
    return {
        "understood": True,
        "reply": reply.text,
        "private": reply.private,
        "announced": announced,
        "image": reply.image,
        "board": None,
        "buttons": [],
        "menu": None,
        "match": view,
    }


def silence() -> ChatAnswer:
    return {**answer(Reply("")), "understood": False}
