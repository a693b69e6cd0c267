"""The shape of each type of feed event, for the OpenAPI document. An app lists its own in `presenters/feed_data.py`."""

from collections.abc import Callable
from datetime import datetime
from functools import cache
from typing import Any, Literal, TypedDict, TypeVar

from django.utils.module_loading import autodiscover_modules

from hapwhite.feeds.feed_events import FeedEventType

T = TypeVar("T")

_data_by_type: dict[FeedEventType, Any] = {}


def data_of(*types: FeedEventType) -> Callable[[T], T]:
    """Decorates the TypedDict that is the `data` of these types."""

    def register(shape: T) -> T:
        _data_by_type.update(dict.fromkeys(types, shape))
        return shape

    return register


@cache
def shapes_by_type() -> dict[str, Any]:
    autodiscover_modules("presenters.feed_data")
    return {kind.value: _shape(kind, data) for kind, data in sorted(_data_by_type.items())}


def _shape(kind: FeedEventType, data: Any) -> Any:
    fields = {"id": int, "type": Literal[kind.value], "at": datetime, "data": data}
    shape = TypedDict(f"{kind.title().replace('_', '')}Event", fields)  # type: ignore[misc]
    shape.__doc__ = kind.meaning
    return shape
