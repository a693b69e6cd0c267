from collections.abc import Iterator
from typing import NamedTuple

from hapwhite.core.refusals import Refusal


class ErrorCode(NamedTuple):
    status: int
    meaning: str


_OUT_OF_RANGE = ("min_value", "max_value", "min_length", "max_length", "max_string_length", "overflow")
# Those that the framework gives, which no `Refusal` declares.
_FRAMEWORKS = {
    **dict.fromkeys(_OUT_OF_RANGE, ErrorCode(400, "The field is out of its range.")),
    **dict.fromkeys(("required", "null", "blank", "empty"), ErrorCode(400, "The field needs a value.")),
    "invalid_choice": ErrorCode(400, "The field takes one of a few words."),
    "not_a_list": ErrorCode(400, "The field takes a list."),
    "unknown_field": ErrorCode(400, "The route takes no field of the name in `attr`."),
    "parse_error": ErrorCode(400, "The body is not JSON, is nested too deep, or holds a NUL or half a surrogate pair."),
    "not_authenticated": ErrorCode(401, "The route needs a token."),
    "authentication_failed": ErrorCode(401, "The token is wrong, or has been ended."),
    "method_not_allowed": ErrorCode(405, "The `Allow` header has the route's methods."),
    "unsupported_media_type": ErrorCode(415, "Send `Content-Type: application/json`."),
    "error": ErrorCode(500, "A fault of the server's. Report it with the answer's `X-Request-Id`."),
}


def error_codes() -> dict[str, ErrorCode]:
    """It is whole only once the routes are loaded, and with them every app's refusals."""
    declared = [each for each in _kinds_of(Refusal) if "code" in vars(each)]
    return _FRAMEWORKS | {each.code: ErrorCode(each.status, each.detail) for each in declared}


def _kinds_of(kind: type[Refusal]) -> Iterator[type[Refusal]]:
    for child in kind.__subclasses__():
        yield child
        yield from _kinds_of(child)
