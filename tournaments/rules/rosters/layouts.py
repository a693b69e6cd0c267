"""Which column holds what: as the organizer says, and otherwise as the headings do."""

import re
from collections.abc import Mapping, Sequence
from statistics import median
from typing import NamedTuple

from tournaments.errors import BadRoster
from tournaments.rules.rosters.headings import (
    FOR_DISPLAY_NAME,
    FOR_SEEDING,
    FOR_USERNAME,
    Column,
    column_of,
    places_of,
)
from tournaments.rules.rosters.rows import ADDRESS, few, quoted
from tournaments.rules.rosters.sheets import Cells

FIELDS = ("username", "display_name", "last_name", "seeding", "rating")

_LEAST_RATING = 100
_COLUMNS_LISTED = 40
_HOW_TO_CHOOSE = (
    'Say which is which, by heading or by number: with "columns" in the API, as {"username": 2}, or with '
    f"--column username=2 in the command. The fields are {', '.join(FIELDS)}."
)

# By field: a heading, a number from 1, or None to read no column for it.
Columns = Mapping[str, str | int | None]
# By field: the place of its cell in a row.
Layout = dict[str, int]


class Choices(NamedTuple):
    """What the organizer has said of a sheet. Whatever is left out is found from the sheet."""

    columns: Columns = {}
    encoding: str | None = None
    # 0 if there are no headings.
    heading_line: int | None = None
    # The rows to leave out: by their numbers, and by the place and the text of a cell.
    skip: Sequence[int] = ()
    skip_where: Sequence[tuple[int, str]] = ()

    @property
    def headings(self) -> list[str]:
        return [each for each in self.columns.values() if isinstance(each, str) and not _is_number(each)]


class UnclearColumns(BadRoster):
    def __init__(self, cause: str, top: Cells) -> None:
        listed = ", ".join(f"{number} {quoted(text)}" for number, text in enumerate(top.texts[:_COLUMNS_LISTED], 1))
        super().__init__(f"{cause} The columns are: {listed}. {_HOW_TO_CHOOSE}", attr="columns")
        self.cause = cause


def chosen_layout(columns: Columns, top: Cells, width: int) -> Layout:
    if unknown := [quoted(field) for field in columns if field not in FIELDS]:
        raise UnclearColumns(f"There is no field {few(unknown)}.", top)
    layout = {field: _place(column, top, width) for field, column in columns.items() if column is not None}
    if "seeding" in layout and "rating" in layout:
        raise UnclearColumns("Choose a column of seedings or one of ratings, but not both.", top)
    return layout


def layout_under(headings: Cells, rows: Sequence[Cells], columns: Columns) -> Layout:
    layout = chosen_layout(columns, headings, max(len(row.texts) for row in (headings, *rows)))
    kinds = _kinds(headings, rows)

    def take(field: str, wanted: Sequence[Column]) -> Column | None:
        free = {place: kind for place, kind in kinds.items() if place not in layout.values()}
        kind = next((each for each in wanted if each in free.values()), None)
        if kind is None or field in columns:
            return None
        layout[field], *others = (place for place, each in free.items() if each == kind)
        if others:
            both = " and ".join(quoted(headings.texts[each]) for each in (layout[field], others[0]))
            raise UnclearColumns(f"Row {headings.line}: The columns {both} mean the same.", headings)
        return kind

    take("username", FOR_USERNAME)
    if "username" not in layout:
        raise UnclearColumns(f"Row {headings.line}: {_why_no_names(headings, rows)}", headings)
    take("display_name", FOR_DISPLAY_NAME)
    if kinds.get(layout.get("display_name", layout["username"])) == Column.FIRST_NAME:
        take("last_name", [Column.LAST_NAME])
    if (
        "rating" not in columns
        and take("seeding", FOR_SEEDING) == Column.RANK
        and _are_ratings(rows, layout["seeding"])
    ):
        cause = f"{quoted(headings.at(layout['seeding']))} may hold ratings, where the highest is the strongest, "
        raise UnclearColumns(f"{cause}or seedings, where 1 is.", headings)
    return layout


def _kinds(headings: Cells, rows: Sequence[Cells]) -> dict[int, Column]:
    """Forms put addresses under "Username", and leave "Name" empty when they are anonymous."""
    kinds = {place: kind for place, text in enumerate(headings.texts) if (kind := column_of(text))}
    if Column.FIRST_NAME in kinds.values() and Column.LAST_NAME not in kinds.values():
        # Beside a first name, a plain "name" is the family name.
        kinds = {place: Column.LAST_NAME if kind == Column.NAME else kind for place, kind in kinds.items()}
    return {place: kind for place, kind in kinds.items() if kind not in FOR_USERNAME or not _flaw(rows, place)}


def _flaw(rows: Sequence[Cells], place: int) -> str | None:
    cells = [cell for row in rows if (cell := row.at(place))]
    if not cells:
        return "is empty"
    return "has e-mail addresses" if 2 * sum(bool(ADDRESS.search(cell)) for cell in cells) >= len(cells) else None


def _why_no_names(headings: Cells, rows: Sequence[Cells]) -> str:
    for place, text in enumerate(headings.texts):
        if column_of(text) in FOR_USERNAME and (flaw := _flaw(rows, place)):
            return f"The column {quoted(text)} {flaw}, and no other is headed as the names."
    return 'There is no heading for the names, such as "username" or "name".'


def _are_ratings(rows: Sequence[Cells], place: int) -> bool:
    numbers = [int(digits[0]) for row in rows if (digits := re.match("[0-9]{1,9}", row.at(place)))]
    return bool(numbers) and median(numbers) > max(len(rows), _LEAST_RATING)


def _place(column: str | int, top: Cells, width: int) -> int:
    if isinstance(column, int) or _is_number(column):
        if not 1 <= int(column) <= width:
            raise UnclearColumns(f"There is no column {column}.", top)
        return int(column) - 1
    places = places_of(column, top)
    if not places:
        raise UnclearColumns(f"No column is headed {quoted(column)}.", top)
    if len(places) > 1:
        raise UnclearColumns(f"More than one column is headed {quoted(column)}.", top)
    return places[0]


def _is_number(column: str) -> bool:
    return re.fullmatch("[0-9]{1,3}", column) is not None
