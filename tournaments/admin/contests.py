from django.http import HttpRequest, HttpResponse

from hapwhite.core.spreadsheets import csv_response
from puzzles.models import Phase
from tournaments.access import sees_scores
from tournaments.admin.pages import EventPage
from tournaments.models import Contest
from tournaments.presenters.contests import STANDINGS_COLUMNS, standings_of


class StandingsPage(EventPage[Contest]):
    def get(self, request: HttpRequest) -> HttpResponse:
        rows = standings_of(self.event, self.organizer)
        if self.wants_csv:
            return csv_response(f"{self.event.slug}-standings.csv", STANDINGS_COLUMNS, rows)
        scored = sum(row["phase"] == Phase.FINISHED for row in rows)
        hidden = not sees_scores(self.organizer, self.event)
        too_fast = self.event.board_set.sessions.filter(too_fast=True).values_list("player__username", flat=True)
        return self.show("contest", page=self.page_of(rows), scored=scored, hidden=hidden, too_fast=set(too_fast))
