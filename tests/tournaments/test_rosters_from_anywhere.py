import base64
import io
import json
import zipfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.cups import Cup
from tests.tournaments.pasting import read_pasted
from tests.tournaments.test_admin import pages_of, words
from tests.tournaments.test_roster_files import refusal, workbook, zipped
from tournaments.rules.rosters.layouts import Choices
from tournaments.rules.rosters.reading import read_file

FORM = b"Timestamp,What is your name?,Joining as\n1,Amber,Player\n2,Teal,Player\n"
LIST = [["Name"], ["Amber"], ["Cobalt"], ["Teal"]]


def edited(rows, old, new):
    with zipfile.ZipFile(io.BytesIO(workbook(rows))) as book:
        return zipped(**{name: book.read(name).replace(old, new) for name in book.namelist()})


def ods(*rows):
    """Each row is its text, and how often the row and the cell are repeated."""
    spaces = " ".join(
        f'xmlns:{name[:2]}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    body = "".join(
        f'<ta:table-row ta:number-rows-repeated="{down}"><ta:table-cell ta:number-columns-repeated="{across}">'
        f"<te:p>{text}</te:p></ta:table-cell></ta:table-row>"
        for text, down, across in rows
    )
    sheet = f"<of:body><of:spreadsheet><ta:table>{body}</ta:table></of:spreadsheet></of:body>"
    return zipped(**{"content.xml": f"<of:document-content {spaces}>{sheet}</of:document-content>"})


def names(roster):
    return [row.display_name or row.username for row in roster.rows]


READ = {
    "a name like a heading": (b"Name\nAmber\nNick\nTeal", "Amber,Nick,Teal", ""),
    "a row like headings": (b"Name,Role\nAmber,x\nNick,Player", "Amber,Nick", "Role"),
    "addresses": (b"Username,Name\na@example.org,Amber Fox", "Amber Fox", "Username"),
    "a chat's names": (b"Timestamp,Discord Username\n1,amber.fox", "amber.fox", ""),
    "Korean": ("이름,시드\n하늘,1\n바다,2".encode("cp949"), "하늘,바다", "Korean"),
    "Polish": ("Name;Seed\nMałgorzata;1\nPaweł;2".encode("cp1250"), "Małgorzata,Paweł", "1250"),
    "numbered": (b"Name\n1. Amber\n2. Teal\n3) @ann", "Amber,Teal,ann", "numbers"),
    "numbered with tabs": (b"Name\n1.\tAmber\n2.\tTeal", "Amber,Teal", "numbers"),
    "a number in a name": (b"Name\n1. FC Ulm\n50 Cent\nTeal", "1. FC Ulm,50 Cent,Teal", ""),
    "a bye": (b"Seed,Name\n1,Amber\n2,BYE\n3,BYE", "Amber", "Rows 3, 4 were left out: taken for a bye"),
    "a line break": (workbook([["Name"], ["Amber_x000D_Fox"]]), "Amber Fox", ""),
    "hidden": (edited(LIST, b'<row r="3"', b'<row hidden="1" r="3"'), "Amber,Teal", "Row 3 was left out: hidden"),
    "a vast claim": (edited(LIST, b"A1:A4", b"A1:XFD1048576"), "Amber,Cobalt,Teal", ""),
    "strict": (
        edited(LIST, b"schemas.openxmlformats.org/spreadsheetml/2006/main", b"purl.oclc.org/ooxml/spreadsheetml/main"),
        "Amber,Cobalt,Teal",
        "",
    ),
    "ods": (ods(("Name", 1, 1), ("", 10**9, 10**9), ("Amber<te:s/>Fox", 1, 1)), "Amber Fox", ""),
}
REFUSED = {
    'The columns are: 1 "Timestamp", 2 "What is your name?"': FORM,
    '"Name" is empty': b"Email,Name,Name2\nanonymous,,Amber",
    "may hold ratings": b"Name,Ranking\nAmber,1850\nTeal,900",
    'Row 4: "a@example.org" has an e-mail': b"Name\nAmber\nTeal\na@example.org",
    "Row 2: A cell is a formula with no saved value": workbook([["Name"], ["=B2"]]),
    "5,000 names at most": ods(("Name", 1, 1), ("x", 10**9, 10**9)),
    "too many cells": ods(("<a/>" * 10**6, 1, 1)),
}


