"""Tells callers apart before Django has checked who they are. A made-up token earns a turn that is soon over."""

from collections.abc import Callable
from typing import NamedTuple

from django.conf import settings
from django.http.cookie import parse_cookie

from hapwhite.core.paths import API_PREFIX
from hapwhite.core.rates import subscriber_at
from hapwhite.server.messages import Scope

# A key of the ASGI scope, for a function that says whether the connection has closed.
HAS_LEFT = "hapwhite.has_left"
HasLeft = Callable[[], bool]


class Caller(NamedTuple):
    address: str
    credential: str


def caller_of(scope: Scope) -> Caller:
    if scope["path"].startswith(API_PREFIX):
        credential = _header(scope, b"authorization").partition(" ")[2].strip()
    else:
        credential = parse_cookie(_header(scope, b"cookie")).get(settings.SESSION_COOKIE_NAME, "")
    return Caller(subscriber_at(scope["client"][0] if scope.get("client") else ""), credential)


def _header(scope: Scope, wanted: bytes) -> str:
    return next((value.decode("latin-1") for name, value in scope["headers"] if name == wanted), "")
