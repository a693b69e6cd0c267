"""A message together with where it was typed, and the plainest answer to one."""

from dataclasses import dataclass, field
from functools import cached_property
from uuid import UUID

from hapwhite.core.refusals import NotFound
from hapwhite.players.errors import UnknownPlayer
from hapwhite.players.models import Player
from hapwhite.players.rules.names import username_key
from matches.access import may_see
from matches.loading import read_match
from matches.models.loaded_match import LoadedMatch
from matches.presenters.shapes import MatchView
from relays.access import hosts_in, is_held_in
from relays.chat.executing import Message
from relays.errors import NotAModerator
from relays.loading import find_channel, tied_tournament
from relays.models import Channel, Proposal
from relays.presenters.shapes import Button, ChatAnswer
from relays.presenters.wording import Reply
from relays.rules.terms import Terms
from tournaments.models import Tournament


@dataclass
class Post:
    message: Message
    # It is filled in once the match is found, so that a refusal can tell of it too.
    match_id: UUID | None = None
    key: str = ""
    mentions: list[str] = field(default_factory=list)
    moderator: bool = False
    # What the relay itself asks of a new match.
    terms: Terms = field(default_factory=Terms)
    addressed: bool | None = None
    pressed: bool = False
    # The preview that this message confirms.
    proposal: Proposal | None = None
    # These are read from its text: the command that it begins with, whether it mentions the bot, and what ?in names.
    command: str | None = None
    names_the_bot: bool = False
    code: str | None = None

    def __post_init__(self) -> None:
        self.in_a_match_place = self.match_id is not None

    @property
    def writer(self) -> Player:
        return self.message.writer

    @property
    def relay(self) -> Player:
        return self.message.sender

    @cached_property
    def channel(self) -> Channel:
        """Unsaved, until a command has something to keep there."""
        return find_channel(self.relay, self.key)

    @cached_property
    def is_host(self) -> bool:
        return self.moderator or hosts_in(self.writer, self.channel)

    @cached_property
    def tournament(self) -> Tournament | None:
        return tied_tournament(self.channel)

    @property
    def people(self) -> list[Player]:
        keys = [username_key(each) for each in self.mentions]
        found = {each.username_key: each for each in Player.objects.filter(username_key__in=keys, deleted_at=None)}
        if not found.keys() >= set(keys):
            raise UnknownPlayer("Someone whom you mention has no account here.", attr="mentions")
        return [found[key] for key in keys]

    def check_is_host(self) -> None:
        if not self.is_host:
            raise NotAModerator

    def match(self) -> LoadedMatch | None:
        """A host knows of their channel's matches, also of a private one."""
        if self.match_id is None:
            return None
        loaded = read_match(self.match_id)
        if not (may_see(loaded, self.writer) or (self.is_host and is_held_in(loaded.match, self.channel))):
            raise NotFound
        return loaded

    def terms_with(self, typed: Terms) -> Terms:
        return Terms.read(self.channel.terms).then(self.terms).then(typed)


def answer(
    reply: Reply | str, view: MatchView | None = None, *, announced: bool = False, buttons: list[Button] | None = None
) -> ChatAnswer:
    said = Reply(reply) if isinstance(reply, str) else reply
    return {
        "understood": True,
        "command": None,
        "reply": said.text,
        "private": said.private,
        "announced": announced,
        "image": said.image,
        "links": list(said.links),
        "board": None,
        "buttons": buttons or [],
        "menu": None,
        "match": view,
    }


def not_understood(reply: Reply | str = "", view: MatchView | None = None) -> ChatAnswer:
    return {**answer(reply, view), "understood": False}
