"""No form undoes a change that its user never saw."""

import pytest

from tests.support.cups import Cup
from tests.tournaments.forms import as_opened
from tests.tournaments.test_admin import pages_of, words
from tournaments.models import Contest

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def desk(admin_as, organizer):
    desk = admin_as(organizer)
    desk.cookies["time_zone"] = "Europe%2FBerlin"
    return desk


@pytest.fixture
def cup(organizer):
    return Cup.create(organizer, 4, starts_at="2030-04-01T17:00Z", release="manual", description="One\nTwo")


@pytest.mark.parametrize(
    "change",
    [
        {"starts_at": "2030-04-02T17:00:30Z"},
        {"starts_at": None},
        {"signup": True, "public": False, "pace": "live", "best_of": 3, "format": "swiss", "description": ""},
        {"match_options": {"show_odds": False, "rounds": [8], "move_seconds": 100, "ready_seconds": None}},
        {
            "round_times": [
                {"round": 2, "starts_at": "2030-04-03T17:00Z"},
                {"round": 9, "starts_at": "2030-04-09T17:00Z"},
            ]
        },
    ],
)
def test_settings_keep_what_was_changed_elsewhere(desk, cup, change):
    opened = as_opened(desk, f"{pages_of()}settings/")
    changed = cup.post("settings", change)
    assert desk.post(f"{pages_of()}settings/", opened | {"name": "Spring Cup"}).status_code == 302
    assert cup.view() | {"last_event": 0} == changed | {"last_event": 0, "name": "Spring Cup"}


def test_a_field_that_both_changed_is_saved_only_once_the_other_value_is_seen(desk, cup):
    page = f"{pages_of()}settings/"
    mine = as_opened(desk, page) | {"starts_at": "2030-04-05T19:00"}
    cup.post("settings", {"starts_at": "2030-04-02T17:00Z"})
    answer = desk.post(page, mine)
    assert 'This was changed to "2030-04-02 19:00" after you opened the page.' in words(answer)
    assert cup.view()["starts_at"] == "2030-04-02T17:00:00Z"
    desk.post(page, mine | {"shown": answer.context["form"]["shown"].value()})
    assert cup.view()["starts_at"] == "2030-04-05T17:00:00Z"


def test_a_change_that_the_start_has_overtaken_is_not_called_saved(desk, cup):
    mine = as_opened(desk, f"{pages_of()}settings/") | {"format": "swiss"}
    cup.post("start")
    assert "has become fixed since you opened the page" in words(desk.post(f"{pages_of()}settings/", mine))


@pytest.mark.parametrize("shown", ["[", "[1]", '{"name": [], "nothing": 1, "time_zone": {}}'])
def test_a_mangled_page_is_no_error(desk, cup, shown):
    sent = as_opened(desk, f"{pages_of()}settings/") | {"shown": shown}
    assert desk.post(f"{pages_of()}settings/", sent).status_code in (200, 302)
    assert cup.view()["starts_at"] == "2030-04-01T17:00:00Z"


def test_a_contest_keeps_its_closing_time_and_safeguards(clock, desk, organizer):
    path = "isinglass/contests/glass/"
    new = {"slug": "glass", "name": "Glass", "level": "novice", "hide_scores": False, "closes_at": "2030-03-30T14:00Z"}
    organizer.post("isinglass/contests/", new)
    page = f"/admin/tournaments/contest/{Contest.objects.get().pk}/settings/"
    opened = as_opened(desk, page) | {"initial-hours": 2.0}
    organizer.post(f"{path}settings/", {"hide_scores": True, "closes_at": "2030-03-30T18:00Z"})
    clock.advance(minutes=30)
    desk.post(page, opened | {"name": "Stained"})
    view = organizer.get(path)
    assert (view["name"], view["hide_scores"], view["closes_at"]) == ("Stained", True, "2030-03-30T18:00:00Z")
    assert 'This was changed to "5.5"' in words(desk.post(page, opened | {"hours": 1}))


def test_renaming_an_entrant_keeps_a_new_seeding(desk, cup):
    page = f"{pages_of()}entrants/p04/edit/"
    opened = as_opened(desk, page)
    cup.post("entrants/p04/change", {"seeding": 1})
    desk.post(page, opened | {"display_name": "Teal"})
    assert [cup.rows("entrants")[0][name] for name in ("display_name", "seeding")] == ["Teal", 1]


def test_two_hosts_who_make_the_same_swap_do_not_undo_it(desk, cup):
    swap = {"one": "p01", "other": "p02", "stamp": cup.post("start")["rounds"][0]["stamp"]}
    desk.post(f"{pages_of()}rounds/1/swap/", swap)
    assert "nobody was swapped" in words(desk.post(f"{pages_of()}rounds/1/swap/", swap, follow=True))
    assert cup.seating() == [["p02", "p04"], ["p01", "p03"]]
