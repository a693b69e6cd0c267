"""A profile, the rating that a result moved, and a player's own data."""

import json
from uuid import uuid4

from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.chromium import PHONE
from tests.browser.players import FAILED_REQUESTS, answer, button, heading, signed_in
from tests.support.callers import PASSWORD
from tests.support.duel import Duel
from tests.support.servers import wait_until


def region(page, name):
    return page.get_by_role("region", name=name)


def test_a_result_shows_its_rating_and_leads_to_the_profile(site, new_page, new_player):
    ann, bo = new_player("Ann"), site.sign_up(f"보.{uuid4().hex[:8]}", display_name="<b>Bo</b>")
    duel = Duel.start(ann, bo).to_deciding()
    page = signed_in(new_page(tolerated=FAILED_REQUESTS, **PHONE), site, ann, f"/{duel.path}")
    duel.give_up(bo)
    expect(page.get_by_text("Your rating: 0.00 to 3.44 (+3.44)")).to_be_visible()
    assert_usable(page)
    page.locator(".result").get_by_role("link", name="<b>Bo</b>").click()
    expect(heading(page, "Rating −1.83")).to_be_visible()

    Duel.start(ann, bo).give_up(ann)
    site_stats = f"players/{bo.username}/stats/"
    wait_until(lambda: (seen := ann.get(site_stats))["results"]["played"] == len(seen["ratings"]["points"]) == 2)
    page.reload()
    expect(page.get_by_role("img", name="Rating over 2 matches: from −1.83 to")).to_be_visible()
    expect(region(page, "In all")).to_contain_text("8 of 8")
    expect(region(page, "Head to head")).to_contain_text("1 – 1")
    page.get_by_label("Against username").fill("nobody-at-all")
    page.keyboard.press("Enter")
    expect(region(page, "Head to head").get_by_role("alert")).to_contain_text("No player is named")

    page.get_by_role("radio", name="Lost").check()
    button(page, "Find").click()
    expect(region(page, "Find a match").get_by_role("listitem")).to_have_count(1)
    assert_usable(page)
    region(page, "Find a match").get_by_role("link", name="Lost").click()
    expect(heading(page, "You win!")).to_be_visible()


def test_a_player_renames_downloads_and_deletes_through_a_lost_answer(proxy, new_page, new_player):
    ann, bo = new_player("Ann"), new_player("Bo")
    duel = Duel.start(ann, bo)
    page = signed_in(new_page(tolerated=FAILED_REQUESTS, **PHONE), proxy, ann, "/account")
    page.get_by_label("Name that others see").fill("Ann Lee")
    page.keyboard.press("Enter")
    expect(heading(page, "Ann Lee")).to_be_visible()
    with page.expect_download() as download:
        button(page, "Download all your games").click()
    assert [match["id"] for match in json.loads(download.value.path().read_bytes())["matches"]] == [duel.id]

    def delete_with(password):
        page.get_by_label("Confirm with your password").fill(password)
        button(page, "Delete my account").click()
        answer(page, "Delete")

    page.get_by_text("Delete your account").click()
    delete_with("a wrong guess")
    expect(region(page, "Your data").get_by_role("alert")).to_contain_text("not this account's password")
    assert_usable(page)
    proxy.spoil("POST", "answer lost", times=1)
    delete_with(PASSWORD)
    expect(page.get_by_text("Your account is deleted.")).to_be_visible()
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    assert [seat["display_name"] for seat in duel.view(bo)["players"]] == ["Deleted player", "Bo"]
