"""An event is the same however it is made."""

import pytest

from tests.support.cups import Cup
from tests.tournaments.forms import as_opened
from tests.tournaments.test_admin import pages_of

ITS_OWN = {"slug", "last_event"}


@pytest.mark.parametrize(
    ("kind", "path", "required"),
    [("tournament", "tournaments/", {"format": "swiss"}), ("contest", "isinglass/contests/", {"level": "novice"})],
)
def test_the_admin_and_the_api_have_the_same_defaults(clock, organizer, admin_as, kind, path, required):
    desk, page = admin_as(organizer), f"/admin/tournaments/{kind}/add/"
    desk.post(page, as_opened(desk, page) | {"name": "Cup", **required})
    by_api, by_admin = organizer.post(path, {"slug": "other", "name": "Cup", **required}), organizer.get(f"{path}cup/")
    assert {name for name in by_api if by_api[name] != by_admin[name]} <= ITS_OWN


def test_a_contest_bars_guests_and_hides_scores(organizer):
    made = organizer.post("isinglass/contests/", {"slug": "glass", "name": "Glass", "level": "novice"})
    assert (made["bar_guests"], made["hide_scores"]) == (True, True)


@pytest.mark.parametrize(("chosen", "seconds"), [({}, 600), ({"ready_seconds": None}, None)])
def test_the_live_pace_asks_for_ready_unless_told_not_to(organizer, admin_as, chosen, seconds):
    cup, desk = Cup.create(organizer, 2, pace="live", match_options=chosen), admin_as(organizer)
    desk.post(f"{pages_of()}settings/", as_opened(desk, f"{pages_of()}settings/") | {"name": "Saved"})
    started = cup.post("start")
    assert (started["name"], started["match_options"]["ready_seconds"]) == ("Saved", seconds)
    assert organizer.get(f"matches/{cup.match_of('p01')}/")["not_ready"] == (["p01", "p02"] if seconds else [])
