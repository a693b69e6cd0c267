from datetime import datetime

from hapwhite.core import durations
from hapwhite.players.models import Player
from tournaments.access import organizes
from tournaments.errors import AlreadyStarted, CheckInClosed, NotAnEntrant
from tournaments.models import Entrant, Tournament
from tournaments.presenters.attendance import too_late_sentence
from tournaments.rules.choices import Phase
from tournaments.services.entering import bring_back
from tournaments.services.event_lock import check_ongoing, event_locked, note_entrants_changed
from tournaments.services.scheduling import came_after_the_start
from tournaments.services.withdrawing import find_entrant


def check_in(
    *, tournament: Tournament, by: Player, arrived_at: datetime, username: str | None = None, present: bool = True
) -> Entrant:
    """`username` is for organizers, who are not held to the span. After the start, theirs is a late entry.

    So is one that came in time and is served only after the start, as when a chat relay was away.
    """
    with event_locked(tournament):
        check_ongoing(tournament)
        if username is None and not tournament.entrants.filter(player=by).exists():
            raise NotAnEntrant("Only an entrant can check in. Enter the tournament first.")
        entrant = find_entrant(tournament, username or by.username)
        if not tournament.check_in_minutes:
            raise CheckInClosed("This tournament has no check-in, so there is nothing that you need do.")
        if entrant.checked_in == present and not entrant.left_out:
            return entrant
        if not organizes(by, tournament):
            _check_open(tournament, arrived_at)
        if tournament.phase != Phase.REGISTERING and not present:
            raise AlreadyStarted("The tournament has started. To take someone out of it now, withdraw them.")
        entrant.checked_in = present
        entrant.save(update_fields=["checked_in"])
        if entrant.left_out:
            bring_back(tournament, entrant)
        else:
            note_entrants_changed(tournament)
        return entrant


def _check_open(tournament: Tournament, arrived_at: datetime) -> None:
    if came_after_the_start(tournament, arrived_at):
        raise CheckInClosed(too_late_sentence(tournament))
    opens_at = tournament.schedule.check_in_opens_at
    if opens_at and arrived_at < opens_at:
        raise CheckInClosed(f"Check-in has not opened yet. Come back in {durations.about(opens_at - arrived_at)}.")
