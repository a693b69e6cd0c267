from typing import Any

from django.db.models import QuerySet

BATCH = 500


def delete_in_batches(rows: QuerySet[Any]) -> None:
    """Each batch is a transaction of its own, so that moves get their turn at SQLite's write lock."""
    while keys := list(rows.values_list("pk", flat=True)[:BATCH]):
        rows.filter(pk__in=keys).delete()
