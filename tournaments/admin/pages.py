"""What the organizers' pages share."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from django.contrib import admin, messages
from django.core import paginator
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views import View

from hapwhite.core.links import public_link
from hapwhite.core.refusals import NotFound, Refusal
from hapwhite.players.access import organizer_of
from hapwhite.players.models import Player
from tournaments.models import Event, Tournament
from tournaments.services.advancing import advance

E = TypeVar("E", bound=Event)
T = TypeVar("T")

ROWS_ON_PAGE = 100


def admin_url(event: Event, page: str = "change", *parts: object) -> str:
    return reverse(f"admin:tournaments_{event.kind}_{page}", args=[event.pk, *parts])


class Page(View):
    kind: type[Event] = Event

    @property
    def organizer(self) -> Player:
        return organizer_of(self.request)

    @property
    def wants_csv(self) -> bool:
        return "csv" in (self.request.GET.get("format"), self.request.POST.get("format"))

    def show(self, template: str, **context: object) -> HttpResponse:
        return render(self.request, f"admin/events/{template}.html", admin.site.each_context(self.request) | context)

    def page_of(self, rows: Sequence[T] | QuerySet[Any, T]) -> paginator.Page[T]:
        return paginator.Paginator(rows, ROWS_ON_PAGE).get_page(self.request.GET.get("page"))


class StartingPage(Page):
    """For something new, which a co-host cannot start."""

    def dispatch(self, request: HttpRequest, *args: Any, **parts: Any) -> HttpResponseBase:
        if not self.organizer.starts_events:
            raise PermissionDenied("As a co-host you help to run the events that you were added to, and start none.")
        return super().dispatch(request, *args, **parts)


class EventPage(Page, Generic[E]):
    """Another organizer's event answers as a missing one does."""

    event: E
    # The tab that is lit.
    tab = "change"

    def dispatch(self, request: HttpRequest, *args: Any, object_id: int, **parts: Any) -> HttpResponseBase:
        own: Any = self.kind.objects.run_by(self.organizer)
        # Django copes with an id too large for the database only on a plain key, and this one points at `Event`.
        self.event = get_object_or_404(own, id=object_id)
        try:
            return super().dispatch(request, **parts)
        except NotFound:
            raise Http404 from None
        except Refusal as refusal:
            messages.error(request, refusal.detail)
            return redirect(admin_url(self.event, self.tab))

    def show(self, template: str, **context: object) -> HttpResponse:
        event = self.event
        about = {"event": event, "title": event.name, "public_page": public_link(event.page_path, self.request)}
        return super().show(template, **about | {"tab": self.tab} | context)

    def carry_out(self, change: Callable[[], object], done: str) -> HttpResponse:
        change()
        return self.conclude(done)

    def conclude(self, done: str) -> HttpResponse:
        """Once a change is committed."""
        if isinstance(self.event, Tournament):
            advance(tournament_id=self.event.pk)
        messages.success(self.request, done)
        return redirect(admin_url(self.event, self.tab))

    def ask(self, question: str, consequence: str, button: str) -> HttpResponse:
        return self.show("confirm", question=question, consequence=consequence, button=button)
