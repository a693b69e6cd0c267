"""Describes each route from its `Operation`."""

import inspect
from collections.abc import Callable, Mapping
from functools import reduce
from http import HTTPStatus
from operator import or_
from types import NoneType, UnionType
from typing import Any, Union, cast, get_args, get_origin, get_type_hints

from django.http import HttpResponseBase
from drf_spectacular.extensions import OpenApiSerializerExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent
from drf_spectacular.utils import Direction, OpenApiParameter

from hapwhite.core.api import idempotency
from hapwhite.core.api.endpoints import BaseEndpoint
from hapwhite.core.api.failures import Error
from hapwhite.core.api.inputs import Input
from hapwhite.core.api.openapi.json_schema import JsonSchema, schema_of
from hapwhite.core.api.operations import Operation, operation_of

_ANY_ROUTE_ERRORS = (400, 401, 403, 404, 409, 413, 429, 503)
_BODY_ERRORS = (408, 415)

_IDEMPOTENCY_KEY = OpenApiParameter(
    idempotency.HEADER,
    {"type": "string", "maxLength": idempotency.KEY_LENGTH, "pattern": "^[ -~]*$"},
    OpenApiParameter.HEADER,
    description="A repeat within 24 hours gets the first success's answer, and changes nothing.",
)


class Schema(AutoSchema):
    @property
    def operation(self) -> Operation:
        found = operation_of(self.view, self.method)
        assert found, f"{self.method} {self.path} has no Operation."
        return found

    def get_operation_id(self) -> str:
        return self.operation.name_at(self.view)

    def get_summary(self) -> str:
        return self.get_operation_id().replace("_", " ").capitalize()

    def get_description(self) -> str:  # type: ignore[override]
        """The handler's own docstring. Its class may have inherited one that is meant for maintainers."""
        return inspect.cleandoc(getattr(self.view, self.method.lower()).__doc__ or "")

    def get_tags(self) -> list[str]:
        return [cast("BaseEndpoint", self.view).tag]

    def get_auth(self) -> list[Any]:
        schemes = [scheme for scheme in super().get_auth() if scheme]
        return [*schemes, {}] if self.operation.public else schemes

    def get_override_parameters(self) -> list[Any]:
        operation = self.operation
        parameters: list[Any] = [operation.query] if operation.query else []
        if self.method == "POST" and not operation.gives_secret:
            parameters.append(_IDEMPOTENCY_KEY)
        return parameters + list(getattr(self.view, "header_parameters", ()))

    def get_request_serializer(self) -> Any:
        return self.operation.body

    def get_response_serializers(self) -> Any:
        status = self.operation.status
        responses: dict[Any, Any] = {}
        if as_json := self._json_answer():
            responses[status, "application/json"] = as_json
        for media_type in self.operation.media_types:
            responses |= {(status, name): schema for name, schema in _other_media(media_type, as_json).items()}
        errors = _ANY_ROUTE_ERRORS + (_BODY_ERRORS if self.method == "POST" else ())
        error = schema_of(getattr(self.view, "error_shape", Error), self._register)
        return (responses or {status: None}) | dict.fromkeys(sorted(errors), error)

    def get_operation(self, *args: Any, **kwargs: Any) -> Any:
        described = super().get_operation(*args, **kwargs)
        for status, response in described["responses"].items() if described else ():
            response["description"] = HTTPStatus(int(status)).phrase
        return described

    def _json_answer(self) -> JsonSchema | None:
        hint = get_type_hints(getattr(self.view, self.method.lower()))["return"]
        options = get_args(hint) if get_origin(hint) in (Union, UnionType) else [hint]
        shapes = [it for it in options if not (isinstance(it, type) and issubclass(it, HttpResponseBase | NoneType))]
        return schema_of(reduce(or_, shapes), self._register) if shapes else None

    def _register(self, name: str, hint: Any, make: Callable[[], JsonSchema]) -> JsonSchema:
        component = ResolvedComponent(name, ResolvedComponent.SCHEMA, None, hint)  # type: ignore[no-untyped-call]
        if component not in self.registry:
            component.schema = make()
            self.registry.register_on_missing(component)
        assert self.registry[component].object == hint, f"Two different shapes are both named {name}."
        reference: JsonSchema = component.ref
        return reference


def _other_media(media_type: str, as_json: JsonSchema | None) -> dict[str, JsonSchema]:
    if as_json:
        # The same data in another form. A schema of its own would make generators type the JSON as "object or text".
        return {media_type: as_json}
    if media_type.startswith("text/"):
        return {media_type: {"type": "string"}}
    # Some generators know bytes by the second name alone.
    return {name: {"type": "string", "format": "binary"} for name in (media_type, "application/octet-stream")}


class ClosedInput(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    target_class = Input
    match_subclasses = True

    def map_serializer(self, auto_schema: AutoSchema, direction: Direction) -> JsonSchema:
        schema = auto_schema._map_serializer(self.target, direction, bypass_extensions=True)  # type: ignore[no-untyped-call]
        shape = self.target if isinstance(self.target, type) else type(self.target)
        if not shape.__doc__:
            schema.pop("description", None)  # It is a base class's.
        closed = {**schema, "additionalProperties": False}
        return _union_by_action(closed, shape.forms) if hasattr(shape, "forms") else closed


def _union_by_action(schema: JsonSchema, forms: Mapping[str, tuple[str, tuple[str, ...]]]) -> JsonSchema:
    """An input's `forms` give, under a title, an `action` and the fields that it needs. Any other field suits all."""
    particular = {name for _, needed in forms.values() for name in needed}

    def option(title: str, action: str, needed: tuple[str, ...]) -> JsonSchema:
        fields = {name: it for name, it in schema["properties"].items() if name in needed or name not in particular}
        fields["action"] = {"type": "string", "enum": [action]}
        return {**schema, "title": title, "properties": fields, "required": ["action", *needed]}

    return {"oneOf": [option(title, *form) for title, form in forms.items()]}
