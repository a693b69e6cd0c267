"""A tournament's times as an iCalendar file, which a calendar shows in its owner's zone."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from hapwhite.core import clock, durations
from tournaments.errors import NotScheduled
from tournaments.models import Tournament
from tournaments.presenters.schedules import last_round_of
from tournaments.rules.choices import Phase
from tournaments.rules.schedule import LAST_CALL

if TYPE_CHECKING:
    import icalendar

ENTRY_LENGTH = timedelta(hours=1)


def calendar_of(tournament: Tournament, page: str) -> bytes:
    import icalendar  # Here, as an idle server should not hold it in memory.

    if not tournament.schedule.times:
        raise NotScheduled
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Hapwhite//Tournaments//EN")
    calendar.add("version", "2.0")
    last = last_round_of(tournament)
    for number, moment in tournament.schedule.times.items():
        is_off = tournament.phase == Phase.CANCELLED or (last is not None and number > last)
        calendar.add_component(_entry(tournament, number, moment, page, is_off=is_off))
    return bytes(calendar.to_ical())


def _entry(tournament: Tournament, number: int, moment: datetime, page: str, *, is_off: bool) -> "icalendar.Event":
    """With the same `uid` and a higher `sequence`, a later file moves the entry and does not add a second."""
    import icalendar

    opens_at = tournament.schedule.check_in_opens_at if number == 1 else None
    check_in = None
    if opens_at:
        span = durations.exactly(int((moment - opens_at).total_seconds()))
        check_in = f"Check-in opens on its page {span} before the start."
    title = tournament.name if number == 1 else f"{tournament.name}: round {number}"
    entry = icalendar.Event.new(
        uid=f"tournament-{tournament.pk}-round-{number}@{urlsplit(page).hostname}",
        sequence=tournament.revision,
        stamp=clock.now(),
        start=moment,
        end=moment + ENTRY_LENGTH,
        summary=title,
        description="\n\n".join(filter(None, (check_in, tournament.description, page))),
        url=page,
        status=icalendar.STATUS.CANCELLED if is_off else icalendar.STATUS.CONFIRMED,
    )
    if is_off:
        return entry
    alarm = icalendar.Alarm()
    alarm.add("action", "DISPLAY")
    alarm.add("description", title)
    alarm.add("trigger", opens_at - moment if opens_at else -LAST_CALL)
    entry.add_component(alarm)
    return entry
