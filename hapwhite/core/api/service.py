"""Routes about the service itself."""

from functools import cache
from typing import Any, Literal, TypedDict

from drf_spectacular.generators import SchemaGenerator

from hapwhite.core import health
from hapwhite.core.api.endpoints import BaseEndpoint
from hapwhite.core.api.inputs import Choice, Input
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.lanes import Lane


class Health(TypedDict):
    status: Literal["ok"]


class SchemaQuery(Input):
    format = Choice(["json"], required=False)


class ServiceEndpoint(BaseEndpoint):
    tag = "Service"
    authentication_classes = ()


class HealthEndpoint(ServiceEndpoint):
    @Operation("check_health", public=True, spares_progress=True)
    def get(self) -> Health:
        """200 when the database answers and takes writes, and 503 when it does not, as with a full disk.

        It is also 503 once nothing could be written for 10 seconds. The server recovers without a restart.
        """
        health.database.check()
        return {"status": "ok"}


class SchemaEndpoint(ServiceEndpoint):
    @Operation("get_schema", query=SchemaQuery, public=True, lane=Lane.HEAVY)
    def get(self, query: Fields) -> dict[str, Any]:
        """This OpenAPI document."""
        return _document()


@cache
def _document() -> dict[str, Any]:
    document: dict[str, Any] = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return document
