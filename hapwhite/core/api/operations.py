"""One declaration for each route, from which come its checks, its lane and its part of the OpenAPI document."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from django.http import HttpResponseBase
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from hapwhite.core.api.inputs import Input
from hapwhite.core.body_limits import JSON_BODY_BYTES
from hapwhite.core.lanes import Lane
from hapwhite.core.rates import Rate
from hapwhite.core.refusals import BadInput

P = ParamSpec("P")
V = TypeVar("V", bound=APIView)

Fields = dict[str, Any]


@dataclass(frozen=True)
class Operation:
    """Decorates a `get`, `post` or `delete` of an endpoint.

    The handler takes the path's parts, and `body` and `query` if they are declared here, already checked. It returns
    its answer, and the TypedDict in its return annotation is that answer's published shape.
    """

    # For an endpoint that is mounted once for each `kind` of thing, a name for each.
    name: str | Mapping[type, str]
    body: type[Input] | None = None
    query: type[Input] | None = None
    status: int = 200
    # Open to callers with no token.
    public: bool = False
    # Unset, a GET is a read and anything else a move, both for its lane and for its rate.
    lane: Lane | None = None
    rate: Rate | None = None
    # Count against the rate only what is refused or changes nothing, so that no limit can cost a player a move.
    spares_progress: bool = False
    # An answer with a token or a sign-in link is never stored, so it ignores the Idempotency-Key.
    gives_secret: bool = False
    # Over the usual limit, a body is read only once the endpoint's `admit_large_body` has let its caller through.
    max_body: int = JSON_BODY_BYTES
    # What the route can answer with besides JSON, as an `HttpResponse`: "text/csv", "image/png".
    media_types: tuple[str, ...] = ()

    def __call__(self, handler: Callable[Concatenate[V, P], object]) -> Callable[..., HttpResponseBase]:
        @wraps(handler)
        def handle(view: V, request: Request, **parts: Any) -> HttpResponseBase:
            call: Callable[..., object] = handler
            answer = call(view, **parts, **self._inputs(request))
            return answer if isinstance(answer, HttpResponseBase) else Response(answer, self.status)

        handle.operation = self  # type: ignore[attr-defined]
        return handle

    def name_at(self, view: Any) -> str:
        return self.name if isinstance(self.name, str) else self.name[view.kind]

    def _inputs(self, request: Request) -> dict[str, Fields]:
        inputs = {}
        if self.query:
            known = _checker(self.query).fields
            given = {name: value for name, value in request.query_params.items() if value or name not in known}
            inputs["query"] = _checked(self.query, given)
        elif request.META.get("QUERY_STRING"):
            _checked(Input, request.query_params.dict())
        if self.body:
            inputs["body"] = _checked(self.body, request.data)
        elif request.method == "POST" and request.data != {}:
            _checked(Input, request.data)
        return inputs


def _checked(shape: type[Input], data: object) -> Fields:
    if not isinstance(data, dict):
        raise BadInput("The body must be a JSON object.")
    fields: Fields = _checker(shape).run_validation(data)
    return fields


@cache
def _checker(shape: type[Input]) -> Input:
    """One instance serves every request, as making one copies all its fields. So an `Input` keeps no state."""
    return shape()


def operation_of(view: object, method: str) -> Operation | None:
    name = "get" if method == "HEAD" else method.lower()
    return getattr(getattr(view, name, None), "operation", None)
