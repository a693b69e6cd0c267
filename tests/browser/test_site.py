"""The pages around the games."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable, overlapping_text
from tests.browser.chromium import PHONE
from tests.browser.links import come_by_link
from tests.browser.players import button, calls, fill_in_account, haps_on, heading, pieces, signed_in
from tests.support.callers import PASSWORD
from tests.support.duel import Duel

MARKUP = "<img src=x onerror=alert(1)>"


def my_games(page):
    return page.locator("section", has=heading(page, "My games")).get_by_role("link")


@pytest.mark.parametrize(
    "device", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}], ids=["desk", "phone"]
)
def test_every_open_page_is_usable_and_asks_no_other_host(site, new_page, device):
    page, asked = new_page(**device), set()
    page.on("request", lambda request: asked.add(request.url))
    for path in "/", "/practice", "/rules", "/sign-in", "/events", "/leaderboards":
        page.goto(site.url + path)
        expect(page.get_by_role("heading", level=1)).not_to_have_text("Nothing to show")
        assert_usable(page)
        assert overlapping_text(page) == []
    assert [url for url in asked if not url.startswith(site.url)] == []


def test_practice_explains_each_call(site, new_page):
    page = new_page()
    page.goto(site.url)
    page.get_by_role("link", name="Try one board").click()
    haps = haps_on(page)
    page.keyboard.type(next(call for call in ("123", "124") if call not in haps))
    expect(page.get_by_text("Not a hap")).to_be_visible()
    expect(page.locator(".fails").first).to_contain_text("two")

    page.keyboard.type("".join(haps[1:]) + "g")
    expect(heading(page, "Not yet: 1 hap to go")).to_be_visible()
    button(page, "Hint").click()
    pieces(page).nth(int(haps[0][2]) - 1).click()
    expect(calls(page)).to_have_count(len(haps))
    button(page, "Gyul").click()
    expect(heading(page, f"You found all {len(haps)}")).to_be_visible()


def test_a_name_that_looks_like_html_is_text(site, new_page, new_player):
    odd, ann = new_player(MARKUP), new_player("Ann")
    odd.post("matches/", {"opponent": None})
    duel = Duel.start(odd, ann).to_deciding()
    page = signed_in(new_page(**PHONE), site, ann)
    expect(page.get_by_role("link", name=MARKUP)).to_have_count(3)  # Your move, my games, and the lobby.
    assert_usable(page)

    page.goto(f"{site.url}/{duel.path}")
    expect(heading(page, MARKUP).last).to_have_text(MARKUP)
    expect(page.locator("main img")).to_have_count(0)
    assert_usable(page)


def test_my_games_put_those_that_wait_for_me_first_and_follow_the_feed(site, new_page, new_player):
    ann, bo, cy = new_player("Ann"), new_player("Bo"), new_player("Cy")
    Duel.start(ann, bo)
    invitation = ann.post("matches/", {"opponent": cy.username})
    page = signed_in(new_page(), site, ann)
    expect(my_games(page)).to_contain_text(["Your move", "Waiting"])
    expect(my_games(page)).to_contain_text(["Against Bo", "Against Cy"])

    cy.post(f"matches/{invitation['id']}/accept/")
    expect(page.get_by_role("link", name="2 waiting for you")).to_be_visible()


def test_a_guest_keeps_their_games_by_taking_a_name(site, new_page):
    page, username = new_page(tolerated=["status of 4"]), f"kept-{uuid4().hex[:8]}"
    page.goto(site.url)
    button(page, "Play the house").click()
    expect(button(page, "Open board 1")).to_be_visible()
    page.get_by_role("link", name="Your account").click()
    expect(page.get_by_text("may forget you after 7 days")).to_be_visible()
    fill_in_account(page, username)
    button(page, "Create account").click()
    expect(my_games(page)).to_have_count(1)
    expect(page.get_by_text("may forget you")).to_be_hidden()

    page.get_by_role("link", name="Your account").click()
    button(page, "Sign out").click()
    expect(heading(page, "My games")).to_be_visible()
    page.get_by_role("link", name="Sign in").click()
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill("not that one")
    button(page, "Sign in").click()
    refusal = site.visitor().send("POST", "tokens/", {"username": username, "password": "nor this"}).json()
    expect(page.locator("form").get_by_role("alert")).to_have_text(refusal["errors"][0]["detail"])

    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(my_games(page)).to_contain_text(["Against The house"])


def test_a_private_link_signs_in_and_leaves_no_trace_in_the_address(site, new_page, new_player):
    ann, page = new_player("Ann"), new_page(tolerated=["status of 4"])
    page.goto(f"{site.url}/sign-in#no-such-link")
    expect(page.locator(".form-problem").first).to_contain_text("link")
    expect(page).to_have_url(f"{site.url}/sign-in")

    secret = site.run("link", ann.username, "--revoke-others").stdout.split("#")[1].split()[0]
    come_by_link(page, f"{site.url}/sign-in#{secret}")
    expect(page.get_by_role("link", name="Your account: Ann")).to_be_visible()
    expect(page).to_have_url(f"{site.url}/")
    page.go_back()
    assert secret not in page.url


def test_a_token_that_was_ended_elsewhere_signs_the_page_out(site, new_page, new_player):
    ann = new_player("Ann")
    page = signed_in(new_page(tolerated=["401"]), site, ann)
    expect(page.get_by_role("link", name="Your account")).to_be_visible()
    ann.delete("tokens/current/")
    page.reload()
    expect(page.get_by_role("link", name="Sign in", exact=True)).to_be_visible()
    expect(button(page, "Play the house")).to_be_visible()


def test_a_missing_match_says_so(site, new_page):
    page = new_page(tolerated=["404"])
    page.goto(f"{site.url}/matches/{uuid4()}")
    expect(heading(page, "Nothing to show")).to_be_visible()
