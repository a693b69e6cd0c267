"""Times as an organizer types and reads them: on the clocks of their own zone."""

from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.utils import timezone

from hapwhite.core.zones import zone_choices

_TYPED = "%Y-%m-%dT%H:%M"
_YEARS = range(2000, 3000)


def on_the_clock(moment: datetime, zone: str) -> datetime:
    """What that zone's clocks show then, to the minute."""
    return moment.astimezone(ZoneInfo(zone)).replace(tzinfo=None, second=0, microsecond=0)


def in_words(moment: datetime) -> str:
    zone = timezone.get_current_timezone_name()
    return f"{on_the_clock(moment, zone):%a %d %b %Y, %H:%M} ({zone_choices()[zone]})"


def moment_of(typed: datetime, zone: str) -> datetime:
    first, second = (typed.replace(tzinfo=ZoneInfo(zone), fold=fold).astimezone(UTC) for fold in (0, 1))
    when, where = f"{typed:%H:%M on %d %B %Y}", zone_choices()[zone]
    if first > second:
        raise forms.ValidationError(f"In {where} there is no {when}: the clocks go forward. Choose another time.")
    if first < second:
        raise forms.ValidationError(
            f"In {where}, {when} comes twice: the clocks go back. Choose another time, or choose the zone UTC and "
            f"type {first:%d %B, %H:%M} for the first or {second:%d %B, %H:%M} for the second."
        )
    return first


class ClockTimeField(forms.DateTimeField):
    """Its value has no zone, as that is another field of the form."""

    widget = forms.DateTimeInput({"type": "datetime-local"}, format=_TYPED)

    def to_python(self, value: Any) -> datetime | None:
        if value in self.empty_values:
            return None
        try:
            typed = datetime.fromisoformat(value.strip())
        except ValueError:
            typed = None
        if typed is None or typed.tzinfo or typed.year not in _YEARS:
            raise forms.ValidationError("Give a date and a time, as in 2030-03-30 19:00.")
        return typed
