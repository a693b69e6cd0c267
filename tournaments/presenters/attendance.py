"""Who would play, and who could still get in."""

from django.db.models import QuerySet

from hapwhite.core import clock
from tournaments.models import Entrant, Event, Tournament
from tournaments.presenters.schedules import rounds_begun
from tournaments.rules.choices import Phase


def goes_by_check_in(tournament: Tournament) -> bool:
    """A start by hand, before anyone has had the chance to check in, takes everyone."""
    return bool(tournament.check_in_minutes) and (
        tournament.schedule.check_in_has_opened(clock.now()) or tournament.entrants.filter(checked_in=True).exists()
    )


def would_play(tournament: Tournament) -> QuerySet[Entrant]:
    """If it started now."""
    present = tournament.entrants.filter(checked_in=True) if goes_by_check_in(tournament) else tournament.entrants.all()
    return present.order_by("pk")[: tournament.max_entrants]


def is_too_late_to_enter(event: Event) -> bool:
    return isinstance(event, Tournament) and event.rules.fixed_by_first_round and bool(rounds_begun(event))


def late_entry_warning(event: Event) -> str | None:
    if not (isinstance(event, Tournament) and event.phase == Phase.RUNNING and event.rules.takes_round_count):
        return None
    begun = len(rounds_begun(event))
    if not begun or begun < (event.planned_rounds or 0):
        return None
    return (
        f"Round {begun} is the last, and it has begun. Anyone who is entered or brought back now will not play, "
        "unless you first add a round in the settings."
    )


def takes_late_entries(tournament: Tournament) -> bool:
    """Whether someone whom an organizer entered now would still get to play."""
    return tournament.is_ongoing and not (is_too_late_to_enter(tournament) or late_entry_warning(tournament))


def too_late_sentence(tournament: Tournament) -> str:
    if takes_late_entries(tournament):
        return "The tournament has started. Ask its organizers for a late entry."
    return "The tournament has started, and it is too late for anyone to join it."
