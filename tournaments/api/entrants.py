"""The routes that every event has. `urls.py` mounts them once for tournaments and once for contests."""

from functools import partial

from django.http import HttpResponse
from rest_framework.parsers import MultiPartParser

from hapwhite.core.api.json import StrictJSONParser
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.api.pages import Page
from hapwhite.core.body_limits import UPLOAD_BYTES
from hapwhite.core.lanes import Lane
from hapwhite.players.rules.names import clean_display_name, username_key
from tournaments.access import organizes
from tournaments.api.endpoints import EventEndpoint
from tournaments.api.inputs import EntrantInput, TableQuery, line_of
from tournaments.api.roster_inputs import EntryChangeInput, RosterInput, roster_in
from tournaments.errors import NotYourEvent
from tournaments.models import Contest, Entrant, Event, Tournament
from tournaments.presenters.events import ENTRANT_COLUMNS, entrant_view, entrants_of
from tournaments.presenters.rosters import RosterReport, report_of
from tournaments.presenters.shapes import EntrantView
from tournaments.rules.rosters.rows import check_line
from tournaments.services import entering, rosters
from tournaments.services.withdrawing import withdraw


class RosterEndpoint(EventEndpoint[Event]):
    parser_classes = (StrictJSONParser, MultiPartParser)

    @Operation(
        {Tournament: "import_tournament_roster", Contest: "import_contest_roster"},
        body=RosterInput,
        lane=Lane.SLOW,
        max_body=UPLOAD_BYTES,
    )
    def post(self, slug: str, body: Fields) -> RosterReport:
        """Enters everyone, making accounts for unknown names. Or it enters nobody, with one error for each bad row.

        A name that comes twice is entered once, from its first row. Sent again, a roster adds the new names, takes over
        display names, and before the start seedings and order too. It removes nobody.
        """
        event = self.own(slug)
        roster = roster_in(body, event, self.player)
        plan = rosters.plan(event=event, rows=roster.rows, organizer=self.player)
        report = report_of(plan.entries, roster.notes + plan.warnings, dry_run=body["dry_run"])

        def change() -> RosterReport:
            if not body["dry_run"]:
                rosters.carry_out(event=event, entries=plan.entries)
            return report

        return self.commit_and_advance(event, change)


class EntrantsEndpoint(EventEndpoint[Event]):
    @Operation(
        {Tournament: "list_tournament_entrants", Contest: "list_contest_entrants"},
        query=TableQuery,
        public=True,
        lane=Lane.LONG_READS,
        media_types=("text/csv",),
    )
    def get(self, slug: str, query: Fields) -> Page[EntrantView] | HttpResponse:
        """The best seed first."""
        return self.table(f"{slug}-entrants", ENTRANT_COLUMNS, entrants_of(self.visible(slug)), query)

    @Operation(
        {Tournament: "enter_tournament", Contest: "enter_contest"}, body=EntrantInput, status=201, lane=Lane.SLOW
    )
    def post(self, slug: str, body: Fields) -> EntrantView:
        """Sign yourself up. An organizer enters anybody, also late, or brings back someone who withdrew."""
        event = self.visible(slug)
        return self.commit_and_advance(event, lambda: entrant_view(self._enter(event, body)))

    def _enter(self, event: Event, body: Fields) -> Entrant:
        line = line_of(1, {"username": self.player.username, **body})
        if organizes(self.player, event):
            return entering.enter(event=event, row=check_line(line), organizer=self.player)
        if username_key(line.username) != self.player.username_key or line.seeding:
            raise NotYourEvent("Only this event's organizers can enter someone else, or give a seeding.")
        name = clean_display_name(line.display_name)
        return entering.sign_up(event=event, player=self.player, display_name=name, arrived_at=self.arrived_at)


class EntryEndpoint(EventEndpoint[Event]):
    @Operation(
        {Tournament: "change_tournament_entrant", Contest: "change_contest_entrant"},
        body=EntryChangeInput,
        lane=Lane.SLOW,
    )
    def post(self, slug: str, username: str, body: Fields) -> EntrantView:
        """Renames an entrant for this event alone, or reseeds them before it starts. What is left out stays."""
        event = self.own(slug)
        return self.commit(lambda: entrant_view(rosters.change_entry(event=event, username=username, **body)))


class WithdrawEndpoint(EventEndpoint[Event]):
    @Operation({Tournament: "withdraw_from_tournament", Contest: "withdraw_from_contest"}, lane=Lane.SLOW)
    def post(self, slug: str, username: str) -> EntrantView:
        """For the entrant or an organizer. A match that is under way goes to the opponent.

        That is a forfeit, but a concession if the entrant has opened a board and withdraws themselves. Before the
        start, the entry is removed.
        """
        event = self.visible(slug) if username_key(username) == self.player.username_key else self.own(slug)
        leave = partial(withdraw, event=event, username=username, by=self.player)
        return self.commit_and_advance(event, lambda: entrant_view(leave()))
