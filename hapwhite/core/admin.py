from typing import Any, ClassVar, TypeVar

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest

M = TypeVar("M", bound=Model)


class ReadOnlyAdmin(admin.ModelAdmin[M]):
    """State changes only through services. A subclass must list its `fields`, so that no new column shows by chance."""

    fields: ClassVar[Any] = ()
    actions = None
    show_full_result_count = False

    def get_fields(self, request: HttpRequest, obj: M | None = None) -> Any:
        return self.fields

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django lets a list be filtered by any column, and `?seed__startswith=a` would spell out a secret.
        offered = [name for name in self.list_filter if isinstance(name, str)]
        return lookup.rpartition("__")[0] in offered or lookup in offered

    def to_field_allowed(self, request: HttpRequest, to_field: str) -> bool:
        return False

    def has_view_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return request.user.is_staff

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False
