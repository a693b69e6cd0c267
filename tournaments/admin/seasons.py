"""The list of seasons, and each one's page."""

from functools import partial
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path

from hapwhite.core.admin import ReadOnlyAdmin
from hapwhite.core.refusals import Refusal
from hapwhite.core.spreadsheets import csv_response
from hapwhite.players.access import organizer_of
from hapwhite.players.models import Player
from tournaments.admin.cohosts import change_cohosts
from tournaments.admin.editing import edit_form
from tournaments.admin.pages import Page, StartingPage
from tournaments.admin.season_forms import NewSeasonForm, SeasonForm
from tournaments.models import Event, Season
from tournaments.presenters.seasons import events_of, sheet_of, standings_of
from tournaments.rules.choices import Phase
from tournaments.services import seasons


def _run_by(organizer: Player) -> QuerySet[Season]:
    return Season.objects.filter(**{} if organizer.is_superuser else {"committee__organizers": organizer})


class NewSeasonPage(StartingPage):
    def get(self, request: HttpRequest) -> HttpResponse:
        return self._show(NewSeasonForm())

    def post(self, request: HttpRequest) -> HttpResponse:
        form = NewSeasonForm(request.POST)
        if form.is_valid():
            try:
                season = seasons.create_season(organizer=self.organizer, **form.cleaned_data)
            except Refusal as refusal:
                form.refuse(refusal)
            else:
                messages.success(request, f"{season} is ready for its events.")
                return redirect("admin:tournaments_season_change", season.pk)
        return self._show(form)

    def _show(self, form: SeasonForm) -> HttpResponse:
        return self.show("new", form=form, title="New season", button="Create the season")


class OneSeason(Page):
    """Another organizer's season answers as a missing one does."""

    season: Season

    def dispatch(self, request: HttpRequest, *args: Any, object_id: int, **parts: Any) -> HttpResponseBase:
        self.season = get_object_or_404(_run_by(self.organizer), pk=object_id)
        return super().dispatch(request)

    def back(self) -> HttpResponse:
        return redirect("admin:tournaments_season_change", self.season.pk)


class SeasonPage(OneSeason):
    def get(self, request: HttpRequest) -> HttpResponse:
        if self.wants_csv:
            return csv_response(f"{self.season.slug}-standings.csv", *sheet_of(self.season, self.organizer))
        return self._show(self._form())

    def post(self, request: HttpRequest) -> HttpResponse:
        with transaction.atomic():
            self.season = Season.objects.select_for_update(no_key=True).get(pk=self.season.pk)
            if (form := self._form()).is_valid():
                try:
                    seasons.change_season(season=self.season, **{it: form.cleaned_data[it] for it in form.base_fields})
                except Refusal as refusal:
                    form.refuse(refusal)
        if form.errors:
            return self._show(form)
        messages.success(request, "The settings are saved.")
        return self.back()

    def _form(self) -> SeasonForm:
        return edit_form(self.request, partial(SeasonForm, initial=vars(self.season)))

    def _show(self, form: SeasonForm) -> HttpResponse:
        own, events = Event.objects.run_by(self.organizer), list(events_of(self.season, self.organizer))
        counted = [each for each in events if each.phase == Phase.FINISHED]
        page = self.page_of(standings_of(self.season, self.organizer))
        results = [{(each["kind"], each["slug"]): each for each in row["events"]} for row in page]
        return self.show(
            "season",
            title=self.season.name,
            season=self.season,
            form=form,
            page=page,
            rows=[(row, [of.get((it.kind, it.slug)) for it in counted]) for row, of in zip(page, results, strict=True)],
            counted=counted,
            events=events,
            own=set(own.filter(season=self.season)),
            others=own.filter(season=None).exclude(phase=Phase.CANCELLED).order_by("-pk")[:100],
        )


class SeasonEventsPage(OneSeason):
    def post(self, request: HttpRequest) -> HttpResponse:
        own, leaving = Event.objects.run_by(self.organizer), "remove" in request.POST
        choice = forms.ModelChoiceField(own.filter(season=self.season) if leaving else own)
        try:
            event = choice.clean(request.POST.get("remove" if leaving else "add"))
        except forms.ValidationError:
            raise Http404 from None
        seasons.move_event(event=event, season=None if leaving else self.season)
        messages.success(request, f"{event} has left the season." if leaving else f"{event} is in the season.")
        return self.back()


class SeasonCohostsPage(OneSeason):
    def post(self, request: HttpRequest) -> HttpResponse:
        return redirect("admin:index") if change_cohosts(request, self.season.committee) else self.back()


@admin.register(Season)
class SeasonAdmin(ReadOnlyAdmin[Season]):
    list_display = ("name", "slug")
    ordering = ("-id",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Season]:
        return _run_by(organizer_of(request))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return organizer_of(request).starts_events

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "Your seasons"})

    def get_urls(self) -> list[URLPattern]:
        views = {
            "": ("changelist", self.changelist_view),
            "add/": ("add", NewSeasonPage.as_view()),
            "<int:object_id>/change/": ("change", SeasonPage.as_view()),
            "<int:object_id>/events/": ("events", SeasonEventsPage.as_view()),
            "<int:object_id>/co-hosts/": ("cohosts", SeasonCohostsPage.as_view()),
        }
        guarded = self.admin_site.admin_view
        return [path(route, guarded(view), name=f"tournaments_season_{name}") for route, (name, view) in views.items()]
