"""Lengths of time in words, for chat, notices and the admin. The web client's `timeLeft` rounds as `about` does."""

from datetime import timedelta

_SECONDS_IN = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}
# A unit serves from this many on. "1 hour" could be out by almost as much again, where "100 minutes" is not.
_FEWEST = {"day": 3, "hour": 2, "minute": 2}
# What was 48 hours a moment ago is still 48, and yet nobody is promised much more time than they have.
_SLACK = 0.05


def exactly(seconds: int) -> str:
    """For a term or an extension: "1 hour 30 minutes"."""
    parts = []
    for unit, length in _SECONDS_IN.items():
        count, seconds = divmod(seconds, length)
        if count:
            parts.append(_counted(count, unit))
    return " ".join(parts) or _counted(0, "second")


def about(span: timedelta) -> str:
    """For time that is running, in one unit: "48 hours"."""
    seconds = max(0, round(span.total_seconds()))
    for unit, fewest in _FEWEST.items():
        if (count := int(seconds / _SECONDS_IN[unit] + _SLACK)) >= fewest:
            return _counted(count, unit)
    return _counted(seconds, "second")


def in_seconds(milliseconds: int) -> str:
    """For a board's time or a penalty: "12.345 s"."""
    return f"{milliseconds / 1000:,.3f}".rstrip("0").rstrip(".") + " s"


def _counted(count: int, unit: str) -> str:
    return f"1 {unit}" if count == 1 else f"{count} {unit}s"
