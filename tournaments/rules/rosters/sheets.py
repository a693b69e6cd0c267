"""What a CSV file and a workbook both come down to."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from tournaments.errors import BadRoster
from tournaments.rules.rosters.rows import ROSTER_ROWS, tidy

# How far down the headings may be, in lines that are not empty.
HEAD_LINES = 30
# What lies beyond these is not read.
LAST_COLUMN = 256
CELL_LENGTH = 300
TOO_MANY_ROWS = f"A roster holds {ROSTER_ROWS:,} names at most. Split it into several, and import each."
UNSAVED_FORMULA = "(a formula with no saved value)"

# How Excel writes a line break or a tab. Programs that convert its files often leave this in.
_ESCAPED_BREAK = re.compile("_x000[9AD]_", re.IGNORECASE)


class Cells(NamedTuple):
    # The row's number, as a spreadsheet shows it.
    line: int
    texts: list[str]
    hidden: bool = False

    def at(self, place: int | None) -> str:
        return self.texts[place] if place is not None and place < len(self.texts) else ""

    @property
    def filled_count(self) -> int:
        return len(self.texts) - self.texts.count("")


class Sheet(NamedTuple):
    rows: Sequence[Cells]
    notes: Sequence[str] = ()
    # Pasted names need no headings.
    pasted: bool = False


def filled(rows: Iterable[Cells]) -> Iterator[Cells]:
    """Leaves out empty rows, and the empty cells at each row's end."""

    @cache  # A small workbook can put one long text in every cell.
    def tidied(cell: str) -> str:
        return tidy(_ESCAPED_BREAK.sub("\n", cell.lstrip()[:CELL_LENGTH]))

    for row in rows:
        texts = [cell and tidied(cell) for cell in row.texts[:LAST_COLUMN]]
        while texts and not texts[-1]:
            texts.pop()
        if texts:
            yield row._replace(texts=texts)


def within_limit(rows: Iterable[Cells]) -> list[Cells]:
    """Stops reading as soon as there are surely too many."""
    most = ROSTER_ROWS + HEAD_LINES
    sheet = list(islice(rows, most + 1))
    if len(sheet) > most:
        raise BadRoster(TOO_MANY_ROWS)
    return sheet
