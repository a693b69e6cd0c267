import csv
import io

import pytest
from django.core.management import CommandError, call_command

from tests.support.callers import Caller, new_player
from tests.support.cups import Cup
from tests.tournaments.pasting import read_pasted
from tournaments.errors import RosterChanged
from tournaments.models import Tournament
from tournaments.services.entering import import_roster, plan_roster

ROSTER = "Name;Seeding\r\nMax Müller;2\r\nANN;1\r\nzed;\r\n"


@pytest.fixture
def cup(organizer):
    return Cup.create(organizer)


def upload(cup, content=ROSTER, **fields):
    files = {"file": ("roster.csv", content.encode())}
    return cup.organizer.send("POST", f"{cup.path}roster/", files=files, data=fields)


def entered(cup):
    return [row["username"] for row in cup.rows("entrants")]


def test_a_preview_tells_who_exists_and_changes_nothing(cup, ann, visitor):
    report = upload(cup, dry_run="true").json()
    assert [(row["line"], row["username"], row["status"]) for row in report["rows"]] == [
        (2, "max-müller", "new_account"),
        (3, "ann", "existing_player"),
        (4, "zed", "new_account"),
    ]
    assert (report["dry_run"], report["added"], report["created"], entered(cup)) == (True, 3, 2, [])
    assert visitor.refused("GET", "players/zed/") == (404, "not_found")


def test_entrants_are_listed_by_seeding_and_then_by_entry(cup, ann):
    upload(cup)
    unmarked = {"withdrawn": False, "checked_in": False, "waiting": False, "left_out": False}
    assert cup.rows("entrants") == [
        {"username": "ann", "display_name": "", "seeding": 1, **unmarked},
        {"username": "max-müller", "display_name": "Max Müller", "seeding": 2, **unmarked},
        {"username": "zed", "display_name": "", "seeding": None, **unmarked},
    ]


def test_importing_again_adds_nobody_twice_and_takes_new_seedings(cup):
    upload(cup)
    assert upload(cup, "name,seed\nMax Müller,\nzed,1\nANN,3\nyan,\n").json()["added"] == 1
    assert entered(cup) == ["zed", "max-müller", "ANN", "yan"]


def test_a_full_name_never_enters_a_stranger_whose_username_it_resembles(cup, organizer):
    new_player("max-müller", display_name="Max Müller")
    upload(cup, "name\nMax Müller\nmax-müller-2\n")
    assert entered(cup) == ["max-müller-3", "max-müller-2"]
    next_year = Cup.create(organizer, ["Max Müller"], slug="spring")
    assert entered(next_year) == ["max-müller-3"]


def test_a_superusers_roster_does_not_take_a_namesake_from_another_event(cup):
    upload(cup)
    assert entered(Cup.create(new_player("root", is_superuser=True), ["Max Müller"], slug="own")) == ["max-müller-2"]


def test_a_roster_does_not_rename_an_account(cup, ann):
    cup.post("roster", {"rows": [{"username": "ann", "display_name": "The Wall"}]})
    assert cup.view()["display_names"] == {"ann": "The Wall"}
    assert ann.get("me/")["display_name"] != "The Wall"


def test_bad_rows_are_all_named_and_nothing_is_imported(cup, visitor):
    rows = [{"username": "zed"}, {"username": ""}, {"username": "yan", "seeding": "first"}, {"username": "Zed"}]
    errors = cup.organizer.send("POST", f"{cup.path}roster/", {"rows": rows}).json()["errors"]
    assert [(each["code"], each["detail"][:5]) for each in errors] == [("bad_roster", f"Row {n}") for n in (2, 3)]
    assert visitor.refused("GET", "players/zed/") == (404, "not_found")


@pytest.mark.parametrize("body", [{}, {"rows": []}, {"file": "ann"}, {"rows": [["ann"]]}, {"rows": [{"name": "ann"}]}])
def test_a_roster_in_the_wrong_shape_is_bad_input(cup, body):
    assert cup.refused("roster", body)[0] == 400


def test_a_name_taken_between_the_plan_and_the_import_imports_nothing(cup, organizer):
    event = Tournament.objects.get()
    plan = plan_roster(event=event, rows=read_pasted("yan\nzed").rows, organizer=organizer.player)
    new_player("ZED")
    with pytest.raises(RosterChanged):
        import_roster(event=event, plan=plan)
    assert entered(cup) == []


def test_an_export_is_safe_in_a_spreadsheet_and_imports_again(cup, organizer):
    cup.post("roster", {"rows": [{"username": "-zed", "display_name": "=1+1", "seeding": 1}, {"username": "Zoë A"}]})
    for table in ("standings", "entrants"):
        file = organizer.send("GET", f"{cup.path}{table}/?format=csv").content.decode("utf-8-sig")
        assert [row["display_name"] for row in csv.DictReader(io.StringIO(file))] == ["'=1+1", "Zoë A"]
    again = Cup.create(organizer, slug="spring")
    upload(again, file)
    assert again.rows("entrants") == cup.rows("entrants")


class TestCommand:
    @pytest.fixture(autouse=True)
    def _roster(self, tmp_path, monkeypatch, cup):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr("tournaments.management.commands.roster.migrate", lambda: None)
        (tmp_path / "roster.csv").write_text(ROSTER, "utf-16")

    def test_it_imports_and_writes_links_that_work(self, tmp_path, cup, ann, capsys):
        call_command("roster", "roster.csv", "--tournament=winter", "--dry-run", "--links=links.csv")
        assert (entered(cup), (tmp_path / "links.csv").exists()) == ([], False)
        call_command("roster", "roster.csv", "--tournament=winter", "--links=links.csv")
        own, made, _ = csv.DictReader((tmp_path / "links.csv").read_text("utf-8-sig").splitlines())
        assert own["link"] == ""
        assert Caller().post("tokens/", {"link": made["link"]})["token"]
        assert "only on this computer" in capsys.readouterr().err

    @pytest.mark.parametrize(
        ("arguments", "message"),
        [
            ("roster.csv --contest=winter", "No contest"),
            ("missing.csv --tournament=winter", "missing.csv: No such file"),
            ("roster.csv --tournament=winter --links=roster.csv", "would overwrite"),
            ("roster.csv --tournament=winter --links=no/where.csv", "No such file"),
        ],
    )
    def test_a_mistake_imports_nothing(self, cup, arguments, message):
        with pytest.raises(CommandError, match=message):
            call_command("roster", *arguments.split())
        assert entered(cup) == []


def test_rows_may_be_bare_names_and_numbers(cup):
    report = cup.post("roster", {"rows": ["kim", 1234, {"username": 77}]})
    assert [row["username"] for row in report["rows"]] == ["kim", "1234", "77"]


def test_an_empty_dry_run_imports_nothing(cup):
    assert cup.refused("roster", files={"file": ("roster.csv", ROSTER)}, data={"dry_run": ""}) == (400, "invalid")
    assert cup.rows("entrants") == []
