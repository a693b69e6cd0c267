from datetime import datetime
from typing import Any

from django import template
from django.utils.html import format_html

from hapwhite.core import clock, durations
from tournaments.admin import local_times
from tournaments.models import Event, Tournament
from tournaments.presenters import attendance
from tournaments.presenters.schedules import times_ahead
from tournaments.rules.choices import Phase

register = template.Library()
register.filter(attendance.is_too_late_to_enter)
register.filter(attendance.late_entry_warning)


@register.simple_tag
def local_time(moment: datetime) -> str:
    return format_html('<time datetime="{}">{}</time>', moment.isoformat(), local_times.in_words(moment))


@register.filter
def told(fact: object) -> object:
    """A moment is told by its distance from now. Anything else is left as it is."""
    if not isinstance(fact, datetime):
        return fact
    now = clock.now()
    span = durations.about(abs(fact - now))
    words = f"in {span}" if fact > now else f"{span} ago"
    return format_html('<time datetime="{}" title="{}">{}</time>', fact.isoformat(), local_times.in_words(fact), words)


@register.simple_tag
def schedule_facts(event: Event) -> dict[str, Any]:
    if not (isinstance(event, Tournament) and event.is_ongoing):
        return {}
    facts: dict[str, Any] = {"next": next(iter(times_ahead(event).items()), None)}
    if event.check_in_minutes:
        facts["check_in_span"] = durations.exactly(60 * event.check_in_minutes)
    if event.phase == Phase.REGISTERING and (event.check_in_minutes or event.max_entrants):
        facts |= {
            "entered": event.entrants.count(),
            "checked_in": event.entrants.filter(checked_in=True).count(),
            "playing": attendance.would_play(event).count(),
        }
    return facts
