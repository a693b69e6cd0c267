"""A figure over time, a part at a time."""

from datetime import datetime
from typing import Annotated, Any, Generic, TypedDict, TypeVar

from django.db.models import QuerySet

T = TypeVar("T")

POINTS = 50


class Series(TypedDict, Generic[T]):
    points: Annotated[list[T], "Up to 50, the oldest first."]
    earlier: Annotated[datetime | None, "The `before` that gives the older ones, if there are any."]


def latest_part(latest_first: QuerySet[Any, Any]) -> tuple[list[Any], datetime | None]:
    """A series' `points`, as rows that begin with their time, and its `earlier`."""
    rows = list(latest_first[: POINTS + 1])
    if len(rows) <= POINTS:
        return rows[::-1], None
    # Those that ended in the same millisecond are kept together, as `before` cannot tell them apart.
    shown = [row for row in rows if row[0] > rows[-1][0]] or rows[:POINTS]
    return shown[::-1], shown[-1][0]
