"""From a file or pasted text to cells."""

import re
from contextlib import suppress

from hapwhite.core.errors import BodyTooLarge
from tournaments.errors import BadRoster
from tournaments.rules.rosters.decoding import SAVE_AS, decode
from tournaments.rules.rosters.delimited import read_delimited, split
from tournaments.rules.rosters.headings import columns_in, find_headings, may_be_a_name
from tournaments.rules.rosters.layouts import Choices
from tournaments.rules.rosters.lists import with_marks_joined
from tournaments.rules.rosters.rows import FENCE
from tournaments.rules.rosters.sheets import Cells, Sheet, filled, within_limit
from tournaments.rules.rosters.workbooks import read_workbook

ROSTER_BYTES = 2 * 1024 * 1024

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_OPENING_FENCE = re.compile(rf"(?P<above>\s*){FENCE}(csv|tsv|te?xt)?[ \t]*(?=[\r\n])", re.IGNORECASE)


def open_file(content: bytes, choices: Choices) -> Sheet:
    _check_size(content)
    if content.startswith(_OLD_OFFICE):
        raise BadRoster(f"This workbook is of the old kind (.xls), or has a password. {SAVE_AS}")
    if content.startswith(_ZIP):
        return read_workbook(content, choices.headings)
    text, notes = decode(content, choices.encoding)
    if text.strip().startswith(FENCE) or text.strip().endswith(FENCE):
        return open_pasted(text, choices)._replace(notes=notes)
    return Sheet(read_delimited(text, choices.headings), notes)


def open_pasted(text: str, choices: Choices) -> Sheet:
    """Cells copied from a spreadsheet, with their headings or without, or just names: one a line, or all on one."""
    _check_size(text)
    text = _unfenced(text)
    if choices.headings or choices.heading_line:
        return Sheet(read_delimited(text, choices.headings))
    rows: list[Cells] = []
    with suppress(BadRoster):
        rows = read_delimited(text)
    if choices.heading_line is None and _has_headings(with_marks_joined(rows)):
        return Sheet(rows)
    if "\t" in text:
        return Sheet(split(text, "\t"), pasted=True)
    if any(column not in (None, 1) for column in choices.columns.values()):
        return Sheet(rows, pasted=True)
    names = text.splitlines() if len(text.strip().splitlines()) > 1 else re.split("[,;]", text)
    return Sheet(within_limit(filled(Cells(line, [name]) for line, name in enumerate(names, 1) if name)), pasted=True)


def _unfenced(text: str) -> str:
    """A chat's code block, with empty rows for its fence. Any other word beside it could be a name, and stays."""
    opening, body = _OPENING_FENCE.match(text), text.rstrip()
    if opening and body.endswith(FENCE):
        return opening["above"] + body[opening.end() : -len(FENCE)]
    return text


def _has_headings(rows: list[Cells]) -> bool:
    headings = find_headings(rows)
    if headings is None or headings is rows[-1] or may_be_a_name(headings):
        return False
    return headings is rows[0] or len(columns_in(headings)) > 1


def _check_size(content: bytes | str) -> None:
    if len(content) > ROSTER_BYTES:
        raise BodyTooLarge(f"A roster may be {ROSTER_BYTES >> 20} MB at most.")
