"""Reads and writes model instances through SQL that is written once, for the statements on the path of every move.

The ORM composes a statement anew at each call, which costs several times what the database spends on running it.
Everywhere else, use the ORM.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from functools import cache, cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import AutoField, Field, Model
from django.db.models.base import ModelState

M = TypeVar("M", bound=Model)

_ROWS_PER_STATEMENT = 500


def fetch(sql: str, parameters: Sequence[Any]) -> list[tuple[Any, ...]]:
    cursor = _cursor()
    cursor.execute(sql, parameters)
    rows: list[tuple[Any, ...]] = cursor.fetchall()
    return rows


def execute(sql: str, parameters: Sequence[Any]) -> int:
    """Returns the number of rows that it changed."""
    cursor = _cursor()
    cursor.execute(sql, parameters)
    count: int = cursor.rowcount
    return count


def marks(count: int) -> str:
    return ", ".join(["%s"] * count)


def moment(at: datetime) -> object:
    """A time as a parameter. A UUID's is its `hex`."""
    return connection.ops.adapt_datetimefield_value(at)


def insert_values(into: str, rows: Sequence[Sequence[Any]], *, on_conflict: str = "") -> None:
    """Cheaper than `insert`, for rows that nobody needs as instances. `into` is a table and its (columns)."""
    for start in range(0, len(rows), _ROWS_PER_STATEMENT):
        some = rows[start : start + _ROWS_PER_STATEMENT]
        tuples = ", ".join([f"({marks(len(some[0]))})"] * len(some))
        execute(f"INSERT INTO {into} VALUES {tuples} {on_conflict}", [value for row in some for value in row])


def insert(*rows: Model, on_conflict: str = "") -> None:
    """Save new instances of one model, and give them their ids."""
    for start in range(0, len(rows), _ROWS_PER_STATEMENT):
        some = rows[start : start + _ROWS_PER_STATEMENT]
        fields, head, one_row, tail = _insert_parts(type(rows[0]))
        values = [value for row in some for value in _values(row, fields)]
        keys = fetch(f"{head} {', '.join([one_row] * len(some))} {on_conflict} {tail}", values)
        for row, (key,) in zip(some, sorted(keys), strict=True):
            row.pk, row._state.adding = key, False


def update(row: Model, *names: str) -> None:
    """As `row.save(update_fields=names)`."""
    fields, sql = _update_parts(type(row), names)
    execute(sql, _values(row, fields))


def _cursor() -> Any:
    """It may be the one that the connection keeps, so never close it."""
    return connection.prepared_cursor()  # type: ignore[attr-defined]


def _values(row: Model, fields: Sequence["Field[Any, Any]"]) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]
    return [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]


@cache
def _insert_parts(model: type[Model]) -> tuple[list["Field[Any, Any]"], str, str, str]:
    assert isinstance(model._meta.pk, AutoField), "The ids that come back are matched to the rows by their order."
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    head = f'INSERT INTO "{model._meta.db_table}" ({", ".join(map(_quoted, fields))}) VALUES'
    return fields, head, f"({marks(len(fields))})", f"RETURNING {_quoted(model._meta.pk)}"


@cache
def _update_parts(model: type[Model], names: tuple[str, ...]) -> tuple[list["Field[Any, Any]"], str]:
    fields: list[Any] = [model._meta.get_field(name) for name in names]
    assignments = ", ".join(f"{_quoted(field)} = %s" for field in fields)
    return [
        *fields,
        model._meta.pk,
    ], f'UPDATE "{model._meta.db_table}" SET {assignments} WHERE {_quoted(model._meta.pk)} = %s'


def _quoted(field: "Field[Any, Any]") -> str:
    return f'"{field.column}"'


class Rows(Generic[M]):
    def __init__(self, model: type[M], alias: str) -> None:
        self._model = model
        self._fields = model._meta.concrete_fields
        self._names = [field.attname for field in self._fields]
        self.width = len(self._fields)
        self.columns = ", ".join(f"{alias}.{_quoted(field)}" for field in self._fields)

    def instance(self, row: Sequence[Any]) -> M:
        """From a row that begins with `columns`."""
        values = list(row[: self.width])
        for index, column, convert in self._converters:
            if values[index] is not None:
                values[index] = convert(values[index], column, connection)
        # As unpickling does. `Model.__init__` takes longer than the query, for signals and defaults that none needs.
        instance, state = self._model.__new__(self._model), ModelState()
        state.adding, state.db = False, DEFAULT_DB_ALIAS
        vars(instance).update(zip(self._names, values, strict=True), _state=state)
        return instance

    def read(self, rows: Iterable[Sequence[Any]]) -> Iterator[tuple[M, *tuple[Any, ...]]]:
        """Each row's instance, and beside it whatever follows `columns`."""
        return ((self.instance(row), *row[self.width :]) for row in rows)

    @cached_property
    def _converters(self) -> list[tuple[int, Any, Callable[..., Any]]]:
        columns: list[Any] = [field.get_col(self._model._meta.db_table) for field in self._fields]
        return [
            (index, column, convert)
            for index, column in enumerate(columns)
            for convert in connection.ops.get_db_converters(column) + column.get_db_converters(connection)
        ]
