"""A tournament's format, name and settings in short words, as in: swiss Spring Cup open start=2h live."""

import re
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from matches.errors import InvalidCommand
from relays.rules.terms import Terms, read_switch, read_terms, read_whole, tokens_of
from relays.rules.times import read_moment, read_seconds
from tournaments.rules.choices import MOST_ROUNDS, Pace
from tournaments.rules.formats import FORMATS
from tournaments.rules.schedule import LARGEST_CAP, LONGEST_CHECK_IN_MINUTES
from tournaments.rules.series import SERIES_LENGTHS

SETTINGS = "open, invite, start=2h, checkin=15m, bestof=3, final=5, rounds=4, max=16 and third=on"
_SIGN_UP = {"open": True, "invite": False}
_OFF = "off"


def _spellings(name: str) -> str:
    """single_elimination is also single elimination, single-elim and single."""
    first, _, second = name.partition("_")
    return rf"{first}(?:[ _-]?(?:{second}|{second[:4]}))?" if second else first


_FORMATS = {name: re.compile(rf"(?:{_spellings(name)})(?![^\s:,])[\s:,]*", re.IGNORECASE) for name in FORMATS}


class Asked(NamedTuple):
    name: str
    # By their names in the API.
    settings: dict[str, Any]
    terms: Terms


def read_format(typed: str) -> tuple[str, str]:
    """The format that it begins with, and the rest."""
    for name, spelled in _FORMATS.items():
        if found := spelled.match(typed):
            return name, typed[found.end() :]
    offered = ", ".join(each.title.lower() for each in FORMATS.values())
    raise InvalidCommand(f"Begin with the format, as in ?new swiss Spring Cup. The formats are: {offered}.")


def read_settings(typed: str, now: datetime) -> Asked:
    """A word alone is a setting only in lowercase and outside quotes, so that Spring Open is a name."""
    name, terms = [], []
    settings: dict[str, Any] = {}
    for token in tokens_of(typed):
        word, has_value, value = token.partition("=")
        word = word.lower()
        if token[0] in '"“':
            name.append(token.strip('"“”'))
        elif token.rstrip(",") in _SIGN_UP:
            settings["signup"] = _SIGN_UP[token.rstrip(",")]
        elif series := re.fullmatch(r"bo(\d)", token):
            settings["best_of"] = _series("bestof", series[1])
        elif has_value and word == "start":
            settings["starts_at"] = None if value.lower() == _OFF else read_moment(value, now)
        elif has_value and word in _READERS and not (word == "rounds" and re.search(r"\d\W+\d", value)):
            setting, read, may_be_off = _READERS[word]
            settings[setting] = None if may_be_off and value.lower() == _OFF else read(word, value.lower())
        elif has_value or token.rstrip(",") in set(Pace):
            terms.append(token)
        else:
            name.append(token)
    try:
        return Asked(" ".join(name).strip(" ,"), settings, read_terms(terms))
    except InvalidCommand as mistake:
        raise InvalidCommand(f"{mistake.detail} A tournament also takes: {SETTINGS}.") from None


def _series(word: str, value: str) -> int:
    if (length := read_whole(value)) is None or length not in SERIES_LENGTHS:
        raise InvalidCommand(f"{word} is one of: {', '.join(map(str, SERIES_LENGTHS))}.")
    return length


def _whole(low: int, high: int, word: str, value: str) -> int:
    if not low <= (number := read_whole(value) or 0) <= high:
        raise InvalidCommand(f"{word} is a number from {low} to {high:,}.")
    return number


def _check_in(word: str, value: str) -> int:
    minutes, seconds = divmod(read_seconds(value), 60)
    if seconds or not 1 <= minutes <= LONGEST_CHECK_IN_MINUTES:
        raise InvalidCommand(f"{word} is a number of whole minutes, of up to a week, like {word}=15m.")
    return minutes


# By word: the setting, how its value is read, and whether it can be off.
_READERS: dict[str, tuple[str, Callable[[str, str], object], bool]] = {
    "checkin": ("check_in_minutes", _check_in, True),
    "bestof": ("best_of", _series, False),
    "final": ("final_best_of", _series, True),
    "rounds": ("round_count", partial(_whole, 1, MOST_ROUNDS), True),
    "max": ("max_entrants", partial(_whole, 2, LARGEST_CAP), True),
    "third": ("third_place", read_switch, False),
}
