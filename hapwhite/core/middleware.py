from collections.abc import Callable
from http import HTTPStatus

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from hapwhite.core.api.failures import refusal_response
from hapwhite.core.body_limits import LARGE_BODY_WAITS
from hapwhite.core.errors import UnknownHost
from hapwhite.core.paths import API_PREFIX, routed_path
from hapwhite.core.refusals import BadInput, NotFound, Refusal

# The key of the WSGI environ under which the front door passes a refusal of its own, for Django to word.
REFUSAL = "hapwhite.refusal"

Responder = Callable[[HttpRequest], HttpResponseBase]


def screen_requests(respond: Responder) -> Responder:
    """Turn away what no view should meet. The front door's refusals pass here too, to get their CORS headers."""

    def screen(request: HttpRequest) -> HttpResponseBase:
        if refusal := _fault(request):
            return refusal_response(refusal)
        request.path = request.path_info = routed_path(request.path_info)
        return respond(request)

    screen.process_view = _admit_admins_upload  # type: ignore[attr-defined]
    return screen


def _admit_admins_upload(request: HttpRequest, *_: object) -> HttpResponseBase | None:
    """Ahead of the CSRF check, which would parse anyone's form. An API endpoint admits a large body itself."""
    if LARGE_BODY_WAITS not in request.META or request.path.startswith(API_PREFIX):
        return None
    if request.user.is_active and request.user.is_staff:
        return HttpResponse(status=HTTPStatus.CONTINUE)
    return redirect_to_login(request.get_full_path())


def _fault(request: HttpRequest) -> Refusal | None:
    try:
        request.get_host()
    except DisallowedHost:
        return UnknownHost()
    if "\0" in request.path_info:
        return NotFound()
    if "%00" in request.META.get("QUERY_STRING", ""):
        return BadInput("The query holds a NUL character. Take it out.")
    refusal: Refusal | None = request.META.get(REFUSAL)
    return refusal
