"""Leaving rows out, people who sign up twice, and the entrants of an earlier event."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from hapwhite.core import clock
from hapwhite.players.models import Player
from tests.support.callers import new_player
from tests.support.cups import Cup
from tests.tournaments.pasting import read_pasted
from tests.tournaments.seasons import play_cup
from tests.tournaments.test_roster_files import refusal, workbook
from tests.tournaments.test_rosters import entered, upload
from tests.tournaments.test_rosters_from_anywhere import names
from tournaments.models import Event
from tournaments.rules.rosters.layouts import Choices
from tournaments.rules.rosters.reading import read_file

TICKETS = "Order,First Name,Last Name,Status\n7,Amber,Fox,Attending\n8,Cobalt,Jay,Refunded\n9,Teal,Heron,Attending\n"
SIGN_UPS = 'When,Who are you?,More?\n1,Amber,"Evenings,\nnot Fridays"\n2,Teal,\n3,Cobalt,\n4,amber,Again\n'


@pytest.fixture
def cup(organizer):
    return Cup.create(organizer)


def roster_page(slug="winter"):
    return f"/admin/tournaments/tournament/{Event.objects.get(slug=slug).pk}/roster/"


def carried(preview):
    return {name: preview.context[name] for name in ("sheet", "previewed", "shown") if name in preview.context}


def test_someone_who_signed_up_twice_is_entered_once_with_a_note_on_the_spreadsheets_row(cup):
    report = upload(cup, SIGN_UPS, columns='{"username": 2}').json()
    assert [(row["line"], row["username"]) for row in report["rows"]] == [(2, "Amber"), (3, "Teal"), (4, "Cobalt")]
    assert report["notes"][-1].startswith('Row 5 was left out: "amber" is already on row 2.')


def test_skipping_the_first_of_two_sign_ups_takes_the_second():
    content = b"Name,Elo\nAmber,900\nTeal,1000\nAMBER,1100\n"
    for skip, seeded in (((), [("Amber", 2), ("Teal", 1)]), ((2,), [("Teal", 2), ("AMBER", 1)])):
        roster = read_file(content, Choices({"rating": "Elo"}, skip=skip))
        assert [(row.username, row.seeding) for row in roster.rows] == seeded


def test_a_sheet_of_repeats_has_few_notes():
    roster = read_file(b"Name\n" + b"Amber\n" * 500)
    assert (names(roster), len(roster.notes)) == (["Amber"], 11)


@pytest.mark.parametrize(
    "content",
    [
        b'Name,Says\nAmber,"a\r\n\r\nb"\n\nCobalt\nTeal\n',
        b"sep=;\r\nName;Says\r\nAmber\r\n;\r\nCobalt\r\nTeal",
        workbook([["Name", "Says"], ["Amber", "a\nb"], [], ["Cobalt"], ["Teal"]]),
    ],
    ids=["line breaks", "a line for the delimiter", "workbook"],
)
def test_rows_are_numbered_as_a_spreadsheet_shows_them(content):
    assert [(row.line, row.username) for row in read_file(content, Choices(skip=[4])).rows] == [
        (2, "Amber"),
        (5, "Teal"),
    ]


def test_a_list_with_a_row_left_out_still_loses_its_numbers():
    assert names(read_file(b"Name\n1 Amber\n2 Cobalt\n3 Teal", Choices(skip=[3]))) == ["Amber", "Teal"]


@pytest.mark.parametrize("skip", ["2,3", " 3, 2,", ["2", "3"]])
def test_a_form_skips_rows_by_number_even_bad_ones(cup, skip):
    assert upload(cup, "Name\na@example.org\nCobalt\nTeal", skip=skip).json()["notes"] == [
        "Rows 2, 3 were left out: as you asked."
    ]
    assert entered(cup) == ["Teal"]


def test_a_list_of_rows_takes_skip_and_one_name_twice(cup):
    cup.post("roster", {"rows": ["amber", "cobalt", "Amber", "teal"], "skip": [2]})
    assert entered(cup) == ["amber", "teal"]


@pytest.mark.parametrize("skip", ["1", "5", "0", "-2", "2-3", "two", "2,3,4", "9" * 5000])
def test_a_skip_that_names_no_player_or_all_enters_nobody(cup, skip):
    assert (upload(cup, TICKETS, skip=skip).status_code, entered(cup)) == (400, [])


@pytest.mark.parametrize("skip", [[True], [1.5], ["1"], {"1": 1}, None, [3]])
def test_a_skip_in_the_wrong_shape_is_bad_input(cup, skip):
    assert cup.refused("roster", {"rows": ["amber", "teal"], "skip": skip})[0] == 400


def test_the_command_skips_rows(cup, tmp_path, monkeypatch):
    monkeypatch.setattr("tournaments.management.commands.roster.migrate", lambda: None)
    (tmp_path / "tickets.csv").write_text(TICKETS)
    call_command("roster", tmp_path / "tickets.csv", "--tournament=winter", "--skip=3,4")
    assert entered(cup) == ["amber-fox"]


@pytest.mark.parametrize(
    "text", ["```\nAmber\nTeal\n```\n", "\n```text\r\nAmber\r\nTeal```", "```csv\nName\nAmber\nTeal\n```"]
)
def test_a_chats_code_block_is_its_names(text):
    assert names(read_file(text.encode())) == names(read_pasted(text)) == ["Amber", "Teal"]


@pytest.mark.parametrize("text", ["```Amber\nTeal\n```", "Our list:\n```\nAmber\nTeal\n```", "```\nAmber\nTeal"])
def test_any_other_fence_is_named(text):
    assert "code fence" in refusal(text)[0]


@pytest.mark.parametrize("ticked", [{"skip_where": "3:Refunded"}, {"skip": "3"}])
def test_the_preview_leaves_rows_out_and_imports_only_what_it_has_shown(cup, organizer, admin_as, ticked):
    desk = admin_as(organizer)
    preview = desk.post(roster_page(), {"file": SimpleUploadedFile("tickets.csv", TICKETS.encode())})
    ((name, value),) = ticked.items()
    assert f'name="{name}" value="{value}"' in preview.text
    preview = desk.post(roster_page(), carried(preview) | ticked)
    assert f'name="{name}" value="{value}" checked' in preview.text
    assert ("Nobody is entered yet" in preview.text, entered(cup)) == (True, [])
    desk.post(roster_page(), carried(preview) | ticked)
    assert entered(cup) == ["amber-fox", "teal-heron"]


def test_the_preview_offers_to_leave_out_a_bad_row(cup, organizer, admin_as):
    assert "Leave out row 2" in admin_as(organizer).post(roster_page(), {"names": "Amber\n???"}).text


class TestEarlierEntrants:
    @pytest.fixture(autouse=True)
    def _a_season(self, organizer):
        organizer.post("seasons/", {"slug": "spring", "name": "Spring"})
        play_cup(organizer, "one", "cat ben")
        play_cup(organizer, "secret", "ben ada", public=False)

    def test_they_are_seeded_by_the_table_that_the_new_events_readers_see(self, organizer):
        Cup.create(organizer, ["eli", "ada", "ben", "cat", "dev"], slug="earlier")
        for slug, public, order in (("open", True, "cat ben eli ada dev"), ("shut", False, "ben cat ada eli dev")):
            cup = Cup.create(organizer, slug=slug, season="spring", public=public)
            assert cup.post("roster", {"entrants_from": "earlier"})["created"] == 0
            assert entered(cup) == order.split()

    def test_those_who_withdrew_or_are_gone_stay_out(self, organizer, cup):
        Cup.start(organizer, ["ada", "ben", "cat", "dev"], slug="earlier", format="swiss").post("entrants/ada/withdraw")
        Player.objects.filter(username="dev").update(deleted_at=clock.now())
        assert "are not entered: ada." in cup.post("roster", {"entrants_from": "earlier"})["notes"][1]
        assert entered(cup) == ["ben", "cat"]

    def test_another_organizers_private_event_is_as_a_missing_one(self):
        cup = Cup.create(new_player("rita", is_organizer=True))
        answers = [cup.organizer.send("POST", f"{cup.path}roster/", {"entrants_from": it}) for it in ("secret", "none")]
        assert [(each.status_code, each.text) for each in answers] == [(400, answers[1].text)] * 2

    def test_the_admin_previews_them_and_leaves_one_out(self, organizer, cup, admin_as):
        desk, chosen = admin_as(organizer), {"earlier": Event.objects.get(slug="one").pk, "skip": "1"}
        preview = desk.post(roster_page(), chosen)
        desk.post(roster_page(), carried(preview) | chosen)
        assert [(row["username"], row["seeding"]) for row in cup.rows("entrants")] == [("ben", 1)]
