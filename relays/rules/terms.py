"""A match's terms in short words: a pace, and options like penalty=200. The words follow from the options' names."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from hapwhite.core.durations import exactly
from matches.errors import InvalidCommand
from matches.rules.option_kinds import Kind, OneOf, Seconds, SecondsOrNone, Split, Switch
from matches.rules.options import OPTIONS, Options
from relays.rules.times import SPAN, read_seconds
from tournaments.rules.choices import DEADLINES_BY_PACE, Pace, options_at

TERMS = "live, penalty=200, solve=30m, move=3m, ready=5m, cards=2,2,4, odds=off and numbers=off"
_NOT_A_TERM = f"One of those terms cannot be had. The terms that can be set are: {TERMS}."
_SWITCHES = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}
_SHORT_WORDS = {re.sub("^(show|allow)_|_seconds$", "", name): name for name in OPTIONS}
_OPTION_NAMED = {**{name: name for name in OPTIONS}, **_SHORT_WORDS, "cards": "rounds"}
_SET_BY_A_PACE = {name for deadlines in DEADLINES_BY_PACE.values() for name in deadlines}
_TOKEN = re.compile(rf"""["“][^"“”]*["”]|[^\s=]+ *= *(?:{SPAN}(?!\S)|\d+(?:, ?\d+)+|\S*)|\S+""", re.IGNORECASE)


class Terms(NamedTuple):
    pace: Pace | None = None
    # As the API takes them. They override the pace.
    chosen: Mapping[str, Any] = {}

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> "Terms":
        return cls(Pace(stored["pace"]) if stored.get("pace") else None, stored.get("chosen", {}))

    def then(self, later: "Terms") -> "Terms":
        """The later ones win. A pace takes the place of every earlier deadline."""
        kept = {name: value for name, value in self.chosen.items() if not (later.pace and name in _SET_BY_A_PACE)}
        return Terms(later.pace or self.pace, {**kept, **later.chosen})

    @property
    def options(self) -> Options:
        return options_at(self.pace or Pace.CORRESPONDENCE, self.chosen)


def tokens_of(typed: str) -> Iterator[str]:
    """Each word, each text in quotes and each name=value, also where it has spaces."""
    for found in _TOKEN.finditer(typed):
        yield re.sub(" *= *", "=", found[0]).rstrip(",;.") if "=" in found[0] else found[0]


def read_terms(tokens: Iterable[str], *, with_house: bool = False) -> Terms:
    """Whatever is no term is refused, so that no match is played on other terms than its maker believes."""
    paces, chosen = set(), {}
    for token in filter(None, (each.lower().strip(",;.!") for each in tokens)):
        word, has_value, value = token.partition("=")
        if token in set(Pace):
            paces.add(Pace(token))
            continue
        if not (has_value and word in _OPTION_NAMED):
            raise InvalidCommand(_NOT_A_TERM)
        name = _OPTION_NAMED[word]
        if OPTIONS[name].house_only and not with_house:
            raise InvalidCommand(f"{word} can be set only in a match against the house.")
        if name in chosen:
            raise InvalidCommand(f"Give {word} once.")
        chosen[name] = _read_value(word, value, OPTIONS[name].kind)
    if len(paces) > 1:
        raise InvalidCommand("Choose one pace: live or correspondence.")
    return Terms(next(iter(paces), None), chosen)


def read_switch(word: str, value: str) -> bool:
    if value not in _SWITCHES:
        raise InvalidCommand(f"Write {word}=on or {word}=off.")
    return _SWITCHES[value]


def read_whole(value: str) -> int | None:
    return int(value) if re.fullmatch(r"\d{1,9}", value) else None


def _read_value(word: str, value: str, kind: Kind) -> object:
    match kind:
        case SecondsOrNone() if _SWITCHES.get(value) is False:
            return None
        case Seconds() | SecondsOrNone():
            return _read_length(word, value, kind)
        case Switch():
            return read_switch(word, value)
        case OneOf(names):
            if value not in set(names):
                raise InvalidCommand(f"{word} is one of: {', '.join(names)}.")
            return value
        case Split(total):
            sizes = [read_whole(each) or 0 for each in re.split("[-,+/] ?", value)]
            # Whoever writes rounds=8 does not mean one round of eight cards.
            if sum(sizes) != total or not all(sizes) or (word == "rounds" and len(sizes) == 1):
                raise InvalidCommand(f"The cards of all rounds add up to {total}, as in cards=2,2,4.")
            return sizes


def _read_length(word: str, value: str, kind: Seconds | SecondsOrNone) -> int:
    needs_no_unit = word.endswith("_seconds") or (isinstance(kind, Seconds) and not kind.in_minutes)
    bare = read_whole(value) if needs_no_unit else None
    seconds = read_seconds(value) if bare is None else bare
    if not kind.low <= seconds <= kind.high:
        raise InvalidCommand(f"{word} can be from {exactly(kind.low)} to {exactly(kind.high)}.")
    return seconds
