"""An evening's tournament on phones, with its organizer and a player in different zones."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.players import button, signed_in
from tests.browser.test_admin import press, sign_in
from tests.support.cups import Cup

SMALL = {"viewport": {"width": 360, "height": 740}, "locale": "en-GB"}
ABOUT = "Bring <b>tea</b>.\nTwo rounds."


def test_from_the_form_through_check_in_to_the_first_board(site, host, new_page, new_player):
    starts = (datetime.now(UTC) + timedelta(minutes=20)).astimezone(ZoneInfo("Asia/Tokyo"))
    desk = sign_in(new_page(timezone_id="Asia/Tokyo", tolerated=["404"], **SMALL), site)
    press(desk, "New tournament")
    desk.get_by_label("Name", exact=True).fill("Evening")
    desk.get_by_label("Description").fill(ABOUT)
    desk.get_by_label("Live:").check()
    desk.get_by_label("Anyone may follow").uncheck()
    desk.get_by_label("Starts by itself at").fill(f"{starts:%Y-%m-%dT%H:%M}")
    desk.get_by_label("Minutes of check-in").fill("30")
    desk.get_by_label("Places").fill("2")
    assert_usable(desk)
    press(desk, "Create the tournament")
    expect(desk.get_by_text(f"{starts:%H:%M} (Asia/Tokyo)")).to_be_visible()

    players = ann, bo, _ = [new_player(name) for name in ("Ann", "Bo", "Wolfeschlegelsteinhausenbergerdorff")]
    cup = Cup(host, "evening", url=site.url)
    cup.post("roster", {"rows": [each.username for each in players]})
    page = signed_in(new_page(timezone_id="America/New_York", **SMALL), site, ann, "/tournaments/evening")
    expect(page.get_by_text(f"{starts.astimezone(ZoneInfo('America/New_York')):%H:%M} GMT")).to_be_visible()
    expect(page.get_by_text("Bring <b>tea</b>.")).to_be_visible()
    assert_usable(page)
    with page.expect_download() as download:
        button(page, "Add to my calendar").click()
    assert "SUMMARY:Evening" in download.value.path().read_text()
    button(page, "Check in").click()
    expect(page.get_by_text("You are checked in.")).to_be_visible()

    desk.get_by_role("link", name="Entrants", exact=True).click()
    desk.get_by_role("button", name="Check in").first.click()
    expect(desk.get_by_text("3 entered for 2 places, 2 checked in.")).to_be_visible()
    assert desk.locator("section.module").evaluate("(panel) => panel.scrollWidth <= panel.clientWidth")
    assert_usable(desk)
    cup.post("start")
    page.get_by_role("link", name="Go to your match").click()
    button(page, "I am ready").click()
    expect(page.get_by_text("Waiting for Bo.")).to_be_visible()
    assert_usable(page)
    bo.post(f"matches/{cup.match_of(bo.username)}/ready/")
    expect(button(page, "Open board 1")).to_be_visible()
    cup.post(f"entrants/{bo.username}/withdraw")
    expect(page.get_by_text("Bo withdrew.")).to_be_visible()

    for path in ("matches/match/", "tournaments/tournament/0/change/"):
        desk.goto(f"{site.url}/admin/{path}")
        assert_usable(desk)
