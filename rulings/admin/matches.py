"""The list of matches, a match's page, and the pages on which an organizer rules on it."""

from typing import Any
from uuid import UUID

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Prefetch, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path, reverse

from hapwhite.core.admin import ReadOnlyAdmin
from hapwhite.core.database import snapshot
from hapwhite.core.refusals import Refusal
from hapwhite.players.access import is_organizer_of, organizer_of
from matches.errors import NoRecord
from matches.loading import read_match
from matches.models import Match, Seat
from matches.models.loaded_match import LoadedMatch
from matches.presenters.records.writing import record_of
from rulings.access import Role, role_in
from rulings.admin.forms import FORMS, RulingForm, forms_on_offer
from rulings.presenters.effects import effects_of
from rulings.presenters.match_facts import board_rows, changes, state_of, summary_by_names
from rulings.presenters.rulings import fullest_view, review_view, reviews_of, ruling_view, rulings_for
from rulings.presenters.wording import name_of
from rulings.services.consequences import RESULT_KINDS
from rulings.services.ruling import rule
from tournaments.models import Event


@admin.register(Match)
class MatchAdmin(ReadOnlyAdmin[Match]):
    list_display = ("players", "phase", "winner", "deadline", "created_at")
    list_filter = ("phase", "rated")
    search_fields = ("=id", "seats__player__username", "seats__player__display_name")
    ordering = ("-id",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        organizer, matches = organizer_of(request), Match.objects.all()
        if not organizer.is_superuser:
            theirs = Q(committee__in=organizer.committees.all()) | Q(pk__in=organizer.seats.values("match"))
            matches = matches.filter(theirs | Q(committee=None, public=True))
        return matches.prefetch_related(Prefetch("seats", Seat.objects.select_related("player").order_by("position")))

    def players(self, match: Match) -> str:
        return " v ".join(seat.shown_name for seat in match.seats.all())

    def winner(self, match: Match) -> str | None:
        seats = match.seats.all()
        return next((seat.shown_name for seat in seats if seat.position == match.winner_position), None)

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("<object_id>/rule/<kind>/", guarded(self.ruling_view), name="matches_match_rule"),
            path("<object_id>/record/", guarded(self.record_view), name="matches_match_record"),
            *super().get_urls(),
        ]

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        with snapshot():
            loaded, role = self._open(request, object_id)
            reviews = [review_view(loaded, review, role) for review in reviews_of(loaded)]
            rulings = [ruling_view(loaded, ruling, role) for ruling in rulings_for(loaded, role)]
        view = fullest_view(loaded, role)
        page = {
            "view": view,
            "event": Event.objects.filter(committee__matches=loaded.match).first(),
            "organizes_it": is_organizer_of(role.player, loaded.match.committee_id),
            "state": state_of(view),
            "boards": board_rows(view),
            "reviews": reviews,
            "rulings": [each | {"summary": summary_by_names(each, view)} for each in rulings],
            "offers": forms_on_offer(loaded, role, under_review=any(review["open"] for review in reviews)),
        }
        return render(request, "admin/rulings/match.html", self._context(request, loaded, role) | page)

    def record_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        with snapshot():
            loaded, _ = self._open(request, object_id)
            try:
                record = record_of(loaded)
            except NoRecord:
                raise Http404 from None
        return JsonResponse(record, headers={"Content-Disposition": f'attachment; filename="{loaded.match.id}.json"'})

    def ruling_view(self, request: HttpRequest, object_id: str, kind: str) -> HttpResponse:
        loaded, role = self._open(request, object_id)
        if kind not in FORMS:
            raise Http404
        if not role.may_rule:
            raise PermissionDenied
        form = FORMS[kind](loaded, request.POST if request.method == "POST" else None, initial=request.GET.dict())
        page: dict[str, Any] = {"form": form, "title": form.title}
        if "change" not in request.POST and form.is_valid():
            try:
                if "confirm" in request.POST:
                    return self._confirm(request, loaded, form)
                preview = rule(
                    match_id=loaded.match.id, organizer=organizer_of(request), decision=form.decision(), dry_run=True
                )
                page |= {
                    "preview": preview,
                    "summary": summary_by_names(preview["ruling"], preview["after"]),
                    "effects": effects_of(preview),
                    "standings_follow": kind in RESULT_KINDS
                    and Event.objects.filter(committee__matches=loaded.match).exists(),
                    "stamp": preview["stamp"],
                    "changes": changes(preview["before"], preview["after"]),
                }
            except Refusal as refusal:
                form.add_error(None, refusal.detail)
        return render(request, "admin/rulings/ruling.html", self._context(request, loaded, role) | page)

    def _confirm(self, request: HttpRequest, loaded: LoadedMatch, form: RulingForm) -> HttpResponse:
        previewed = request.POST.get("stamp", "")
        made = rule(
            match_id=loaded.match.id, organizer=organizer_of(request), decision=form.decision(), stamp=previewed
        )
        messages.success(request, summary_by_names(made["ruling"], made["after"]))
        for sentence in made["not_undone"]:
            messages.warning(request, f"Not undone: {sentence}")
        return redirect("admin:matches_match_change", loaded.match.id)

    def _open(self, request: HttpRequest, object_id: str) -> tuple[LoadedMatch, Role]:
        try:
            match_id = UUID(object_id)
        except ValueError:
            raise Http404 from None
        if not self.get_queryset(request).filter(pk=match_id).exists():
            raise Http404
        loaded = read_match(match_id)
        return loaded, role_in(loaded, organizer_of(request))

    def _context(self, request: HttpRequest, loaded: LoadedMatch, role: Role) -> dict[str, Any]:
        name = name_of(loaded)
        return self.admin_site.each_context(request) | {
            "title": name,
            "match_name": name,
            "match_url": reverse("admin:matches_match_change", args=[loaded.match.id]),
            "role": role,
        }
