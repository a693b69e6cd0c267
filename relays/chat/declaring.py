"""The list of all commands, and the reading of a command's arguments."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from hapwhite.players.models import Player
from matches.errors import InvalidCommand
from relays.chat.posts import Post
from relays.errors import NotAModerator
from relays.presenters.shapes import ChatAnswer
from relays.rules.addressing import Worded, without_mentions
from relays.rules.declarations import ArgumentKind, Declaration, Who
from relays.rules.parser import check_length

# It takes the post, and each argument by its name. With None, it leaves the message to be read as moves.
Run = Callable[..., ChatAnswer | None]
R = TypeVar("R", bound=Run)

_NUMBER = r"(?:board *)?#?\d{1,6}"
_BETWEEN_PEOPLE = re.compile(r"^(?:(?:vs?\.?|versus|against|and|&|,)(?: |$))+", re.IGNORECASE)


class Command(NamedTuple):
    declared: Declaration
    # A move has none: several can share a message, so `rules/parser.py` reads them.
    run: Run | None = None


# By each of its words, in the order of the help.
COMMANDS: dict[str, Command] = {}


def declare(declared: Declaration, carry_out: Run | None = None) -> None:
    for word in (declared.name, *declared.aliases):
        assert word not in COMMANDS, f"?{word} is declared twice."
        COMMANDS[word] = Command(declared, carry_out)


def command(declared: Declaration) -> Callable[[R], R]:
    def register(carry_out: R) -> R:
        declare(declared, carry_out)
        return carry_out

    return register


def declarations() -> list[Declaration]:
    return [each.declared for word, each in COMMANDS.items() if word == each.declared.name]


def run(post: Post, typed: Worded) -> ChatAnswer | None:
    declared, carry_out = COMMANDS[typed.word]
    assert carry_out
    if declared.who is Who.HOST:
        post.check_is_host()
    elif declared.who is Who.MODERATOR and not post.moderator:
        raise NotAModerator("Only a moderator of this channel may do that.")
    check_length(post.message.text)
    return carry_out(post, **_read_arguments(declared, typed, post.people))


def _read_arguments(declared: Declaration, typed: Worded, people: list[Player]) -> dict[str, Any]:
    """An argument that is left out is None, or empty."""
    given, text = _read_people(declared, typed, people)
    for each in declared.arguments:
        if each.kind is ArgumentKind.NUMBER:
            number, text = _take(_NUMBER, text)
            given[each.name] = int(re.sub(r"\D", "", number)) if number else None
        elif each.kind is ArgumentKind.TEXT:
            given[each.name], text = _take(each.pattern, text) if each.pattern else (text, "")
        if each.required and each.kind is not ArgumentKind.PERSON and given[each.name] in (None, "", []):
            raise _misused(declared)
    if text.strip(" .,!") and not declared.only_tells:
        raise _misused(declared)
    return given


def _read_people(declared: Declaration, typed: Worded, people: list[Player]) -> tuple[dict[str, Any], str]:
    """From the mentions, wherever they stand. In the text that is left, any other mention has become a name."""
    given: dict[str, Any] = {}
    left, text = list(people), f"{typed.lead} {typed.rest}".strip()
    for each in declared.arguments:
        if each.kind is ArgumentKind.PEOPLE:
            given[each.name], left = list(dict.fromkeys(left)), []
        elif each.kind is ArgumentKind.PERSON:
            no_one, text = _take(each.pattern, text) if each.pattern else ("", text)
            if each.required and not (left or no_one):
                raise _misused(declared)
            given[each.name] = left.pop(0) if left and not no_one else None
    taken = len(people) - len(left)
    text = without_mentions(text, [""] * taken + [each.shown_name for each in left]).lstrip(",: ")
    return given, _BETWEEN_PEOPLE.sub("", text) if taken > 1 else text


def _misused(declared: Declaration) -> InvalidCommand:
    return InvalidCommand(f"Type it like this: {declared.usage}.")


def _take(pattern: str, text: str) -> tuple[str, str]:
    found = re.match(rf"({pattern})(?=$|\s|[,:.!](?!\d))", text, re.IGNORECASE)
    return (found[1], text[found.end() :].lstrip(" ,:.!")) if found else ("", text)
