"""Getting an account, and keeping others out of it."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.chromium import PHONE
from tests.browser.players import FAILED_REQUESTS, answer, button, fill_in_account, heading, signed_in
from tests.support.callers import PASSWORD, Caller

FIREFOX = "Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:130.0) Gecko/20100101 Firefox/130.0"


def devices(page):
    return page.get_by_role("region", name="Your devices").get_by_role("listitem")


def test_a_sign_up_and_a_sign_out_outlast_a_lost_answer(proxy, new_page):
    page, username = new_page(tolerated=FAILED_REQUESTS), f"new-{uuid4().hex[:8]}"
    page.goto(f"{proxy.url}/sign-in")
    page.get_by_role("radio", name="I am new here").check()
    fill_in_account(page, username)
    proxy.spoil("POST", "answer lost", times=2)
    button(page, "Create account").click()
    page.get_by_role("link", name=f"Your account: {username}").click()

    proxy.spoil("DELETE", "answer lost", times=1)
    button(page, "Sign out").last.click()
    expect(heading(page, "My games")).to_be_visible()
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    expect(page.locator(".notice")).to_have_count(0)


def test_two_games_begun_at_once_make_one_guest(proxy, new_page):
    page = new_page(tolerated=FAILED_REQUESTS)
    page.goto(proxy.url)
    proxy.spoil("POST", "request lost")
    button(page, "Play the house").click()
    button(page, "Play Isinglass").click()
    made = []
    page.on("response", lambda response: response.url.endswith("/guests/") and made.append(response))
    with page.expect_response("**/isinglass/sessions/"), page.expect_response("**/api/v1/matches/"):
        proxy.mend()
    assert len(made) == 1


def test_devices_are_listed_by_name_and_can_be_ended(site, new_page, new_player):
    ann, page = new_player("Ann"), new_page(**PHONE, user_agent=FIREFOX)
    site.visitor().post("tokens/", {"username": ann.username, "password": PASSWORD, "name": "<b>My bot</b>"})
    page.goto(f"{site.url}/sign-in?next=/account")
    fill_in_account(page, ann.username)
    button(page, "Sign in").click()
    expect(devices(page)).to_contain_text(["Firefox on Windows", "<b>My bot</b>", "Unnamed device"])
    expect(devices(page).first).to_contain_text("This device")
    assert_usable(page)

    button(page, "Remove Unnamed device").click()
    expect(devices(page)).to_have_count(2)
    assert ann.refused("GET", "me/") == (401, "authentication_failed")


@pytest.fixture
def entrant(host):
    """The username of a new entrant, which is also the contest's slug, and their link."""
    slug = f"glass-{uuid4().hex[:8]}"
    host.post("isinglass/contests/", {"slug": slug, "name": "Glass", "level": "novice"})
    host.post(f"isinglass/contests/{slug}/roster/", {"rows": [{"username": slug}]})
    return slug, host.post(f"isinglass/contests/{slug}/entrants/{slug}/link/")["link"]


def test_a_link_asks_first_then_offers_a_password_and_then_says_that_it_is_used(site, entrant, new_page):
    (username, link), phone, laptop = entrant, new_page(**PHONE), new_page()
    for page in (laptop, phone):
        page.goto(link)
        expect(heading(page, f"Are you {username}?")).to_be_visible()
    assert_usable(phone)
    button(phone, f"Sign in as {username}").dblclick()
    expect(heading(phone, "You are in")).to_be_visible()
    assert_usable(phone)
    phone.get_by_label("Choose a password").fill(PASSWORD)
    button(phone, "Save password").click()
    expect(phone).to_have_url(f"{site.url}/contests/{username}")
    phone.goto(link)
    expect(phone).to_have_url(f"{site.url}/contests/{username}")

    laptop.reload()
    expect(heading(laptop, "This link has been used")).to_be_visible()
    laptop.get_by_role("link", name="Sign in with a password").click()
    fill_in_account(laptop, username)
    button(laptop, "Sign in").click()
    expect(laptop).to_have_url(f"{site.url}/contests/{username}")


def test_nobody_leaves_an_account_with_no_password_unasked(site, entrant, new_page):
    (username, link), guest = entrant, Caller(**site.visitor().post("guests/"))
    page = signed_in(new_page(), site, guest, "/reset-password#some-code")
    page.get_by_label("New password").fill(PASSWORD)
    button(page, "Save password").click()
    answer(page, "Go back")
    page.goto(link)
    button(page, f"Sign in as {username}").click()
    answer(page, "Go back")
    expect(page.get_by_role("link", name=f"Your account: {guest.username}")).to_be_visible()
    button(page, f"Sign in as {username}").click()
    answer(page, "Leave them")
    button(page, "Not now").click()

    page.get_by_role("link", name=f"Your account: {username}").click()
    button(page, "Sign out").click()
    expect(page.get_by_role("dialog")).to_contain_text("no password to come back")
    answer(page, "Go back")
    expect(devices(page)).to_contain_text(["by link"])


def test_an_inviter_is_blocked_and_unblocked(site, new_page, new_player):
    ann, bo = new_player("Ann"), new_player("Bo")
    path = f"matches/{bo.post('matches/', {'opponent': ann.username})['id']}/"
    page = signed_in(new_page(), site, ann, f"/{path}")
    button(page, "Block Bo").click()
    answer(page, "Block")
    page.get_by_role("link", name="Blocked players").click()
    assert bo.get(path)["phase"] == "cancelled"
    assert bo.send("POST", "matches/", {"opponent": ann.username}).is_client_error

    button(page, "Unblock Bo").click()
    expect(heading(page, "Blocked players")).to_be_hidden()
    assert bo.post("matches/", {"opponent": ann.username})["phase"] == "invited"
