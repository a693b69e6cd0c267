"""A season from its first form to its public table."""

from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.test_admin import press, sign_in
from tests.support.cups import Cup
from tests.support.servers import wait_until

PHONE = {"viewport": {"width": 360, "height": 740}}
TICKETS = (
    b"Name,Status\nAmber Fox,Attending\nCobalt Jay,Refunded\nTeal Heron,Attending\namber fox,Attending\nMo,Attending"
)


def new_tournament(page, season_page, name):
    page.goto(season_page)
    press(page, "New tournament")
    page.get_by_label("Name", exact=True).fill(name)
    press(page, "Create the tournament")
    press(page, "Add players")


def test_a_host_runs_a_season_and_a_visitor_reads_it_on_a_phone(site, host, new_page):
    page = sign_in(new_page(**PHONE), site)
    press(page, "New season")
    page.get_by_label("Name", exact=True).fill("Spring League")
    page.get_by_label("Points for each place").fill("10, 6, 3")
    press(page, "Create the season")
    season_page = page.url

    new_tournament(page, season_page, "Spring week 1")
    page.get_by_label("A spreadsheet").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": TICKETS})
    press(page, "Preview")
    page.locator("summary", has_text="Status").click()
    page.get_by_role("checkbox", name="Refunded").check()
    page.get_by_label("Leave out Mo").check()
    press(page, "Update the list")
    expect(page.get_by_text("2 players will be entered")).to_be_visible()
    assert_usable(page)
    press(page, "Enter these players")
    first = Cup(host, "spring-week-1", url=site.url)
    first.post("start")
    first.lose("amber-fox")
    wait_until(lambda: first.view()["phase"] == "finished")

    new_tournament(page, season_page, "Spring week 2")
    page.get_by_label("entrants of an earlier event").select_option(label="Spring week 1")
    press(page, "Preview")
    press(page, "Enter these players")
    second = Cup(host, "spring-week-2", url=site.url)
    assert [row["username"] for row in second.rows("entrants")] == ["teal-heron", "amber-fox"]
    page.goto(season_page)
    assert_usable(page)

    visitor = new_page(**PHONE)
    visitor.goto(f"{site.url}/events")
    visitor.get_by_role("link", name="Spring League").click()
    expect(visitor.get_by_role("row").nth(1)).to_contain_text("Teal Heron")
    expect(visitor.get_by_role("link", name="Spring week 2")).to_contain_text("Not started")
    assert_usable(visitor)
