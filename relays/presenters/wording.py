"""The small parts of a reply. Replies are plain text, which reads the same in every chat service."""

import string
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from matches.presenters.shapes import MatchView, SeatView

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


def seconds(milliseconds: int | None) -> str:
    return f"{(milliseconds or 0) / 1000:,.3f} s"
