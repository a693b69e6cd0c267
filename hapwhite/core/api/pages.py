"""Lists, a page at a time. A cursor holds the last row's sort key, so no row repeats or is skipped as others come."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any, Generic, TypedDict, TypeVar

from django.core import signing
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest
from rest_framework import serializers

from hapwhite.core.api.inputs import Input
from hapwhite.core.api.operations import Fields
from hapwhite.core.links import public_link
from hapwhite.core.refusals import BadInput

T = TypeVar("T")
M = TypeVar("M", bound=Model)

PAGE_SIZE = 25
LARGEST_PAGE = 100


class Page(TypedDict, Generic[T]):
    results: list[T]
    next: str | None


class PageQuery(Input):
    cursor = serializers.CharField(required=False, max_length=1000, help_text="From the `next` of the page before.")
    limit = serializers.IntegerField(min_value=1, max_value=LARGEST_PAGE, default=PAGE_SIZE)


@dataclass(frozen=True)
class Slice(Generic[M]):
    rows: list[M]
    next: str | None
    # How many rows the earlier pages held, from which ranks count on.
    skipped: int

    def page(self, show: Callable[[M], T]) -> Page[T]:
        return {"results": [show(row) for row in self.rows], "next": self.next}


def paginate(request: HttpRequest, query: Fields, rows: QuerySet[M], *order: str) -> Slice[M]:
    """`order` is as for `order_by`, over fields that are never null and are unique together."""
    signer, limit = signing.Signer(salt=f"{rows.model._meta.label}{order}"), query["limit"]
    skipped, *last_key = _place_in(query, signer)
    found = list((rows.filter(_after(order, last_key)) if last_key else rows).order_by(*order)[: limit + 1])
    if len(found) <= limit:
        return Slice(found, None, skipped)
    place = [skipped + limit, *(_value(found[limit - 1], name) for name in order)]
    return Slice(found[:limit], _link_to(place, request, signer), skipped)


def paginate_list(request: HttpRequest, query: Fields, rows: Sequence[T]) -> Page[T]:
    """For rows that are worked out whole, in an order with no ties. The cursor counts those already sent."""
    signer = signing.Signer(salt=request.path)
    (start,) = _place_in(query, signer)
    end = start + query["limit"]
    return {"results": list(rows[start:end]), "next": _link_to([end], request, signer) if end < len(rows) else None}


def _place_in(query: Fields, signer: signing.Signer) -> list[Any]:
    try:
        return list(signer.unsign_object(query["cursor"])) if "cursor" in query else [0]
    except signing.BadSignature:
        raise BadInput("This cursor is not from this list. Start again without one.", attr="cursor") from None


def _link_to(place: list[Any], request: HttpRequest, signer: signing.Signer) -> str:
    parameters = request.GET.copy()
    parameters["cursor"] = signer.sign_object(place)
    return public_link(f"{request.path}?{parameters.urlencode()}", request)


def _value(row: Model, name: str) -> str:
    return str(reduce(getattr, name.lstrip("-").split("__"), row))


def _after(order: tuple[str, ...], key: list[Any]) -> Q:
    field = order[0].lstrip("-")
    beyond = Q(**{f"{field}__{'lt' if order[0].startswith('-') else 'gt'}": key[0]})
    return beyond | (Q(**{field: key[0]}) & _after(order[1:], key[1:])) if order[1:] else beyond
