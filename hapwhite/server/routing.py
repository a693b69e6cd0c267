"""Finds a request's lane and size limit before any of its body is read."""

from functools import lru_cache
from typing import NamedTuple

from django.urls import Resolver404, resolve

from hapwhite.core.api.operations import operation_of
from hapwhite.core.body_limits import JSON_BODY_BYTES, UPLOAD_BYTES
from hapwhite.core.lanes import Lane
from hapwhite.core.paths import API_PREFIX, routed_path


class Route(NamedTuple):
    lane: Lane
    max_body: int
    # A change to a game or an event. It counts from its arrival, so it is never dropped, and deadlines wait for it.
    counts_from_arrival: bool = False


_PAGE = Route(Lane.READS, JSON_BODY_BYTES)


@lru_cache(maxsize=256)
def route_of(method: str, path: str, query: bytes) -> Route:
    is_change = method in ("POST", "DELETE")
    if path.startswith("/admin/"):
        return Route(Lane.SLOW, UPLOAD_BYTES, is_change and path != "/admin/login/")
    if not path.startswith(API_PREFIX):
        return _PAGE
    try:
        found = resolve(routed_path(path))
    except Resolver404:
        return _PAGE
    operation = operation_of(getattr(found.func, "view_class", None), method)
    if operation is None:
        # A browser's preflight comes just before a move, on the same clock.
        return Route(Lane.ON_THE_CLOCK, JSON_BODY_BYTES) if method == "OPTIONS" else _PAGE
    if not is_change:
        return Route(Lane.HEAVY if b"format=csv" in query else operation.lane or Lane.READS, operation.max_body)
    lane, names_its_subject = operation.lane or Lane.MOVES, bool(found.kwargs)
    return Route(lane, operation.max_body, lane is Lane.MOVES or (lane is Lane.SLOW and names_its_subject))
