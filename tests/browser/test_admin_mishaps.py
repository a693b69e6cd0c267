"""An organizer in Tokyo, with two tabs open, changes their mind."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.chromium import PHONE
from tests.browser.players import signed_in
from tests.browser.test_admin import press, sign_in
from tests.support.cups import Cup
from tests.support.servers import wait_until

NEXT_YEAR = datetime.now(UTC).year + 1


@pytest.fixture
def desk(site, host, new_page):
    return sign_in(new_page(timezone_id="Asia/Tokyo"), site)


def test_two_tabs_of_settings_keep_each_others_changes(site, host, desk):
    cup = Cup.create(host, slug="tabs", name="Two Tabs", url=site.url, starts_at=f"{NEXT_YEAR}-06-01T10:00Z")
    press(desk, "Tournaments")
    expect(desk.get_by_role("row", name="Two Tabs")).to_contain_text("JST")
    press(desk, "Two Tabs")
    press(desk, "Settings")
    second, third = desk.context.new_page(), desk.context.new_page()
    for page in (second, third):
        page.goto(desk.url)
    desk.get_by_label("Starts by itself at").fill(f"{NEXT_YEAR}-06-02T19:00")
    desk.get_by_label("Players may enter themselves").check()
    press(desk, "Save the settings")
    host.post(f"{cup.path}settings/", {"best_of": 3, "match_options": {"show_odds": False, "rounds": [8]}})
    moved = cup.view()
    second.get_by_label("Description").fill("Bring tea.")
    press(second, "Save the settings")
    saved = cup.view()
    assert saved["starts_at"] == f"{NEXT_YEAR}-06-02T10:00:00Z"
    assert {name for name in saved if saved[name] != moved[name]} == {"description", "last_event", "server_time"}

    third.get_by_label("Starts by itself at").fill(f"{NEXT_YEAR}-06-03T19:00")
    press(third, "Save the settings")
    expect(third.get_by_text(f'This was changed to "{NEXT_YEAR}-06-02 19:00"')).to_be_visible()
    press(third, "Save the settings")
    assert (cup.view()["starts_at"], cup.view()["description"]) == (f"{NEXT_YEAR}-06-03T10:00:00Z", "Bring tea.")


def test_a_preview_names_the_matches_and_a_rename_reaches_them(site, host, new_page, new_player):
    ann, bo, cy, di = map(new_player, ("Ann", "Bo", "Cy", "Di"))
    settings = {"name": "Second Thoughts", "format": "double_elimination"}
    cup = Cup.start(host, [ann, bo, cy, di], slug="thoughts", url=site.url, **settings)
    cup.lose(cy.username, di.username)
    wait_until(lambda: len(cup.view()["rounds"]) == 2)
    page = sign_in(new_page(**PHONE), site)
    press(page, "Second Thoughts")
    press(page, "Entrants")
    page.get_by_role("row", name="Di").get_by_role("link", name="Edit").last.click()
    page.get_by_label("Name in this event").fill("Dinah of the Southern Lighthouse")
    press(page, "Save")
    press(page, "Rounds")
    press(page, "Round 1")
    press(page, "Ann v Dinah")
    press(page, "Decide the winner")
    page.get_by_label("Dinah").check()
    page.get_by_label("Reason").fill("The wrong player conceded.")
    press(page, "Preview")
    expect(page.get_by_role("row", name="Round 2: Ann v Bo")).to_contain_text("Called off")
    expect(page.get_by_role("row", name="Round 2: Ann v Cy")).to_contain_text("Starts")
    assert_usable(page)
    press(page, "Make this ruling")
    assert cup.seating(2) == [[di.username, bo.username], [ann.username, cy.username]]

    phone = signed_in(new_page(viewport={"width": 360, "height": 740}), site, bo, f"/{cup.path}")
    expect(phone.locator(".pairing bdi").first).to_be_visible()
    assert phone.locator(".pairing bdi").evaluate_all("all => all.every(one => one.scrollWidth <= one.clientWidth)")
    press(phone, "Go to your match")
    expect(phone.get_by_text("Dinah of the Southern Lighthouse").first).to_be_visible()


def test_someone_left_out_is_told_once_the_bracket_is_closed(site, host, desk, new_page, new_player):
    ann, bo, late = map(new_player, ("Ann", "Bo", "Late"))
    settings = {"name": "Closed Doors", "release": "manual", "max_entrants": 2}
    cup = Cup.start(host, [ann, bo, late], slug="doors", url=site.url, **settings)
    page = signed_in(new_page(), site, late, f"/{cup.path}")
    expect(page.get_by_text("An organizer can still bring you in.")).to_be_visible()
    press(desk, "Today")
    press(desk, "Closed Doors")
    press(desk, "Pause")
    cup.post("entrants", {"username": "s4"})
    desk.reload()
    expect(desk.get_by_text("Round 1 is a draft")).to_be_visible()
    press(desk, "Resume")
    press(desk, "Release round 1")
    expect(page.get_by_text("It is too late for anyone to join it now.")).to_be_visible()


def test_a_cohost_is_added_by_mention_and_starts_nothing(site, host, desk, new_page):
    site.sign_up("coho")
    Cup.create(host, slug="helped", name="With Help", url=site.url)
    for step in ("Today", "With Help", "Settings"):
        press(desk, step)
    desk.get_by_label("Their username").fill("@coho")
    press(desk, "Add a co-host")
    expect(desk.locator(".messagelist")).to_contain_text("coho is a co-host")
    page = sign_in(new_page(tolerated=["403"]), site, "coho")
    page.goto(f"{site.url}/admin/tournaments/tournament/add/")
    expect(page.get_by_text("As a co-host you help")).to_be_visible()


def test_a_contests_page_shows_an_organizer_the_scores_only_when_asked(site, host, new_page):
    host.post("isinglass/contests/", {"slug": "folded", "name": "Folded", "level": "novice"})
    host.post("isinglass/contests/folded/roster/", {"rows": ["folded-one"]})
    page = signed_in(new_page(), site, host, "/contests/folded")
    expect(page.get_by_text("Show all scores")).to_be_visible()
    expect(page.get_by_role("table")).to_be_hidden()
    page.get_by_text("Show all scores").click()
    expect(page.get_by_role("table")).to_contain_text("folded-one")
