"""From a sheet's cells to checked rows."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tournaments.errors import BadRoster
from tournaments.rules.rosters.headings import find_headings, may_be_a_name, row_with
from tournaments.rules.rosters.layouts import Choices, Columns, Layout, chosen_layout, layout_under
from tournaments.rules.rosters.lines import line_of, seeded_by_rating
from tournaments.rules.rosters.lists import is_bye, with_marks_joined, without_marks
from tournaments.rules.rosters.opening import open_file
from tournaments.rules.rosters.rows import (
    NO_NAMES,
    ROSTER_ROWS,
    Line,
    Row,
    check_lines,
    check_skip,
    chosen_lines,
    few,
    left_out,
    quoted,
)
from tournaments.rules.rosters.sheets import HEAD_LINES, TOO_MANY_ROWS, Cells, Sheet

NO_CHOICES = Choices()

_TOTAL = re.compile(r"((grand )?totals?|summe|gesamt|합계):?( \d+( \w+)?)?", re.IGNORECASE)


class Roster(NamedTuple):
    rows: list[Row]
    # What was guessed or left out, for the preview.
    notes: list[str]
    layout: Layout = {}


def read_file(content: bytes, choices: Choices = NO_CHOICES) -> Roster:
    return read_sheet(open_file(content, choices), choices)


def read_lines(lines: Sequence[Line], skip: Sequence[int]) -> Roster:
    """From a list that names its own fields."""
    check_skip(skip, last=len(lines))
    kept, notes = chosen_lines(lines, set(skip))
    return Roster(check_lines(kept), notes)


def read_sheet(sheet: Sheet, choices: Choices) -> Roster:
    headings = headings_of(sheet, choices)
    rows = rows_under(headings, sheet)
    check_skip(choices.skip, last=sheet.rows[-1].line)
    if headings and headings.line in choices.skip:
        raise BadRoster(f"Row {headings.line} has the headings, and is no player to leave out.", attr="skip")
    unwanted = set(choices.skip_where)
    places = {place for place, _ in unwanted}
    skip = {*choices.skip, *(row.line for row in rows if any((at, row.at(at)) in unwanted for at in places))}
    notes = [*sheet.notes, *left_out([row.line for row in rows if row.hidden], "hidden in the sheet")]
    rows = [row for row in rows if not row.hidden]
    if headings is None:
        return _without_headings(rows, choices.columns, skip, notes)
    total = rows.pop() if rows and _TOTAL.fullmatch(next(filter(None, rows[-1].texts))) else None
    if not rows and (sheet.rows[1:] or find_headings(sheet.rows)):
        raise BadRoster(" ".join([NO_NAMES, *notes]))
    if len(headings.texts) == 1:
        rows = with_marks_joined(rows)
    layout = layout_under(headings, rows, choices.columns)
    notes += _about_headings(sheet, headings, layout, choices)
    notes += left_out([total.line] if total else [], "taken for a total")
    return _roster(rows, layout, max(len(headings.texts), max(layout.values()) + 1), skip, notes)


def rows_under(headings: Cells | None, sheet: Sheet) -> list[Cells]:
    return [row for row in sheet.rows if not headings or (row.line > headings.line and row.texts != headings.texts)]


def headings_of(sheet: Sheet, choices: Choices) -> Cells | None:
    if not sheet.rows:
        raise BadRoster(NO_NAMES)
    if choices.heading_line:
        if chosen := next((row for row in sheet.rows if row.line == choices.heading_line), None):
            return chosen
        raise BadRoster(f"Row {choices.heading_line} is empty, so it has no headings.", attr="heading_line")
    if sheet.pasted or choices.heading_line == 0:
        return None
    head = sheet.rows[:HEAD_LINES]
    below_titles = next((row for row in head if row.filled_count > 1), head[0])
    return row_with(choices.headings, head) or find_headings(head) or below_titles


def _without_headings(rows: list[Cells], columns: Columns, skip: set[int], notes: list[str]) -> Roster:
    if not rows:
        raise BadRoster(" ".join([NO_NAMES, *notes]))
    if any(columns.values()):
        width = max(len(row.texts) for row in rows)
        return _roster(rows, {"username": 0} | chosen_layout(columns, rows[0], width), width, skip, notes)
    rows = with_marks_joined(rows)
    numbered = all(re.fullmatch(r"[\d.,]*", "".join(row.texts[1:])) and len(row.texts) < 3 for row in rows)
    others = ("seeding",) if numbered else ("display_name", "seeding")
    layout = {"username": 0} | {field: place for place, field in enumerate(others, 1) if field not in columns}
    return _roster(rows, layout, 3, skip, notes)


def _roster(rows: Sequence[Cells], layout: Layout, width: int, skip: set[int], notes: list[str]) -> Roster:
    if len(rows) > ROSTER_ROWS:
        raise BadRoster(TOO_MANY_ROWS)
    lines, marks = without_marks([line_of(row, layout, width) for row in rows])
    notes = [*notes, *marks, *left_out([line.number for line in lines if is_bye(line)], "taken for a bye")]
    # Only now, as a list's numbers are known by their running on without a gap.
    lines, of_the_others = chosen_lines([line for line in lines if not is_bye(line)], skip)
    notes += of_the_others
    if "rating" in layout:
        lines = seeded_by_rating(lines)
        notes.append("The seedings come from the ratings: the highest is seeded 1.")
    return Roster(check_lines(lines), notes, layout)


def _about_headings(sheet: Sheet, headings: Cells, layout: Layout, choices: Choices) -> Iterator[str]:
    if unused := [quoted(text) for place, text in enumerate(headings.texts) if text and place not in layout.values()]:
        yield f"These columns were left out: {few(unused)}."
    if headings is not sheet.rows[0]:
        yield f"The headings are on row {headings.line}. What is above them was left out."
    elif not (choices.heading_line or choices.headings) and (may_be_a_name(headings) or not find_headings([headings])):
        yield f"Row {headings.line} was taken for the headings. If it is a player, set the row of the headings to 0."
