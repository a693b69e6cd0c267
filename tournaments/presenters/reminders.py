"""The events of a schedule in words, for notices and for chat. They tell how things stand when they are worded."""

from datetime import UTC, datetime

from hapwhite.core import clock, durations
from tournaments.feed_events import ScheduleFeedEvent
from tournaments.models import Event, Tournament
from tournaments.presenters.schedules import times_ahead
from tournaments.rules.choices import Phase

_OF_A_PLACE: dict[str, str] = {
    ScheduleFeedEvent.PLACE_GIVEN: "A place has come free, and it is yours.",
    ScheduleFeedEvent.PUT_ON_WAITING_LIST: "The tournament is full, so you are on its waiting list.",
    ScheduleFeedEvent.LEFT_OUT: "The tournament has started without you: you had not checked in, or it was full.",
}


def reminder_lines(kind: str, event: Event) -> list[str]:
    """There are none for another type of feed event, or for a reminder that is no longer true."""
    if not (kind in set(ScheduleFeedEvent) and isinstance(event, Tournament) and event.is_ongoing):
        return []
    if kind in _OF_A_PLACE:
        return [_OF_A_PLACE[kind]]
    if kind == ScheduleFeedEvent.START_MISSED:
        return [f"The tournament could not start. {event.start_problem}"] if event.start_problem else []
    coming = what_comes_next(event)
    if kind == ScheduleFeedEvent.SCHEDULE_CHANGED:
        return ["The schedule has changed.", *coming]
    return coming


def what_comes_next(tournament: Tournament) -> list[str]:
    return times_in_words(tournament, most=1)


def times_in_words(tournament: Tournament, most: int | None = None) -> list[str]:
    """Of that many rounds that lie ahead, and of the check-in."""
    now, opens_at = clock.now(), tournament.schedule.check_in_opens_at
    lines = [
        f"The tournament starts {_when(moment)}." if number == 1 else f"Round {number} starts {_when(moment)}."
        for number, moment in times_ahead(tournament).items()
        if moment > now
    ][:most]
    if lines and opens_at and tournament.phase == Phase.REGISTERING:
        state = "Check-in is open." if opens_at <= now else f"Check-in opens {_when(opens_at)}."
        lines.insert(1, f"{state} Whoever has not checked in by the start is left out.")
    return lines


def _when(moment: datetime) -> str:
    """The reader's zone is not known here, but a distance is true in all of them."""
    return f"in {durations.about(moment - clock.now())} ({moment.astimezone(UTC):%d %b %Y, %H:%M} UTC)"
