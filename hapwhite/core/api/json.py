"""JSON in and out."""

import json
from collections.abc import Mapping
from typing import IO, Any, NoReturn

import orjson
from django.core.serializers.json import DjangoJSONEncoder
from rest_framework.exceptions import ParseError
from rest_framework.parsers import JSONParser
from rest_framework.renderers import JSONRenderer

from hapwhite.core.body_limits import JSON_BODY_BYTES
from hapwhite.core.errors import BodyTooLarge

MAX_DEPTH = 16
# Parsing, sorting or freeing a value stops every other thread, and with them other players' stamps. These limits keep
# each such stop short. The largest roster has about 20,000 values.
MAX_VALUES = 50_000
MAX_FIELDS = 1000
MAX_DIGITS = 100

_TOO_DEEP = f"The JSON is nested more than {MAX_DEPTH} levels deep."


def encode(data: object) -> bytes:
    """Django's encoder takes the times, which it writes to the millisecond."""
    return orjson.dumps(data, DjangoJSONEncoder().default, orjson.OPT_PASSTHROUGH_DATETIME)


class Renderer(JSONRenderer):
    def render(self, data: Any, accepted_media_type: str | None = None, renderer_context: Any = None) -> bytes:
        return b"" if data is None else encode(data)


class StrictJSONParser(JSONParser):
    """Lets through only what every later step, down to either database, can hold."""

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        limit = parser_context["view"].operation.max_body if parser_context else JSON_BODY_BYTES
        body = stream.read(limit + 1)
        if len(body) > limit:
            raise BodyTooLarge(f"The body may be {limit:,} bytes at most.")
        if len(body) > JSON_BODY_BYTES and sum(map(body.count, b",[{")) > MAX_VALUES:
            raise BodyTooLarge(f"The body may hold {MAX_VALUES:,} commas and opening brackets at most.")
        try:
            text = body.decode("utf-8-sig")
            parsed = json.loads(text, parse_int=_whole, parse_float=_fraction, parse_constant=_refuse_constant)
        except RecursionError:
            raise ParseError(_TOO_DEEP) from None
        except UnicodeDecodeError:
            raise ParseError("The body is not UTF-8.") from None
        except json.JSONDecodeError as error:
            raise ParseError(f"The body is not JSON: {error}.") from None
        _check(parsed, depth=1)
        return parsed


def _whole(number: str) -> int:
    return int(_short(number))


def _fraction(number: str) -> float:
    return float(_short(number))


def _short(number: str) -> str:
    if len(number) > MAX_DIGITS:
        raise ParseError("The body holds a number with too many digits.")
    return number


def _refuse_constant(name: str) -> NoReturn:
    raise ParseError(f"{name} is not a JSON number.")


def _check(value: object, depth: int) -> None:
    if isinstance(value, str):
        if "\0" in value or value.encode(errors="replace").decode() != value:
            raise ParseError("The body holds a NUL character or half of a surrogate pair. Take it out.")
    elif isinstance(value, dict | list):
        if depth > MAX_DEPTH:
            raise ParseError(_TOO_DEEP)
        if isinstance(value, dict) and len(value) > MAX_FIELDS:
            raise ParseError(f"The body holds an object with more than {MAX_FIELDS:,} fields.")
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            _check(part, depth + 1)
