"""The admin shows every time in its reader's zone."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any
from urllib.parse import unquote
from zoneinfo import available_timezones

from django.http import HttpRequest, HttpResponse
from django.template.response import SimpleTemplateResponse
from django.utils import timezone

# `zone.js` sets it to the browser's zone.
ZONE_COOKIE = "time_zone"


@cache
def zone_choices() -> dict[str, str]:
    return {name: name.replace("_", " ") for name in sorted(available_timezones() - {"Factory", "localtime"})}


def in_readers_zone(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def zoned(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        name = unquote(request.COOKIES.get(ZONE_COOKIE, ""))
        with timezone.override(name if name in zone_choices() else "UTC"):
            response = view(request, *args, **kwargs)
            # Django's own pages would be drawn only after the zone is put back.
            return response.render() if isinstance(response, SimpleTemplateResponse) else response

    return zoned
