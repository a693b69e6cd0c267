"""Finds a request's lane and size limit before any of its body is read."""

from typing import NamedTuple

from django.urls import Resolver404, resolve

from hapwhite.core.api.operations import operation_of
from hapwhite.core.body_limits import JSON_BODY_BYTES, UPLOAD_BYTES
from hapwhite.core.lanes import Lane
from hapwhite.core.paths import API_PREFIX, routed_path


class Route(NamedTuple):
    lane: Lane
    max_body: int


_PAGE = Route(Lane.READS, JSON_BODY_BYTES)
_ADMIN = Route(Lane.SLOW, UPLOAD_BYTES)


def route_of(method: str, path: str, query: bytes) -> Route:
    if not path.startswith(API_PREFIX):
        return _ADMIN if path.startswith("/admin/") else _PAGE
    try:
        view = getattr(resolve(routed_path(path)).func, "view_class", None)
    except Resolver404:
        return _PAGE
    operation = operation_of(view, method)
    if operation is None:
        # A browser's preflight comes just before a move, on the same clock.
        return Route(Lane.ON_THE_CLOCK, JSON_BODY_BYTES) if method == "OPTIONS" else _PAGE
    if b"format=csv" in query:
        return Route(Lane.SLOW, operation.max_body)
    return Route(operation.lane or (Lane.READS if method in ("GET", "HEAD") else Lane.MOVES), operation.max_body)
