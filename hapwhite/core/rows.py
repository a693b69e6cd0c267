"""Model instances from hand-written SQL, for the few queries on the path of every move.

`Manager.raw` does the same, but works out the columns and their converters again at each call.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model

M = TypeVar("M", bound=Model)


def fetch(sql: str, parameters: Sequence[Any]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        rows: list[tuple[Any, ...]] = cursor.fetchall()
    return rows


class Rows(Generic[M]):
    def __init__(self, model: type[M], alias: str) -> None:
        self._model = model
        self._fields = model._meta.concrete_fields
        self.columns = ", ".join(f'{alias}."{field.column}"' for field in self._fields)

    def read(self, rows: Iterable[Sequence[Any]]) -> Iterator[tuple[M, *tuple[Any, ...]]]:
        """Each row begins with `columns`, which become an instance. Whatever follows them is passed on beside it."""
        database, width = connections[DEFAULT_DB_ALIAS], len(self._fields)
        for row in rows:
            values = list(row[:width])
            for index, column, convert in self._converters:
                if values[index] is not None:
                    values[index] = convert(values[index], column, database)
            yield self._model.from_db(DEFAULT_DB_ALIAS, (), values), *row[width:]

    @cached_property
    def _converters(self) -> list[tuple[int, Any, Callable[..., Any]]]:
        columns: list[Any] = [field.get_col(self._model._meta.db_table) for field in self._fields]
        return [
            (index, column, convert)
            for index, column in enumerate(columns)
            for convert in connection.ops.get_db_converters(column) + column.get_db_converters(connection)
        ]
