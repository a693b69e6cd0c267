from django.http import HttpResponse

from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.lanes import Lane
from hapwhite.core.links import public_link
from hapwhite.players.rules.names import username_key
from tournaments.api.endpoints import EventEndpoint
from tournaments.api.schedule_inputs import CheckInInput
from tournaments.models import Tournament
from tournaments.presenters.calendars import calendar_of
from tournaments.presenters.events import entrant_view
from tournaments.presenters.shapes import EntrantView
from tournaments.services.checking_in import check_in


class CheckInEndpoint(EventEndpoint[Tournament]):
    kind = Tournament

    @Operation("check_in", body=CheckInInput, lane=Lane.SLOW)
    def post(self, slug: str, body: Fields) -> EntrantView:
        """In the `check_in_minutes` before the start. An organizer checks anyone in, at any time.

        After the start, an organizer's check-in is a late entry for someone who was left out.
        """
        named = body.get("username", self.player.username)
        other = None if username_key(named) == self.player.username_key else named
        tournament = self.own(slug) if other else self.visible(slug)

        def change() -> EntrantView:
            who = {"by": self.player, "username": other, "present": body["checked_in"]}
            return entrant_view(check_in(tournament=tournament, arrived_at=self.arrived_at, **who))

        return self.commit_and_advance(tournament, change)


class CalendarEndpoint(EventEndpoint[Tournament]):
    kind = Tournament

    @Operation("download_tournament_calendar", public=True, lane=Lane.HEAVY, media_types=("text/calendar",))
    def get(self, slug: str) -> HttpResponse:
        """An iCalendar file, with an entry for the start and one for each round that has a time.

        Each is an hour long. That of a round which is never played is cancelled.
        """
        tournament = self.visible(slug)
        return HttpResponse(
            calendar_of(tournament, public_link(tournament.page_path, self.request)),
            content_type="text/calendar; charset=utf-8",
            headers={"Content-Disposition": f'attachment; filename="{tournament.slug}.ics"'},
        )
