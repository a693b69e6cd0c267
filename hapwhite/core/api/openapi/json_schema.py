"""Turns the TypedDict that a view returns into JSON Schema, so that mypy and the OpenAPI document check one shape."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime
from enum import Enum
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Required,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)
from uuid import UUID

from hapwhite.core.published import PublishedAs, Variants

JsonSchema = dict[str, Any]
# Files a schema under a name, making it only if it is new, and returns a reference to it.
Register = Callable[[str, Any, Callable[[], JsonSchema]], JsonSchema]

_PLAIN: dict[Any, JsonSchema] = {
    Any: {},
    NoneType: {"type": "null"},
    bool: {"type": "boolean"},
    int: {"type": "integer"},
    float: {"type": "number"},
    str: {"type": "string"},
    date: {"type": "string", "format": "date"},
    datetime: {"type": "string", "format": "date-time"},
    UUID: {"type": "string", "format": "uuid"},
}


def schema_of(hint: Any, register: Register) -> JsonSchema:
    origin, arguments = get_origin(hint), get_args(hint)
    if isinstance(hint, Variants):
        return _variants_schema(hint, register)
    if origin is Annotated:
        return _annotated_schema(arguments[0], arguments[1:], register)
    if origin in (Required, NotRequired):
        return schema_of(arguments[0], register)
    if hint in _PLAIN:
        return dict(_PLAIN[hint])
    if is_typeddict(origin or hint):
        return register(_name_of(hint), hint, lambda: _object_schema(hint, register))
    return _unnamed_schema(hint, register)


def _annotated_schema(hint: Any, notes: Sequence[object], register: Register) -> JsonSchema:
    """A string among the notes describes the field."""
    schema = schema_of(next((note.hint() for note in notes if isinstance(note, PublishedAs)), hint), register)
    words = [note for note in notes if isinstance(note, str)]
    return schema | {"description": " ".join(words)} if words else schema


def _unnamed_schema(hint: Any, register: Register) -> JsonSchema:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return {"anyOf": [schema_of(option, register) for option in arguments]}
    if origin is tuple and ... not in arguments:
        items = [schema_of(each, register) for each in arguments]
        size = {"minItems": len(items), "maxItems": len(items)}
        return {"type": "array", "items": items[0], "prefixItems": items, **size}
    if origin in (list, tuple, Sequence):
        return {"type": "array", "items": schema_of(arguments[0], register)}
    if origin in (dict, Mapping):
        return {"type": "object", "additionalProperties": schema_of(arguments[1], register)}
    if origin is Literal:
        return _choice_schema(list(arguments))
    if isinstance(hint, type) and issubclass(hint, Enum):
        return _choice_schema([member.value for member in hint])
    raise TypeError(f"{hint!r} has no JSON shape.")


def _choice_schema(values: list[Any]) -> JsonSchema:
    return {"type": "integer" if isinstance(values[0], int) else "string", "enum": values}


def _object_schema(hint: Any, register: Register) -> JsonSchema:
    shape, arguments = get_origin(hint) or hint, get_args(hint)
    fields = {
        name: field[arguments] if arguments and getattr(field, "__parameters__", None) else field
        for name, field in get_type_hints(shape, include_extras=True).items()
    }
    schema: JsonSchema = {
        "type": "object",
        "properties": {name: schema_of(field, register) for name, field in fields.items()},
        "required": [name for name in fields if name in shape.__required_keys__],
    }
    if shape.__doc__:
        schema["description"] = inspect.cleandoc(shape.__doc__)
    return schema


def _variants_schema(variants: Variants, register: Register) -> JsonSchema:
    references = {name: schema_of(variant, register) for name, variant in variants.by_type.items()}
    schema = _object_schema(variants.base, register) | {
        "oneOf": list(references.values()),
        "discriminator": {"propertyName": "type", "mapping": {name: it["$ref"] for name, it in references.items()}},
    }
    return register(_name_of(variants.base), variants.base, lambda: schema)


def _name_of(hint: Any) -> str:
    return "".join(part.__name__ for part in (*get_args(hint), get_origin(hint) or hint))
