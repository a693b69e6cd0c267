"""Lengths of time and moments, as people type them."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from matches.errors import InvalidCommand

_UNITS = {
    1: ("s", "sec", "secs", "second", "seconds"),
    60: ("m", "min", "mins", "minute", "minutes"),
    3600: ("h", "hr", "hrs", "hour", "hours"),
    86_400: ("d", "day", "days"),
}
_SECONDS_IN = {unit: seconds for seconds, units in _UNITS.items() for unit in units}
_PART = rf"(\d{{1,7}}(?:\.\d{{1,3}})?) ?({'|'.join(_SECONDS_IN)})(?![a-z])"
# 90s, 1h30m, 1.5 hours
SPAN = rf"{_PART}(?: ?{_PART})*"
# 41.5, 41.5s, 1:05.2
BOARD_TIME = r"(?:(\d{1,4}):(?=[0-5]\d))?(\d{1,6}(?:\.\d{1,3})?)(?: ?(?:s|secs?|seconds?))?"
_DISCORDS_STAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")


def read_seconds(typed: str) -> int:
    """A number alone is refused, as one host means minutes by it and the next seconds."""
    if not re.fullmatch(SPAN, typed.lower()):
        raise InvalidCommand("Write a length of time with its unit, like 90s, 30m, 2h or 1d.")
    return round(sum(float(count) * _SECONDS_IN[unit] for count, unit in re.findall(_PART, typed.lower())))


def read_board_time_ms(typed: str) -> int:
    found = re.fullmatch(BOARD_TIME, typed.lower())
    if not found:
        raise InvalidCommand("Write a board's time in seconds, like 41.5s.")
    return round((int(found[1] or 0) * 60 + float(found[2])) * 1000)


def read_moment(typed: str, now: datetime) -> datetime:
    """The server cannot know the writer's zone, so a time of day must name it."""
    if re.fullmatch(SPAN, typed.lower()):
        with suppress(OverflowError):
            return now + timedelta(seconds=read_seconds(typed))
    if stamp := _DISCORDS_STAMP.fullmatch(typed):
        return datetime.fromtimestamp(int(stamp[1]), UTC)
    iso = re.sub(r"(?:UTC|GMT)(?=[+-])", "", typed.upper()).replace("UTC", "Z").replace("GMT", "Z")
    iso = re.sub(r"(?<=:\d\d[+-])(\d)$", r"0\1", re.sub(r"^(\d:)", r"0\1", iso))
    is_time_of_day = iso[2:3] == ":"
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(f"{now:%Y-%m-%d}T{iso}" if is_time_of_day else iso)
        if moment.tzinfo:
            return now + (moment - now) % timedelta(days=1) if is_time_of_day else moment.astimezone(UTC)
    raise InvalidCommand("Write the start as a wait, like start=2h, or with its zone, like start=19:00UTC+1.")
