"""What a command is. Its parsing, its hints, its help and a relay's slash commands all follow from this."""

from enum import StrEnum
from typing import NamedTuple


class Who(StrEnum):
    ANYONE = "anyone"
    # A moderator, or a member whom one has named.
    HOST = "host"
    MODERATOR = "moderator"


class ArgumentKind(StrEnum):
    PERSON = "person"
    PEOPLE = "people"
    NUMBER = "number"
    TEXT = "text"


class Topic(StrEnum):
    """A page of the help."""

    PLAY = "play"
    COMMUNITY = "community"
    HOSTS = "hosts"


class Argument(NamedTuple):
    name: str
    help: str
    kind: ArgumentKind = ArgumentKind.TEXT
    required: bool = True
    # Of a text that has others after it: without one, it takes all that is left. Of a person: a word for no one.
    pattern: str | None = None


class Declaration(NamedTuple):
    name: str
    # What follows the name in an example.
    example: str
    help: str
    topic: Topic
    who: Who = Who.ANYONE
    arguments: tuple[Argument, ...] = ()
    aliases: tuple[str, ...] = ()
    # Its arguments are not for others to read.
    secret: bool = False
    # It changes nothing, so words to spare do no harm.
    only_tells: bool = False

    @property
    def usage(self) -> str:
        return f"?{self.name} {self.example}".strip()

    @property
    def takes_people(self) -> bool:
        return any(each.kind in (ArgumentKind.PERSON, ArgumentKind.PEOPLE) for each in self.arguments)
