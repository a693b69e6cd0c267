from django.contrib import admin, messages
from django.contrib.auth import admin as _registers_groups  # noqa: F401
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from hapwhite.core.admin import ReadOnlyAdmin
from hapwhite.core.links import public_link
from hapwhite.core.spreadsheets import csv_response
from hapwhite.players.access import can_sign_in, closed_to, organizer_of
from hapwhite.players.models import Player
from hapwhite.players.services.accounts import make_organizer
from hapwhite.players.services.links import make_links

admin.site.unregister(Group)


@admin.register(Player)
class PlayerAdmin(ReadOnlyAdmin[Player]):
    list_display = ("username", "display_name", "is_organizer", "is_bot", "is_guest", "created_at")
    readonly_fields = (*list_display, "is_superuser", "manager", "seen_at")
    fields = (*readonly_fields, "off_lists")
    list_filter = ("is_organizer", "is_bot", "is_guest", "off_lists")
    search_fields = ("username", "username_key", "display_name")
    ordering = ("username_key",)
    actions = ("download_sign_in_links", "make_organizers")  # type: ignore[assignment]

    def has_superuser_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    def has_change_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return request.user.is_superuser

    def save_model(self, request: HttpRequest, obj: Player, form: object, change: bool) -> None:
        obj.save(update_fields=["off_lists"])

    @admin.action(description="Download a private sign-in link for each", permissions=["superuser"])
    def download_sign_in_links(self, request: HttpRequest, chosen: QuerySet[Player]) -> HttpResponse | None:
        holder = organizer_of(request)
        if closed := [str(player) for player in chosen.filter(closed_to(holder))]:
            messages.error(
                request,
                f"No links were made. You are playing a match, and a link for {', '.join(closed)} would show you your "
                "opponent's boards. Choose the others alone, or ask another superuser.",
            )
            return None
        players = [player for player in chosen if can_sign_in(player)]
        rows = [
            {"username": player.username, "display_name": player.shown_name, "link": public_link(path, request)}
            for player, path in zip(players, make_links(players=players, holder=holder), strict=True)
        ]
        return csv_response("sign-in-links.csv", ["username", "display_name", "link"], rows)

    @admin.action(description="Let them organize events", permissions=["superuser"])
    def make_organizers(self, request: HttpRequest, chosen: QuerySet[Player]) -> None:
        for player in chosen:
            if player.has_usable_password():
                make_organizer(player=player)
                messages.success(request, f"{player} is an organizer.")
            else:
                messages.error(request, f"{player} must set a password first, to sign in here with.")
