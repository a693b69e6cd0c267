from django.contrib import admin, messages
from django.contrib.auth import admin as _registers_groups  # noqa: F401
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from hapwhite.core.admin import ReadOnlyAdmin
from hapwhite.core.spreadsheets import csv_response
from hapwhite.players.access import can_sign_in, organizer_of
from hapwhite.players.models import Player
from hapwhite.players.services.accounts import make_organizer
from tournaments.services.links import LINK_COLUMNS, Handout, closed_to, hand_out

admin.site.unregister(Group)

_PLAYING = (
    "No links were made, as these have a part in a match that you are playing: {names}. Choose the others alone, or "
    "wait until it is over."
)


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
        """It asks first if that would sign anyone out."""
        superuser = organizer_of(request)
        if closed := [str(player) for player in chosen.filter(closed_to(superuser))]:
            messages.error(request, _PLAYING.format(names=", ".join(closed)))
            return None
        players = [player for player in chosen if can_sign_in(player) and player != superuser]
        signed_in = list(Player.objects.filter(pk__in=[each.pk for each in players], tokens__isnull=False).distinct())
        if signed_in and "revoke_others" not in request.POST:
            context = {**self.admin_site.each_context(request), "title": "Sign them out?"}
            return render(
                request, "admin/players/sign_out.html", {**context, "players": players, "signed_in": signed_in}
            )
        handout = Handout(superuser, "", request, revoke_others="revoke_others" in request.POST)
        links = hand_out([(player, "") for player in players], handout, allowed=Player.objects.filter(deleted_at=None))
        return csv_response("sign-in-links.csv", LINK_COLUMNS, links)

    @admin.action(description="Let them organize events", permissions=["superuser"])
    def make_organizers(self, request: HttpRequest, chosen: QuerySet[Player]) -> None:
        for player in chosen:
            if player.has_usable_password():
                make_organizer(player=player)
                messages.success(request, f"{player} is an organizer.")
            else:
                messages.error(request, f"{player} must set a password first, to sign in here with.")
