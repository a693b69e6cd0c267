"""Sign-in links, for the entrants of either kind of event."""

from django.http import HttpResponse

from hapwhite.core.api.downloads import FormatQuery
from hapwhite.core.api.inputs import Flag, Input
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.api.pages import Page
from hapwhite.core.lanes import Lane
from hapwhite.core.spreadsheets import csv_response
from tournaments.api.endpoints import EventEndpoint
from tournaments.models import Contest, Event, Tournament
from tournaments.presenters.shapes import PlayerLink
from tournaments.services import links
from tournaments.services.links import LINK_COLUMNS
from tournaments.services.withdrawing import find_entrant


class LinkInput(Input):
    revoke_others = Flag(
        default=False,
        help_text="Needed for an account that is signed in. It ends the earlier links, signs everyone out, and removes "
        "the password, e-mail address, push devices and webhooks.",
    )


class LinkEndpoint(EventEndpoint[Event]):
    @Operation(
        {Tournament: "make_tournament_link", Contest: "make_contest_link"},
        body=LinkInput,
        gives_secret=True,
        lane=Lane.SLOW,
    )
    def post(self, slug: str, username: str, body: Fields) -> PlayerLink:
        """A private sign-in link, for an account that your roster made and whose owner has set no password.

        It works once, within 30 days. A superuser gets one for any entrant. Nobody gets one for their own opponent.
        """
        entrant = find_entrant(self.own(slug), username)
        return links.link_for(entrant=entrant, organizer=self.player, request=self.request, **body)


class LinksEndpoint(EventEndpoint[Event]):
    @Operation(
        {Tournament: "make_tournament_links", Contest: "make_contest_links"},
        query=FormatQuery,
        gives_secret=True,
        lane=Lane.SLOW,
        media_types=("text/csv",),
    )
    def post(self, slug: str, query: Fields) -> Page[PlayerLink] | HttpResponse:
        """Every entrant, with a new link where you may have one and nobody is signed in, or else null.

        Links made before go on working until one of an account's is used.
        """
        made = links.links_for_all(event=self.own(slug), organizer=self.player, request=self.request)
        if query["format"] == "csv":
            return csv_response(f"{slug}-links.csv", LINK_COLUMNS, made)
        return {"results": made, "next": None}
