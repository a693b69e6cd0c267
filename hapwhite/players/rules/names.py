"""What a username and a display name may be."""

import re
import unicodedata
from functools import cache

from hapwhite.core.refusals import BadInput
from hapwhite.players.errors import InvalidUsername, ReservedName
from hapwhite.players.rules.looks import INVISIBLE, is_blank, letters_of

USERNAME_LENGTH = 40
DISPLAY_NAME_LENGTH = 80
HOUSE = "house"
HOUSE_NAME, DELETED_NAME = "The house", "Deleted player"

_BREAKS_A_LINE_OR_ITS_DIRECTION = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def trimmed(username: str) -> str:
    """Without the spaces that a phone's keyboard leaves around a word, or the unseen marks that come with a copy."""
    return username.strip("".join({each for each in username if each.isspace() or unicodedata.category(each) == "Cf"}))


def username_key(username: str) -> str:
    """Equal for two names that differ only in case, in how they are encoded, or in the blanks around them."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", trimmed(username)).casefold())


def clean_username(text: str) -> str:
    name = unicodedata.normalize("NFC", trimmed(text))
    if not 1 <= len(name) <= USERNAME_LENGTH:
        raise InvalidUsername(f"A username is 1 to {USERNAME_LENGTH} characters long.")
    if not re.fullmatch(r"(?!\.)(LM*|[D_.-])+(?<!\.)", "".join(map(_kind, name))) or INVISIBLE.search(name):
        raise InvalidUsername
    return name


def _kind(character: str) -> str:
    if character in "_.-":
        return character
    category = unicodedata.category(character)
    return "D" if category == "Nd" else category[0]


def clean_display_name(text: str) -> str:
    """One that prints as nothing is none, and then the username shows."""
    name = " ".join(text.split())
    if len(name) > DISPLAY_NAME_LENGTH or _BREAKS_A_LINE_OR_ITS_DIRECTION.search(name):
        detail = f"A display name is at most {DISPLAY_NAME_LENGTH} characters long, with no control characters."
        raise BadInput(detail, attr="display_name")
    if is_reserved(name):
        raise ReservedName
    return "" if is_blank(name) else name


def is_reserved(name: str) -> bool:
    return letters_of(name) in _reserved()


@cache
def _reserved() -> set[str]:
    return {letters_of(HOUSE_NAME), letters_of(DELETED_NAME)}
