"""Serializers and fields that check a request's shape, and guess at nothing."""

from collections.abc import Mapping
from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail


class Input(serializers.Serializer[Any]):
    """A body or a query in which an unknown field is an error, so that a misspelling never passes."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and (unknown := [name for name in data if name not in self.fields]):
            known = f"The fields are: {', '.join(self.fields)}." if self.fields else "This takes no fields."
            raise serializers.ValidationError(
                {name: [ErrorDetail(f'Unknown field "{name}". {known}', "unknown_field")] for name in unknown[:20]}
            )
        return super().to_internal_value(data)


class Text(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class Whole(serializers.IntegerField):
    """For bodies. A query holds only text, so it takes DRF's own `IntegerField`."""

    def __init__(self, min_value: int, max_value: int, **kwargs: Any) -> None:
        super().__init__(min_value=min_value, max_value=max_value, **kwargs)

    def to_internal_value(self, data: Any) -> int:
        if isinstance(data, bool) or not isinstance(data, int | float):
            self.fail("invalid")
        return super().to_internal_value(data)


class Flag(serializers.BooleanField):
    """For bodies, like `Whole`."""

    default_error_messages = {"invalid": "Must be true or false."}

    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            self.fail("invalid")
        return data


class Choice(serializers.ChoiceField):
    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, str) or data not in self.choice_strings_to_values:
            options = ", ".join(self.choice_strings_to_values)
            raise serializers.ValidationError(f"Must be one of: {options}.", "invalid_choice")
        return super().to_internal_value(data)


class Items(serializers.ListField):
    """A list that refuses too many items before it looks at any."""

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, list) and self.max_length is not None and len(data) > self.max_length:
            self.fail("max_length", max_length=self.max_length)
        return super().to_internal_value(data)
