from collections.abc import Callable

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBase

from hapwhite.core import lanes
from hapwhite.core.api.failures import refusal_response
from hapwhite.core.errors import UnknownHost
from hapwhite.core.refusals import BadInput, NotFound, Refusal

Responder = Callable[[HttpRequest], HttpResponseBase]


def screen_requests(respond: Responder) -> Responder:
    """Turn away what no view should meet. The front door's refusals pass here too, to get their CORS headers."""

    def screen(request: HttpRequest) -> HttpResponseBase:
        if refusal := _fault(request):
            return refusal_response(refusal)
        request.path = request.path_info = lanes.routed_path(request.path_info)
        return respond(request)

    return screen


def _fault(request: HttpRequest) -> Refusal | None:
    try:
        request.get_host()
    except DisallowedHost:
        return UnknownHost()
    if "\0" in request.path_info:
        return NotFound()
    if "%00" in request.META.get("QUERY_STRING", ""):
        return BadInput("The query holds a NUL character. Take it out.")
    refusal: Refusal | None = request.META.get(lanes.REFUSAL)
    return refusal
