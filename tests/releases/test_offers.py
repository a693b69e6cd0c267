"""All that a pinned release offered is still offered."""

import json
import shutil
from copy import deepcopy

import pytest

import hapwhite_client
from tests.releases.changelog import unannounced
from tests.releases.offers import offered, offers_broken, shown_in
from tests.releases.pinned import RELEASES, Release
from tests.releases.resuming import verifies

each_release = pytest.mark.parametrize("release", RELEASES, ids=str)
FIRST = RELEASES[0]


@each_release
def test_nothing_that_a_release_offered_is_lost(release):
    assert unannounced(offers_broken(release.read("offers"), offered()), release) == []


@pytest.mark.parametrize(
    ("above", "below", "passes"),
    [
        ("| `POST matches/{id}/bids/`, `Client.matches.bid` and `matches.rate` are gone | Do not bid |", "", True),
        ("| `POST matches/{id}/bids/` and `Client.matches.bid` are gone | |", "", False),
        ("| `POST matches/` and `Client.matches` change | Do not bid |", "", False),
        ("`POST matches/{id}/bids/` and `Client.matches.bid` are gone.", "", False),
        ("", "| `POST matches/{id}/bids/` and `Client.matches.bid` are gone | Do not bid |", False),
    ],
)
def test_a_break_passes_once_a_later_entry_gives_its_upgrade_step(above, below, passes):
    breaks = ["POST /api/v1/matches/{match_id}/bids/ is gone", "client AsyncClient.matches.bid is gone"]
    lost_data = ["task matches.rate is gone"]
    changelog = f"## 9.0.0\n{above}\n## {FIRST}\n{below}\n"
    assert unannounced(lost_data + breaks, FIRST, changelog) == lost_data + ([] if passes else breaks)


def test_only_what_the_docs_show_is_pinned():
    pinned = shown_in("Run `hapwhite serve --port 80`, or `Client(url).me()`. Back up daily: backup.", offered())
    assert pinned["command"] == {"serve": ["takes --port"]}
    assert pinned["client"].keys() == {"Client", "Client.me", "Client.__enter__", "Client.__exit__"}
    assert pinned["task"] == offered()["task"]


@each_release
def test_a_releases_records_verify(release):
    assert release.records
    assert [record.name for record in release.records if not verifies(record)] == []


@each_release
def test_a_pinned_release_is_never_edited(release):
    assert release.checksums() == release.read("checksums")


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        ("task", "matches.award_tiles"),
        ("task", "core.sweep"),
        ("command", "rerate"),
        ("setting", "HAPWHITE_SECRET_KEY"),
        ("setting", "DATABASE_URL"),
        ("error", "wrong_phase"),
        ("error", "parse_error"),
        ("event", "contest_closed"),
        ("page", "/"),
        ("page", "/matches/{id}/watch"),
        ("client", "Bot"),
        ("client", "Client.tournaments.standings"),
    ],
)
def test_a_lost_name_is_noticed(kind, name):
    shrunken = FIRST.read("offers")
    del shrunken[kind][name]
    assert list(offers_broken(FIRST.read("offers"), shrunken)) == [f"{kind} {name} is gone"]


@pytest.mark.parametrize(
    ("kind", "name", "fact"),
    [
        ("command", "serve", "takes --port"),
        ("command", "roster", "takes --dry-run alone"),
        ("command", "backup", "takes argument 1"),
        ("script", "hapwhite", "installs hapwhite"),
        ("error", "wrong_phase", "has status 409"),
        ("client", "Client", "takes patience"),
        ("client", "ApiError", "has code"),
        ("client", "Table", "has later_cards"),
    ],
)
def test_a_lost_fact_is_noticed(kind, name, fact):
    shrunken = FIRST.read("offers")
    shrunken[kind][name].remove(fact)
    assert list(offers_broken(FIRST.read("offers"), shrunken)) == [f"{kind} {name} no longer {fact}"]


@pytest.mark.parametrize(
    ("method", "complaints"),
    [
        (lambda self, username="", also=None: None, []),
        (lambda self, username, also: None, ["now needs also"]),
        (lambda self, *, username: None, ["no longer takes username as argument 1"]),
        (lambda self, username, /: None, ["no longer takes username"]),
    ],
)
def test_a_method_may_take_more_but_not_need_more(monkeypatch, method, complaints):
    before = offered()
    monkeypatch.setattr(hapwhite_client.Client, "acting_as", method)
    assert list(offers_broken(before, offered())) == [f"client Client.acting_as {each}" for each in complaints]


def test_a_release_may_add_names_and_flags():
    pinned = FIRST.read("offers")
    grown = deepcopy(pinned)
    grown["command"]["export"] = ["needs argument 1"]
    grown["command"]["serve"].append("takes --quiet alone")
    assert list(offers_broken(pinned, grown)) == []


def test_an_edited_record_is_noticed(tmp_path):
    edited = Release(shutil.copytree(FIRST.folder, tmp_path / "edited"))
    record = edited.folder / "record-points.json"
    record.write_text(json.dumps(edited.read("record-points") | {"seed": "another"}))
    assert not verifies(record)
    assert edited.checksums() != edited.read("checksums")
