"""What a new player meets between one game and the next, on a phone."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.chromium import PHONE
from tests.browser.players import FAILED_REQUESTS, answer, button, fill_in_account, heading, signed_in
from tests.browser.test_pairing import begin_wait
from tests.support.callers import PASSWORD, Caller
from tests.support.duel import Duel
from tests.support.servers import wait_until


@pytest.fixture
def page(new_page):
    return new_page(tolerated=FAILED_REQUESTS, **PHONE)


def section(page, name):
    return page.locator("section", has=heading(page, name))


def test_a_wait_goes_on_until_its_last_tab_closes(site, page, new_player):
    ann = new_player("Ann")
    path = begin_wait(signed_in(page, site, ann))
    second = page.context.new_page()
    second.goto(page.url)
    expect(heading(second, "Looking for an opponent")).to_be_visible()
    second.goto(f"{site.url}/rules")
    expect(second.get_by_role("heading", level=1)).to_be_visible()
    second.close()
    assert ann.get(path)["phase"] == "invited"
    page.goto(f"{site.url}/rules")
    assert wait_until(lambda: ann.get(path)["cancellation"]) == "withdrawn"


def test_a_result_shows_the_offer_of_a_rematch_and_makes_none_to_a_deleted_player(site, page, new_player):
    ann, bo = new_player("Ann"), new_player("Bo")
    duel = Duel.start(ann, bo)
    duel.post(bo, "concede")
    signed_in(page, site, ann, f"/{duel.path}")
    expect(button(page, "Rematch")).to_be_visible()
    offer = Duel(duel.post(bo, "rematch")["id"])
    expect(page.get_by_text("Bo offers a rematch.")).to_be_visible()
    expect(page.get_by_text("Bo invites you to a match.")).to_be_visible()
    assert_usable(page)
    button(page, "Accept the rematch").click()
    expect(button(page, "Open board 1")).to_be_visible()

    offer.post(bo, "concede")
    bo.post("me/delete/", {"password": PASSWORD})
    page.reload()
    expect(heading(page, "You win!")).to_be_visible()
    expect(button(page, "Rematch")).to_be_hidden()


def test_a_browser_that_was_signed_out_says_so_and_signing_in_leads_back(site, page, new_player):
    ann, bo = new_player("Ann"), new_player("Bo")
    link = Duel(bo.post("matches/", {"opponent": None, "public": False})["id"])
    link.post(ann, "accept")
    token = site.visitor().post("tokens/", {"username": ann.username, "password": PASSWORD})["token"]
    signed_in(page, site, Caller(token=token, url=site.url), f"/{link.path}")
    expect(button(page, "Open board 1")).to_be_visible()
    ann.post("me/sign-out-others/")
    page.reload()
    expect(page.get_by_text("This browser has been signed out")).to_be_visible()
    expect(heading(page, "This invitation is taken")).to_be_visible()
    assert_usable(page)
    page.get_by_role("main").get_by_role("link", name="Sign in").click()
    fill_in_account(page, ann.username)
    button(page, "Sign in").click()
    expect(button(page, "Open board 1")).to_be_visible()


def test_a_mailed_invitation_leads_through_signing_in_and_its_sender_can_be_blocked(site, page, new_player):
    ann, bo = new_player("Ann"), new_player("Bo")
    invitation = Duel(bo.post("matches/", {"opponent": ann.username})["id"])
    page.goto(f"{site.url}/{invitation.path}")
    expect(heading(page, "Bo is waiting for an answer")).to_be_visible()
    expect(page.get_by_role("link", name="Take a name")).to_be_hidden()
    page.get_by_role("link", name="Sign in to play it").click()
    fill_in_account(page, ann.username)
    button(page, "Sign in").click()
    expect(button(page, "Accept")).to_be_visible()

    invitation.post(bo, "cancel")
    page.get_by_role("link", name="Bo", exact=True).click()
    expect(page.get_by_text("Nothing to show yet.")).to_be_visible()
    button(page, "Block Bo").click()
    answer(page, "Block")
    expect(page.get_by_text("Bo is blocked.")).to_be_visible()
    assert bo.refused("POST", "matches/", {"opponent": ann.username}) == (403, "blocked")


def test_the_lobby_has_one_row_a_player_and_more_on_request(site, page, new_player):
    players = [new_player(f"Waiter {letter}") for letter in "ABCDEFGHIJK"]
    made = [(each, each.post("matches/", {"opponent": None})["id"]) for each in [*players, *[players[-1]] * 3]]
    page.goto(site.url)
    rows = section(page, "Lobby").get_by_role("link", name="Waiter")
    expect(rows).to_have_count(10)
    button(section(page, "Lobby"), "Show more").click()
    expect(rows).to_have_count(11)
    expect(page.get_by_text("A match by link is private, so it is unrated.")).to_be_visible()
    for player, match_id in made:
        Duel(match_id).post(player, "cancel")


def test_a_race_opened_early_starts_and_the_result_can_be_found(site, page, new_player):
    ann, bo = new_player("Ann"), new_player("Bo")
    duel = Duel.start(ann, bo)
    page.goto(f"{site.url}/{duel.path}race")
    expect(heading(page, "No race to replay yet")).to_be_visible()
    duel.to_deciding()
    expect(page.get_by_role("slider")).not_to_have_value("0")
    duel.post(bo, "concede")
    page.goto(f"{site.url}/watch")
    expect(section(page, "Recent results").locator(f"a[href$='{duel.id}']")).to_contain_text("Ann won")
    assert_usable(page)


def test_past_matches_come_latest_first_and_by_the_readers_days(site, new_page, new_player):
    ann, bo = new_player("Ann"), new_player("Bo")
    won, lost = Duel.start(ann, bo), Duel.start(ann, bo)
    lost.post(ann, "concede")
    ended = datetime.fromisoformat(won.post(bo, "concede")["ended_at"])
    # One where the date is not that of UTC, and midnight is far off.
    zone = "Etc/GMT-14" if ended.hour >= 11 else "Etc/GMT+12"
    page = signed_in(new_page(timezone_id=zone), site, ann)
    expect(section(page, "My games").locator(".tag")).to_have_text(["Won", "Lost"])

    page.goto(f"{site.url}/players/{ann.username}")
    search, today = page.get_by_role("region", name="Find a match"), ended.astimezone(ZoneInfo(zone)).date()
    for day, found in (today, ["Won", "Lost"]), (today - timedelta(days=1), []):
        for end in "From", "To":
            search.get_by_label(end, exact=True).fill(str(day))
        button(search, "Find").press("Enter")
        expect(search.locator("li a b")).to_have_text(found)
