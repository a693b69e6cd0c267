"""Making an event, its settings and its co-hosts."""

from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils import timezone

from hapwhite.core.refusals import Refusal
from hapwhite.core.zones import zone_choices
from puzzles.rules.dealer import Variant
from puzzles.rules.levels import Level
from puzzles.rules.outlines import Outline
from puzzles.rules.tilings import Tiling
from puzzles.services.board_sets import deal_boards
from tournaments.admin.cohosts import change_cohosts
from tournaments.admin.editing import edit_form, shown_in
from tournaments.admin.forms import ContestForm, EventForm, SeasonChoiceForm, TournamentForm
from tournaments.admin.pages import EventPage, Page, StartingPage, admin_url
from tournaments.models import Contest, Event, Tournament
from tournaments.services import contests, event_settings
from tournaments.services.event_lock import event_locked
from tournaments.services.seasons import with_season
from tournaments.services.slugs import free_slug

_FORMS: dict[type[Event], type[EventForm]] = {Tournament: TournamentForm, Contest: ContestForm}


def _form(page: Page, data: QueryDict | None, event: Event | None = None) -> SeasonChoiceForm:
    """Its times are in the zone that its page was first drawn in."""
    zone = str(shown_in(page.request).get("time_zone"))
    kind = SeasonChoiceForm if event and not event.is_ongoing else _FORMS[page.kind]
    form = kind(data, event, zone if zone in zone_choices() else timezone.get_current_timezone_name())
    form.offer_seasons(page.organizer, event.season_id if event else page.request.GET.get("season"))
    return form


class NewEventPage(StartingPage):
    def get(self, request: HttpRequest) -> HttpResponse:
        return self._show(_form(self, None))

    def post(self, request: HttpRequest) -> HttpResponse:
        form = _form(self, request.POST)
        if form.is_valid():
            try:
                event = self._create(with_season(form.settings(), by=self.organizer))
            except Refusal as refusal:
                form.refuse(refusal)
            else:
                messages.success(request, f"{event.name} is ready for its players.")
                return redirect(admin_url(event))
        return self._show(form)

    def _create(self, settings: dict[str, Any]) -> Event:
        settings["slug"] = settings["slug"] or free_slug(self.kind, settings["name"])
        if self.kind is Tournament:
            return event_settings.create_tournament(organizer=self.organizer, **settings)
        variant = Variant(
            Level(settings.pop("level")), Tiling(settings.pop("tiling")), Outline(settings.pop("outline"))
        )
        return contests.create_contest(organizer=self.organizer, deal=deal_boards(variant=variant), **settings)

    @property
    def _word(self) -> str:
        return self.kind.__name__.lower()

    def _show(self, form: SeasonChoiceForm) -> HttpResponse:
        return self.show("new", form=form, title=f"New {self._word}", button=f"Create the {self._word}")


class SettingsPage(EventPage[Event]):
    tab = "settings"

    def get(self, request: HttpRequest) -> HttpResponse:
        return self._show(self._form())

    def post(self, request: HttpRequest) -> HttpResponse:
        try:
            with event_locked(self.event):
                if (form := self._form()).is_valid():
                    self._change(with_season(form.settings(), by=self.organizer, event=self.event))
        except Refusal as refusal:
            form.refuse(refusal)
            self.event.refresh_from_db()
        return self._show(form) if form.errors else self.conclude("The settings are saved.")

    def _form(self) -> SeasonChoiceForm:
        return edit_form(self.request, partial(_form, self, event=self.event))

    def _change(self, settings: dict[str, Any]) -> None:
        if isinstance(self.event, Tournament):
            event_settings.change_tournament(tournament=self.event, **settings)
        elif isinstance(self.event, Contest):
            contests.change_contest(contest=self.event, by=self.organizer, **settings)

    def _show(self, form: SeasonChoiceForm) -> HttpResponse:
        return self.show("settings", form=form)


class CohostsPage(EventPage[Event]):
    tab = "settings"

    def post(self, request: HttpRequest) -> HttpResponse:
        if change_cohosts(request, self.event.committee):
            return redirect("admin:index")
        return redirect(admin_url(self.event, self.tab))