@pytest.mark.parametrize("kind", READ)
def test_a_clear_sheet_is_read(kind):
    content, expected, note = READ[kind]
    roster = read_file(content)
    assert names(roster) == expected.split(",")
    assert note in " ".join(roster.notes)


@pytest.mark.parametrize("cause", REFUSED)
def test_an_unclear_or_vast_sheet_is_refused(cause):
    assert cause in refusal(REFUSED[cause])[0]


@pytest.mark.parametrize("text", ["Nick\nTeal", "1. Nick\n2. @Teal", "1.\tNick\n2.\tTeal", "1\tNick\n2\tTeal"])
def test_a_pasted_list_is_its_names(text):
    assert names(read_pasted(text)) == ["Nick", "Teal"]


def test_ratings_seed_the_highest_first():
    roster = read_file(b"Name,Ranking\nTeal,900\nAmber,1850.5\nCy,", Choices({"rating": "ranking"}))
    assert [row.seeding for row in roster.rows] == [2, 1, None]


def test_the_api_takes_columns_and_an_encoding(organizer):
    cup, content = Cup.create(organizer), "Kas?;Kur?\nŽydrūnas;Vilnius".encode("cp1257")
    fields = {"columns": json.dumps({"username": "Kas?"}), "encoding": "windows-1257"}
    assert cup.post("roster", files={"file": ("a.csv", content)}, data=fields)["rows"][0]["username"] == "Žydrūnas"
    body = {"file_base64": base64.b64encode(content).decode(), "columns": {"username": 1}, "encoding": "cp1257"}
    assert cup.post("roster", body)["rows"][0]["status"] == "already_entered"
    for wrong in ({"columns": {"username": 9}}, {"columns": []}, {"encoding": "zlib"}, {"encoding": "utf-8"}):
        assert cup.refused("roster", body | wrong)[0] == 400


def test_a_sheet_added_again_gives_its_order_and_warns_of_respellings(organizer):
    cup = Cup.create(organizer, ["amber", "Max Müller", "teal"])
    notes = cup.post("roster", {"rows": ["teal", "Max Mueller", "amber"]})["notes"]
    assert '"Max Mueller" is entered beside "Max Müller"' in notes[0]
    assert [row["username"] for row in cup.rows("entrants")] == ["teal", "max-müller", "max-mueller", "amber"]


def test_an_entrant_is_renamed_at_any_time_and_reseeded_before_the_start(organizer, admin_as):
    cup = Cup.create(organizer, 2)
    admin_as(organizer).post(f"{pages_of()}entrants/p02/edit/", {"display_name": "Teal", "seeding": "1"})
    assert cup.rows("entrants")[0]["display_name"] == "Teal"
    cup.post("start")
    assert cup.post("entrants/p02/change", {"display_name": "Cy"})["seeding"] == 1
    assert cup.refused("entrants/p02/change", {"seeding": 2}) == (409, "already_started")


def test_an_entrant_who_is_renamed_as_another_can_be_told_apart(organizer):
    assert (
        Cup.create(organizer, ["amber", "teal"]).post("entrants/amber/change", {"display_name": "Teal"})["display_name"]
        == "Teal (2)"
    )


def test_the_preview_asks_and_imports_only_what_it_has_shown(organizer, admin_as):
    cup, desk = Cup.create(organizer), admin_as(organizer)
    page = f"{pages_of()}roster/"
    asked = desk.post(page, {"file": SimpleUploadedFile("form.csv", FORM)})
    assert "2 1 Amber Player" in words(asked)
    shown = desk.post(page, {"sheet": asked.context["sheet"], "username": "2", "again": "1"}).context
    carried = {name: shown[name] for name in ("sheet", "previewed", "shown")}
    desk.post(page, carried | {"username": "1"})
    assert cup.rows("entrants") == []
    desk.post(page, carried | {"username": "2"})
    assert [row["username"] for row in cup.rows("entrants")] == ["Amber", "Teal"]
