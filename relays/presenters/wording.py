"""The small parts of a reply. Replies are plain text, which reads the same in every chat service."""

import re
import string
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from hapwhite.core.links import only_this_computer, public_link
from matches.models.loaded_match import LoadedMatch
from matches.presenters.shapes import MatchView, SeatView
from relays.presenters.shapes import ThreadLink

_TO_FULL_WIDTH = 0xFEE0
# Look-alikes that mean nothing to Discord or Slack. No one way of escaping works in both.
_HARMLESS = {ord(mark): ord(mark) + _TO_FULL_WIDTH for mark in string.punctuation if mark not in "-',()"}
_HARMLESS[ord(".")] = ord("\N{ONE DOT LEADER}")
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
# These keep the longest reply within the 2,000 characters of a Discord message.
_MOST_LISTED = 12
_LONGEST_NAME = 40


class Reply(NamedTuple):
    text: str
    private: bool = False
    image: str | None = None
    links: tuple[ThreadLink, ...] = ()


def safe_name(name: str) -> str:
    return safe_text(name, _LONGEST_NAME)


def safe_text(typed: str, longest: int) -> str:
    """One line that cannot mention, link or format, nor turn the direction of the text around it."""
    text = " ".join(typed.splitlines())
    text = text if len(text) <= longest else f"{text[: longest - 1]}…"
    safe = "".join(each for each in text if each in _JOINERS or unicodedata.category(each) != "Cf").translate(_HARMLESS)
    safe = safe.replace("-", "\N{HYPHEN}", 1) if safe.startswith("-") else safe
    if any(unicodedata.bidirectional(each) in ("R", "AL") for each in safe):
        return f"\N{FIRST STRONG ISOLATE}{safe}\N{POP DIRECTIONAL ISOLATE}"
    return safe


def harmless(sentence: str) -> str:
    """For the server's own words with names already in them. Its full stops and colons stay, where a space follows."""
    return re.sub(r"(?:(?![.:](?: |$)).)+", lambda part: safe_text(part[0], len(part[0])), sentence, flags=re.DOTALL)


def names_in(view: MatchView) -> dict[str, str]:
    """By username. Display names serve, unless one is blank or could be taken for the other player."""
    shown = {seat["username"]: safe_name(seat["display_name"]) for seat in view["players"]}
    letters = {"".join(filter(str.isalnum, name)).casefold() for name in shown.values()}
    if len(letters - {""}) < len(shown):
        return {username: safe_name(username) for username in shown}
    return shown


def own_seat(view: MatchView) -> SeatView | None:
    return next((seat for seat in view["players"] if seat["username"] == view["you"]), None)


def listed(items: Iterable[object]) -> str:
    words = [str(item) for item in items]
    more = f" and {len(words) - _MOST_LISTED} more" if len(words) > _MOST_LISTED else ""
    return ", ".join(words[:_MOST_LISTED]) + more


def with_page(text: str, line: str, path: str) -> str:
    """`line` has a blank for the page's address. It is left out while no reader could open that."""
    return text if only_this_computer() else f"{text}\n{line.format(public_link(path))}"


def versus(view: MatchView) -> str:
    return " v ".join(names_in(view).values())


def link_to(loaded: LoadedMatch, relay_id: int, line: int = 0) -> tuple[ThreadLink, ...]:
    """None if that relay has nobody in the match, and so no place for it."""
    own = [side.username for side in loaded.sides if side.manager_id == relay_id]
    return ({"match": loaded.match.id, "player": own[0], "line": line},) if own else ()
