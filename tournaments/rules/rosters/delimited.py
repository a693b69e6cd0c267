"""CSV, whichever character it really separates its cells with."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice

from tournaments.errors import BadRoster
from tournaments.rules.rosters.headings import columns_in, row_with
from tournaments.rules.rosters.sheets import HEAD_LINES, Cells, filled, within_limit

_DELIMITERS = ",;\t|"
_HEAD_CHARACTERS = 20_000


def read_delimited(text: str, headings: Collection[str] = ()) -> list[Cells]:
    """`headings` are any that the organizer has named."""
    # Excel may begin with a line that names the delimiter. It shows no row for it.
    if named := re.match(r'"?sep=(?P<delimiter>[,;\t|])"?(\r\n?|\n)', text, re.IGNORECASE):
        return split(text[named.end() :], named["delimiter"])
    return split(text, _delimiter_of(text, headings))


def split(text: str, delimiter: str) -> list[Cells]:
    return within_limit(filled(_records(text, delimiter)))


def _delimiter_of(text: str, headings: Collection[str]) -> str:
    """The one under which some row looks most like headings, or else that divides the most rows."""
    head = text.lstrip()[:_HEAD_CHARACTERS]
    fits = {delimiter: _fit(head, delimiter, headings) for delimiter in _DELIMITERS}
    if len(set(fits.values())) > 1:
        return max(fits, key=fits.__getitem__)
    # There is one column, and a spreadsheet that would separate by semicolons does not quote "Müller, Max".
    return "," if re.search(r",\S|,\r?$", text, re.MULTILINE) else ";" if ";" in text else "\t"


def _fit(head: str, delimiter: str, headings: Collection[str]) -> tuple[bool, tuple[int, int], int]:
    rows: list[Cells] = []
    with suppress(BadRoster):
        rows.extend(islice(filled(_records(head, delimiter)), HEAD_LINES))
    likeness = max(((len(found), len(row.texts)) for row in rows if (found := columns_in(row))), default=(0, 0))
    divided = 0 if any(likeness) else sum(len(row.texts) > 1 for row in rows)
    return row_with(headings, rows) is not None, likeness, divided


def _records(text: str, delimiter: str) -> Iterator[Cells]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)
    row = 0
    try:
        # As a spreadsheet counts them: a cell with a line break in it is still one row.
        for row, cells in enumerate(reader, 1):
            if any(cells):
                yield Cells(row, cells)
    except csv.Error:
        detail = 'A quotation mark (") is not closed where its cell ends. Take it out.'
        raise BadRoster(f"Row {row + 1}: {detail}") from None
