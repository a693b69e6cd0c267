from django.contrib import admin, messages
from django.db.models import Case, QuerySet, When
from django.http import HttpRequest

from hapwhite.core.admin import ReadOnlyAdmin
from hapwhite.players.models import Player
from matches.models import Rating
from matches.presenters.ratings import BEST_FIRST, is_unlisted


@admin.register(Rating)
class RatingAdmin(ReadOnlyAdmin[Rating]):
    list_display = ("player", "rating", "wins", "losses", "relay", "on_the_leaderboard")
    list_display_links = None
    list_select_related = ("player__manager",)
    search_fields = ("player__username", "player__display_name", "player__manager__username")
    ordering = BEST_FIRST
    actions = ("take_off", "take_relays_off", "put_back", "put_relays_back")  # type: ignore[assignment]

    def has_view_permission(self, request: HttpRequest, obj: Rating | None = None) -> bool:
        return request.user.is_superuser

    def get_queryset(self, request: HttpRequest) -> QuerySet[Rating]:
        return super().get_queryset(request).annotate(unlisted=Case(When(is_unlisted(), then=True), default=False))

    def relay(self, rating: Rating) -> Player | None:
        return rating.player.manager

    @admin.display(boolean=True)
    def on_the_leaderboard(self, rating: Rating) -> bool:
        return not rating.unlisted  # type: ignore[attr-defined]

    @admin.action(description="Take them off every list", permissions=["view"])
    def take_off(self, request: HttpRequest, chosen: QuerySet[Rating]) -> None:
        _players(chosen).update(off_lists=True)
        messages.success(request, "They are off every list.")

    @admin.action(description="Take all the players of their relays off", permissions=["view"])
    def take_relays_off(self, request: HttpRequest, chosen: QuerySet[Rating]) -> None:
        _relays(chosen).update(off_lists=True)
        _tell_of_relays(request, chosen, "Off every list, with all their present and future players")

    @admin.action(description="Put them back", permissions=["view"])
    def put_back(self, request: HttpRequest, chosen: QuerySet[Rating]) -> None:
        _players(chosen).update(off_lists=False)
        messages.success(request, "They are back on the lists, but for any whose relay is off them.")

    @admin.action(description="Put their relays back", permissions=["view"])
    def put_relays_back(self, request: HttpRequest, chosen: QuerySet[Rating]) -> None:
        _relays(chosen).update(off_lists=False)
        _tell_of_relays(request, chosen, "Back on the lists, but for players who were taken off one by one")


def _players(chosen: QuerySet[Rating]) -> QuerySet[Player]:
    return Player.objects.filter(pk__in=chosen.values("player"))


def _relays(chosen: QuerySet[Rating]) -> QuerySet[Player]:
    return Player.objects.filter(pk__in=chosen.values("player__manager"))


def _tell_of_relays(request: HttpRequest, chosen: QuerySet[Rating], what: str) -> None:
    if names := ", ".join(map(str, _relays(chosen))):
        messages.success(request, f"{what}: {names}.")
    else:
        messages.warning(request, "None of them plays through a relay, so nothing has changed.")
