from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse

from hapwhite.core.errors import Throttled
from hapwhite.core.presses import once
from hapwhite.core.rates import address_of
from hapwhite.core.zones import in_readers_zone
from hapwhite.players.models import Player
from hapwhite.players.services.signing_in import check_may_try, count_failure
from hapwhite.players.services.tokens import end_other_access


class OrganizerSite(admin.AdminSite):
    site_header = "Hapwhite for organizers"
    site_title = "Hapwhite"
    index_title = "Today"
    index_template = "admin/rulings/today.html"

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        return super().admin_view(once(in_readers_zone(view)), cacheable)

    def get_urls(self) -> list[Any]:
        """No model here has a page of its own to be sent to."""
        return [each for each in super().get_urls() if getattr(each, "name", None) != "view_on_site"]

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        """Failures here and at the API count against the same limits."""
        if request.method != "POST":
            return super().login(request, extra_context)
        who = request.POST.get("username", "").strip(), address_of(request)
        try:
            check_may_try(*who)
            response = super().login(request, extra_context)
            if response.status_code == 200:
                count_failure(*who)
        except Throttled as refusal:
            headers = {"Retry-After": str(refusal.wait)}
            return HttpResponse(refusal.detail, content_type="text/plain", status=refusal.status, headers=headers)
        return response

    def password_change(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        """A new password ends the account's tokens and sign-in links here too."""
        response = super().password_change(request, extra_context)
        if request.method == "POST" and response.status_code == 302 and isinstance(request.user, Player):
            end_other_access(player=request.user)
        return response
