"""Who is entered, their sign-in links, and withdrawals."""

from functools import partial

from django import forms
from django.contrib import messages
from django.db.models import Exists, OuterRef, Q
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect

from hapwhite.core.spreadsheets import csv_response
from hapwhite.players.errors import AlreadySignedIn
from hapwhite.players.models import Token
from hapwhite.players.rules.names import DISPLAY_NAME_LENGTH
from tournaments.admin.editing import edit_form
from tournaments.admin.forms import PlainForm
from tournaments.admin.pages import EventPage, admin_url
from tournaments.admin.ways_in import with_reasons
from tournaments.loading import read_entries
from tournaments.models import Entrant, Event
from tournaments.presenters.events import ENTRANT_COLUMNS, entry_view
from tournaments.rules.choices import LARGEST_SEEDING, Phase
from tournaments.rules.rosters.rows import Row
from tournaments.services import entering, links, rosters
from tournaments.services.event_lock import event_locked
from tournaments.services.withdrawing import find_entrant, withdraw


class EntrantsPage(EventPage[Event]):
    tab = "entrants"

    def get(self, request: HttpRequest) -> HttpResponse:
        if self.wants_csv:
            rows = map(entry_view, read_entries(self.event).values())
            return csv_response(f"{self.event.slug}-entrants.csv", ENTRANT_COLUMNS, rows)
        entrants = (
            self.event.entrants.select_related("player")
            .annotate(signed_in=Exists(Token.objects.filter(player=OuterRef("player"))))
            .annotate(in_care=Exists(links.in_care_of(self.organizer).filter(pk=OuterRef("player"))))
            .order_by(*Entrant.SEED_ORDER)
        )
        if sought := request.GET.get("q", "").strip():
            entrants = entrants.filter(
                Q(player__username__icontains=sought)
                | Q(player__display_name__icontains=sought)
                | Q(display_name__icontains=sought)
            )
        return self.show("entrants", page=self.page_of(entrants), sought=sought)


class EntryForm(PlainForm):
    display_name = forms.CharField(label="Name in this event", required=False, max_length=DISPLAY_NAME_LENGTH)
    seeding = forms.IntegerField(
        required=False,
        min_value=1,
        max_value=LARGEST_SEEDING,
        help_text="1 is the strongest. Anyone with a seeding comes before those without. It is fixed at the start.",
    )


class EditPage(EventPage[Event]):
    tab = "entrants"

    def get(self, request: HttpRequest, username: str) -> HttpResponse:
        entrant = find_entrant(self.event, username)
        return self.show("entrant", form=self._form(entrant), entrant=entrant)

    def post(self, request: HttpRequest, username: str) -> HttpResponse:
        with event_locked(self.event):
            entrant = find_entrant(self.event, username)
            if (form := self._form(entrant)).is_valid():
                rosters.change_entry(event=self.event, username=username, **form.cleaned_data)
        return self.show("entrant", form=form, entrant=entrant) if form.errors else self.conclude("Saved.")

    def _form(self, entrant: Entrant) -> EntryForm:
        def build(data: QueryDict | None) -> EntryForm:
            form = EntryForm(data, initial=vars(entrant))
            form.fields["seeding"].disabled = not rosters.may_reseed(self.event)
            return form

        return edit_form(self.request, build)


class WithdrawPage(EventPage[Event]):
    tab = "entrants"

    def get(self, request: HttpRequest, username: str) -> HttpResponse:
        entrant = find_entrant(self.event, username)
        if self.event.phase == Phase.REGISTERING:
            consequence = "Their name is struck from the list. You can add them again."
        elif self.event.kind == "contest":
            consequence = "They go to the foot of the standings, and cannot begin an attempt."
        else:
            consequence = "They lose any match that they are playing, and are not paired again. Their results stay."
        return self.ask(f"Withdraw {entrant}?", consequence, "Withdraw")

    def post(self, request: HttpRequest, username: str) -> HttpResponse:
        leave = partial(withdraw, event=self.event, username=username, by=self.organizer)
        return self.carry_out(leave, f"{find_entrant(self.event, username)} is withdrawn.")


class BringBackPage(EventPage[Event]):
    tab = "entrants"

    def post(self, request: HttpRequest, username: str) -> HttpResponse:
        entrant = find_entrant(self.event, username)
        row = Row(1, entrant.player.username, "", None, made_up=False)
        return self.carry_out(
            partial(entering.enter, event=self.event, row=row, organizer=self.organizer), f"{entrant} is back in."
        )


class LinkPage(EventPage[Event]):
    tab = "entrants"

    def post(self, request: HttpRequest, username: str) -> HttpResponse:
        entrant = find_entrant(self.event, username)
        try:
            made = links.replace_link(
                entrant=entrant, organizer=self.organizer, request=request, sign_out="revoke_others" in request.POST
            )
        except AlreadySignedIn:
            messages.warning(request, f"{entrant} has signed in, so no link was made.")
            return redirect(admin_url(self.event, "locked_out", entrant.player))
        return self.show("links", links=[made], revoked=True)


class LinksPage(EventPage[Event]):
    tab = "entrants"

    def post(self, request: HttpRequest) -> HttpResponse:
        made = links.links_for_all(event=self.event, organizer=self.organizer, request=request)
        if self.wants_csv:
            return csv_response(f"{self.event.slug}-links.csv", links.LINK_COLUMNS, made)
        return self.show("links", links=with_reasons(made, self.organizer), everyone=True)
