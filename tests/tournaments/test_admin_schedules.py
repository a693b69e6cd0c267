import pytest

from tests.support.cups import Cup
from tests.tournaments.test_admin import NEW_TOURNAMENT, pages_of, words

pytestmark = pytest.mark.usefixtures("clock")
ADD = "/admin/tournaments/tournament/add/"


@pytest.fixture
def desk(admin_as, organizer):
    desk = admin_as(organizer)
    desk.cookies["time_zone"] = "Europe%2FBerlin"
    return desk


def save_unchanged(desk, pages):
    form = desk.get(f"{pages}settings/").context["form"]
    shown = {field.name: field.value() for field in form if field.value() not in (None, False) or field.value() == "0"}
    assert desk.post(f"{pages}settings/", shown).status_code == 302


def test_times_are_typed_and_read_in_ones_own_zone(desk, organizer):
    typed = {"starts_at": "2030-03-31T19:00", "round_2": "2030-12-01T19:00", "check_in_minutes": 15}
    page = desk.post(ADD, NEW_TOURNAMENT | typed, follow=True)
    assert "Sun 31 Mar 2030, 19:00 (Europe/Berlin)" in words(page)
    view = organizer.get("tournaments/winter-cup/")
    assert (view["starts_at"][:16], view["round_times"][0]["starts_at"][:16]) == (
        "2030-03-31T17:00",
        "2030-12-01T18:00",
    )
    assert view["match_options"]["ready_seconds"] == 600


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("2030-03-31T02:30", "there is no 02:30 on 31 March 2030"),
        ("2030-10-27T02:30", "type 27 October, 00:30 for the first or 27 October, 01:30 for the second"),
        ("2030-03-30T12:30", "a time that has passed"),
        ("0001-01-01T00:00", "Give a date and a time"),
    ],
)
def test_an_unclear_time_is_explained(desk, organizer, typed, told):
    assert told in words(desk.post(ADD, NEW_TOURNAMENT | {"starts_at": typed}))
    assert organizer.get("tournaments/")["results"] == []


def test_saving_the_settings_changes_nothing_that_the_api_set(desk, organizer):
    cup = Cup.create(organizer, pace="live", starts_at="2030-10-27T01:30:15Z", check_in_minutes=5, max_entrants=8)
    before = cup.view()
    save_unchanged(desk, pages_of())
    assert cup.view() | {"last_event": 0} == before | {"last_event": 0}


def test_an_organizer_checks_in_and_takes_it_back(desk, organizer):
    Cup.create(organizer, 3, starts_at="2030-04-01T12:00Z", check_in_minutes=5)
    button = f"{pages_of()}entrants/p02/check-in/"
    assert "3 entered, 1 checked in. If it started now, 1 would play." in words(desk.post(button, follow=True))
    assert "0 checked in" in words(desk.post(button, {"undo": ""}, follow=True))


def test_a_withdrawal_reads_as_one_until_a_ruling_replaces_it(desk, organizer):
    cup = Cup.create(organizer, format="swiss")
    cup.post("roster", {"rows": [{"username": "ada", "display_name": "Ada L"}, {"username": "bob"}]})
    cup.post("start")
    match = cup.match_of("ada")
    assert "Round 1 is the last" in words(desk.get(f"{pages_of()}entrants/"))
    cup.post("entrants/bob/withdraw")
    assert "Ada L won by a withdrawal" in words(desk.get(f"{pages_of()}change/"))
    assert "won by a withdrawal" in words(desk.get(f"/admin/matches/match/{match}/change/"))
    ruling = {"winner": "bob", "reason": "A slip."}
    preview = words(desk.post(f"/admin/matches/match/{match}/rule/set_result/", ruling))
    assert "This replaces the present result, in which" in preview
    assert "The tournament's standings follow." in preview
    assert organizer.post(f"matches/{match}/rulings/", ruling | {"kind": "set_result"})["after"]["walkover"] is None


def test_bring_back_is_offered_until_a_bracket_is_released(desk, organizer):
    cup = Cup.start(organizer, 4, release="manual")
    cup.post("entrants/p04/withdraw")
    assert "Bring back" in words(desk.get(f"{pages_of()}entrants/"))
    cup.post("rounds/1/release")
    assert "Bring back" not in words(desk.get(f"{pages_of()}entrants/"))


def test_every_page_of_a_cancelled_tournament_says_so(desk, organizer):
    Cup.start(organizer, 2).post("cancel")
    for tab in ("change", "entrants", "standings", "settings"):
        assert "This tournament was cancelled" in words(desk.get(f"{pages_of()}{tab}/"))


def test_a_missing_page_has_a_way_back(desk):
    page = desk.get("/admin/tournaments/tournament/999/change/")
    assert (page.status_code, 'href="/admin/">Back to Today' in page.text) == (404, True)
