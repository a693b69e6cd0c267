from datetime import datetime
from typing import Annotated, Any, NotRequired, TypedDict
from uuid import UUID

from hapwhite.core.api.failures import Error
from matches.presenters.shapes import MatchView
from relays.rules.declarations import ArgumentKind, Who


class Button(TypedDict):
    """A press sends `text` as a message of whoever pressed."""

    label: str
    text: str


class BidMenu(TypedDict):
    """The player picks another of `tiles` for each of `cards`. Send that as their message: `?bid 7=16 2=3`."""

    round: int
    cards: list[int]
    tiles: list[int]


class ThreadLink(TypedDict):
    """Put a link to the match's public place at the end of one line of the text, if your service has such links."""

    match: UUID
    player: Annotated[str, "One of your managed players who plays in it."]
    line: Annotated[int, "From 0."]


Buttons = Annotated[list[Button], "What the reader may want next. At most 5."]
Menu = Annotated[BidMenu | None, "The bid that the reader owes. Send their choice as ?bid 7=16 2=3."]


class ChatAnswer(TypedDict):
    """Post `reply` where the message was typed, unless it is empty, `private` or `announced`."""

    understood: Annotated[bool, "False for chatter and for a hint. Neither changes anything."]
    command: Annotated[str | None, "The name of the command that the message begins with."]
    reply: Annotated[str, "Plain text of at most 2,000 characters. No name in it can mention, link or format."]
    private: Annotated[
        bool, "For the writer alone: in their private place for `match` if they play in it, or else by direct message."
    ]
    announced: Annotated[bool, "The feed is about to say the same, so a relay that follows it can leave this out."]
    image: Annotated[str | None, "The path of a PNG. Fetch it as the writer, and upload it."]
    links: list[ThreadLink]
    board: Annotated[int | None, "The board of `match` that this message opened. Say when you showed it."]
    buttons: Buttons
    menu: Menu
    match: Annotated[MatchView | None, "The writer's view of the match that the message was about."]


class ChatError(Error):
    """A message that was read and refused also has the fields of an answer."""

    understood: NotRequired[bool]
    command: NotRequired[str | None]
    reply: NotRequired[str]
    private: NotRequired[bool]
    announced: NotRequired[bool]
    image: NotRequired[str | None]
    links: NotRequired[list[ThreadLink]]
    board: NotRequired[int | None]
    buttons: NotRequired[list[Button]]
    menu: NotRequired[BidMenu | None]
    match: NotRequired[MatchView | None]


class ArgumentView(TypedDict):
    """A `person` is one mention, and `people` any number of them."""

    name: str
    kind: ArgumentKind
    required: bool
    help: str


class CommandView(TypedDict):
    """To send one, write ? and its name, and then the arguments that are given, in order and with spaces between."""

    name: str
    aliases: list[str]
    help: Annotated[str, "At most 100 characters."]
    who: Annotated[Who, "A host is a moderator, or a member whom one has named."]
    usage: Annotated[str, "An example."]
    secret: Annotated[bool, "Its arguments are not for others. If nobody else saw them, send it with `public` false."]
    arguments: Annotated[list[ArgumentView], "The required ones come first."]


class CommandList(TypedDict):
    results: list[CommandView]


class Announcement(TypedDict):
    data: dict[str, Any]
    player: Annotated[str | None, "The managed player whom it is for. Null for what is said to a whole channel."]
    text: Annotated[str | None, "Worded when it happened, so it is right when read late. Null if there is no news."]
    private: Annotated[bool, "For `player` alone: in their private place for `match`, or else by direct message."]
    repeat: Annotated[bool, "This player has just been told the same in a shared place. Skip it if you posted that."]
    image: Annotated[str | None, "Fetch it as `player`. It is gone if a ruling has since taken the tiles back."]
    links: NotRequired[list[ThreadLink]]
    mentions: NotRequired[Annotated[list[str], "The managed players whose attention the post should draw."]]
    buttons: Buttons
    menu: Menu
    match: Annotated[UUID | None, "In whose places it is said. Make them when you first meet its id."]
    channel: Annotated[str | None, "Where it is said, or where its match's places belong. Null if there is none."]


class RelayEvent(Announcement):
    """Post each `text` that is not null and no `repeat`. A relay need not know the types."""

    id: int
    type: str
    at: datetime


class RelayEventPage(TypedDict):
    results: list[RelayEvent]


class BrowserLink(TypedDict):
    url: str


class Holder(TypedDict):
    """The channel whose hosts may run a tournament. Both are null if there is none."""

    relay: str | None
    channel: str | None
