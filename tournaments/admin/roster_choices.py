"""The part of a roster's preview where the organizer says how to read the sheet."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict

from tournaments.admin.forms import PlainForm
from tournaments.rules.rosters.decoding import ENCODINGS
from tournaments.rules.rosters.layouts import FIELDS, Choices, Layout
from tournaments.rules.rosters.rows import row_numbers_in
from tournaments.rules.rosters.sheets import LAST_COLUMN, Cells

_LABELS = ("Name or username", "Display name", "Last name", "Seeding (1 is strongest)", "Rating (highest is strongest)")
_MOST_VALUES = 30


class ChoicesForm(PlainForm):
    data: QueryDict
    encoding = forms.ChoiceField(required=False, choices=[("", "Automatic"), *ENCODINGS.items()])
    heading_line = forms.IntegerField(label="Row of the headings, or 0 for none", required=False, min_value=0)

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        for name, label in zip(FIELDS, _LABELS, strict=True):
            self.fields[name] = forms.IntegerField(
                label=label, required=False, min_value=0, max_value=LAST_COLUMN, widget=forms.Select
            )
        self.order_fields(FIELDS)

    def choices(self) -> Choices:
        self.is_valid()
        said = self.cleaned_data
        columns = {name: said[name] or None for name in FIELDS if said.get(name) is not None}
        skip = sorted(set(row_numbers_in(",".join(self.data.getlist("skip")))))
        ticked = (re.fullmatch("([0-9]{1,3}):(.*)", each) for each in self.data.getlist("skip_where"))
        skip_where = sorted((int(each[1]), each[2]) for each in ticked if each)
        return Choices(columns, said.get("encoding") or None, said.get("heading_line"), (*skip,), (*skip_where,))

    def offer(self, top: Cells, width: int, found: Layout) -> None:
        columns = [(place + 1, f"{place + 1}: {top.at(place)[:40]}") for place in range(width)]
        said = self.choices().columns
        for name in FIELDS:
            automatic = f"Automatic ({columns[found[name]][1]})" if name in found and name not in said else "Automatic"
            self.fields[name].widget.choices = [("", automatic), *columns, (0, "None")]


class Value(NamedTuple):
    text: str
    row_count: int
    skipped: bool


def values_by_column(
    headings: Cells | None, rows: Sequence[Cells], choices: Choices
) -> Iterator[tuple[int, str, list[Value], bool]]:
    """Each column that has few enough values to offer: its place, heading and values, and whether any is skipped."""
    for place in range(max((len(row.texts) for row in rows), default=0)):
        counts = Counter(row.at(place) for row in rows)
        if len(counts) <= _MOST_VALUES and any(counts):
            values = [Value(text, count, (place, text) in choices.skip_where) for text, count in counts.items()]
            heading = (headings and headings.at(place)) or f"Column {place + 1}"
            yield place, heading, values, any(each.skipped for each in values)
