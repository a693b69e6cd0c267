from functools import partial

from django.http import HttpRequest, HttpResponse

from hapwhite.core import clock
from tournaments.admin.pages import EventPage
from tournaments.models import Tournament
from tournaments.services.checking_in import check_in
from tournaments.services.withdrawing import find_entrant


class CheckInPage(EventPage[Tournament]):
    tab = "entrants"

    def post(self, request: HttpRequest, username: str) -> HttpResponse:
        entrant, present = find_entrant(self.event, username), "undo" not in request.POST
        change = partial(check_in, tournament=self.event, by=self.organizer, username=username, present=present)
        done = f"{entrant} is checked in." if present else f"{entrant} is no longer checked in."
        return self.carry_out(partial(change, arrived_at=clock.now()), done)
