import io
import zipfile

import openpyxl
import pytest

from hapwhite.core.errors import BodyTooLarge
from tests.tournaments.pasting import read_pasted
from tournaments.errors import BadRoster
from tournaments.rules.rosters.opening import ROSTER_BYTES
from tournaments.rules.rosters.packages import UNPACKED_BYTES
from tournaments.rules.rosters.reading import read_file
from tournaments.rules.rosters.rows import ROSTER_ROWS

HEADINGS = ["username", "display_name", "seeding"]
CELLS = [["ann", "Ann Lée", 2], ["Max Müller", "", 1], ["007", "O’Neil", ""]]
ENTRANTS = [("ann", "Ann Lée", 2), ("max-müller", "Max Müller", 1), ("007", "O’Neil", None)]


def text(rows=(HEADINGS, *CELLS), delimiter=",", end="\r\n"):
    return "".join(delimiter.join(map(str, row)) + end for row in rows)


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def zipped(**parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return saved.getvalue()


def entrants(roster):
    return [(row.username, row.display_name, row.seeding) for row in roster.rows]


def refusal(content):
    with pytest.raises(BadRoster) as raised:
        read_file(content.encode() if isinstance(content, str) else content)
    return [fault.detail for fault in raised.value.faults()]


ENCODINGS = ("utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
SAVED = {
    **{encoding: text().encode(encoding) for encoding in ENCODINGS},
    **{f"delimiter {each!r}": text(delimiter=each) for each in (";", "\t", "|", ", ")},
    **{f"line end {each!r}": text(end=each) for each in ("\n", "\r", "\r\r\n")},
    "Excel's Unicode text": text(delimiter="\t").encode("utf-16"),
    "sep line": "sep=;\r\n" + text(delimiter=";"),
    "all quoted": text([[f'"{cell}"' for cell in row] for row in (HEADINGS, *CELLS)]),
    "titles": text([["Players"], ["Winter Cup, round 1", "", ""], ["Name:", "Winter"], [], HEADINGS, *CELLS], ";"),
    "empty rows": text([HEADINGS, [], CELLS[0], ["", " ", ""], *CELLS[1:], ["", "", ""]]),
    "other spellings": text([[" User Name ", "Full name (optional)", "SEED #"], *CELLS]),
    "German headings": text([["Benutzername", "Name", "Setzplatz"], *CELLS], ";"),
    "headings again": text([HEADINGS, CELLS[0], HEADINGS, *CELLS[1:]]),
    "extra columns": text([["", "Paid", *HEADINGS[::-1], ""], *(["", "yes", *row[::-1], ""] for row in CELLS)]),
    "decimals": text().replace(",2", ",2.0").replace(",1", ",1.00"),
    "exponents": text().replace(",2", ",2.00E+00"),
    "a total": text([HEADINGS, *CELLS, [], ["Total", "", 3]]),
    "decimal commas": text(delimiter=";").replace(";2", ";2,0"),
    "numbers marked as text": text().replace(",2", ",'2").replace("007", '="007"'),
    "unseen characters": text().replace("Max M", "\u200bMax\u00a0 M").replace("é", "e\u0301"),
    "xlsx": workbook([HEADINGS, *CELLS]),
    "xlsx with text and decimals": workbook([HEADINGS, ["ann", "Ann Lée", "2"], ["Max Müller", None, 1.0], CELLS[2]]),
    "xlsx with a title and notes": workbook(
        [["Read me"]], [["Winter Cup"], [], *([None, *row] for row in (HEADINGS, *CELLS))]
    ),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_roster_gives_the_same_entrants_however_it_was_saved(way):
    content = SAVED[way]
    assert entrants(read_file(content.encode() if isinstance(content, str) else content)) == ENTRANTS


@pytest.mark.parametrize(
    "content",
    ["Name\nMüller, Max\n", 'Name\n"Müller, Max"\n', 'First name;Surname\n"Müller,";Max\n', 'Name,\n"Müller, Max",\n'],
)
def test_a_name_may_hold_a_comma(content):
    assert entrants(read_file(content.encode())) == [("müller-max", "Müller, Max", None)]


def test_whatever_is_guessed_or_left_out_is_noted():
    assert read_file(text().encode()).notes == []
    notes = read_file("Cup\nname,Paid\nSøren Kåre,yes\nTotal: 1".encode("cp1252")).notes
    for note, named in zip(notes, ("Windows-1252", '"Paid"', "row 2", "Row 4"), strict=True):
        assert named in note


def test_every_bad_line_is_named_at_once():
    lines = [
        "ann,,1",
        "",
        ",Nobody,2",
        "ANN,,3",
        "bo,,1.5",
        "cy,,1.000",
        "house,,",
        "???,,",
        "Lee, Di,x,4",
        "#REF!,,",
        "ed,,0",
    ]
    causes = {
        4: "missing",
        6: "whole number",
        7: "thousands or decimals",
        8: "own player",
        9: "No username",
    }
    causes |= {10: "no heading", 11: "formula", 12: "whole number"}
    faults = refusal("\n".join([",".join(HEADINGS), *lines]))
    for fault, (line, cause) in zip(faults, causes.items(), strict=True):
        assert fault.startswith(f"Row {line}: ")
        assert cause in fault


AMBIGUOUS = {
    "Row 1: .*no heading": "ann\nbo\n",
    'Row 2: The columns "Seed" and "Seeding" mean the same': "Cup\nname,Seed,Seeding\nann,1,2\n",
    "Row 3: A quotation mark": 'name,seed\nann,1\n"bo,2\ncy,3\n',
    "sheets .* both have names": workbook([HEADINGS, *CELLS], [HEADINGS, *CELLS]),
    "no names": b"",
    "has no names in it": "username\n\n",
    "old kind": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "not an Excel or OpenDocument workbook": zipped(mimetype="application/vnd.oasis.opendocument.spreadsheet"),
    "damaged": workbook([HEADINGS, *CELLS])[:900],
    "neither a CSV file": b"GIF89a\x01\x00\x01\x00\x00\x00\x00;" + b"x" * 100,
    "5,000 names at most": "name\n" + "".join(f"p{number}\n" for number in range(ROSTER_ROWS + 1)),
    "Unpacked": zipped(sheet=bytes(UNPACKED_BYTES + 1)),
}


@pytest.mark.parametrize("message", AMBIGUOUS)
def test_a_file_that_is_ambiguous_or_past_a_limit_is_refused_with_its_cause(message):
    content = AMBIGUOUS[message]
    with pytest.raises(BadRoster, match=message):
        read_file(content.encode() if isinstance(content, str) else content)


def test_reading_stops_at_the_limit():
    broken_further_down = "name\n" + "ann\n" * 2 * ROSTER_ROWS + '"'
    assert "names at most" in refusal(broken_further_down)[0]
    with pytest.raises(BodyTooLarge):
        read_file(b" " * (ROSTER_BYTES + 1))


@pytest.mark.parametrize(
    ("pasted", "expected"),
    [
        (
            "ann\r\n\r\nMüller, Max\r\nPlayer",
            [("ann", "", None), ("müller-max", "Müller, Max", None), ("Player", "", None)],
        ),
        ("ann, bo; cy\n", [("ann", "", None), ("bo", "", None), ("cy", "", None)]),
        ("Name\nann", [("ann", "", None)]),
        ("ann\t2\nbo\t", [("ann", "", 2), ("bo", "", None)]),
        ('"Ace" Miller\nbo', [("ace-miller", '"Ace" Miller', None), ("bo", "", None)]),
        (text(CELLS, "\t"), ENTRANTS),
        (text(delimiter="\t"), ENTRANTS),
    ],
)
def test_pasted_names_need_no_headings(pasted, expected):
    assert entrants(read_pasted(pasted)) == expected


@pytest.mark.parametrize(
    ("name", "username"),
    [
        ("Seán O'Neil", "seán-oneil"),
        ("김 민준", "김-민준"),
        ("अमित शर्मा", "अमित-शर्मा"),
        ("=1+1", "1-1"),
        ("x" * 60, "x" * 35),
    ],
)
def test_a_username_is_made_from_a_name_in_any_script(name, username):
    assert entrants(read_pasted(name)) == [(username, name, None)]
