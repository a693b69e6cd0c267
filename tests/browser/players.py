"""Plays as a person does: by what the page shows, under the names that a screen reader would say."""

import re

from playwright.sync_api import expect

from tests.support.callers import PASSWORD
from tests.support.duel import haps_in

FAILED_REQUESTS = ["Failed to load resource"]
SEED = "three"  # Its first board has at least three haps.
PIECE = re.compile(r"\d: (?P<color>\w+) (?P<shape>\w+) on (?P<background>\w+)")


def button(page, name):
    return page.get_by_role("button", name=name)


def heading(page, name):
    return page.get_by_role("heading", name=name)


def answer(page, reply):
    """Replies to the question that the page is asking."""
    page.get_by_role("dialog").get_by_role("button", name=reply).click()


def signed_in(page, server, caller, path="/"):
    page.goto(f"{server.url}/api/v1/health/")  # Any document of the site can reach its storage.
    page.evaluate("(token) => localStorage.setItem('hapwhite:token', JSON.stringify(token))", caller.token)
    page.goto(server.url + path)
    return page


def fill_in_account(page, username):
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)


def at_board_one(page, server, player):
    """Begins a match against the house. Returns its path in the API, and the first board's haps."""
    path = f"matches/{player.post('matches/', {'opponent': 'house', 'seed': SEED})['id']}/"
    return path, open_board(signed_in(page, server, player, f"/{path}"), 1)


def calls(page):
    return page.get_by_role("list", name="Haps called").get_by_role("listitem")


def pieces(page):
    return page.get_by_role("group", name="Board", exact=True).get_by_role("button")


def haps_on(page):
    expect(pieces(page)).to_have_count(9)
    names = pieces(page).evaluate_all("(all) => all.map((piece) => piece.ariaLabel)")
    return haps_in([PIECE.fullmatch(name).groupdict() for name in names])


def open_board(page, number):
    """Returns the board's haps."""
    button(page, f"Open board {number}").click()
    return haps_on(page)


def tap(page, *haps):
    """By position: `Locator.tap` scrolls the page each time that it finds a piece still moving."""
    for digit in "".join(haps):
        box = pieces(page).nth(int(digit) - 1).bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def tap_button(within, name):
    target = button(within, name)
    target.tap()
    target.page.wait_for_timeout(500)  # A tap on the same spot any sooner is half of a double tap.


def solve_by_keys(page, numbers=range(1, 9)):
    for number in numbers:
        page.keyboard.type("".join(open_board(page, number)) + "g")
        expect(heading(page, f"Board {number} Perfect")).to_be_visible()


def lay_out_bids(page):
    """Puts the highest tiles on the cards."""
    hand = page.get_by_role("group", name="Your tiles")
    expect(hand).to_be_visible()
    for _ in range(button(page, "no tile").count()):
        hand.get_by_role("button", pressed=False).first.click()


def bid(page):
    lay_out_bids(page)
    button(page, "Seal your bids").click()
    answer(page, "Seal")


def leave_reveal(page):
    """Returns whether the match goes on."""
    onward = button(page, re.compile("Next round|See the result"))
    goes_on = "Next" in onward.inner_text()
    onward.click()
    return goes_on


def in_a_session(page, site, player, **terms):
    """Begins an Isinglass session. Returns its path in the API, and its first board."""
    session = player.post("isinglass/sessions/", {"seed": "glass", **terms})
    signed_in(page, site, player, f"/isinglass/{session['id']}")
    expect(page.locator(".swatch")).to_have_count(len(session["board"]["colors"]))
    return f"isinglass/sessions/{session['id']}/", session["board"]


def dyes(page):
    return page.get_by_role("group", name="Dyes").get_by_role("button")


def greediest_key(page):
    """The digit of the first start, or of the dye that claims most. None once the board is over."""
    expect(page.get_by_role("region", name="Board")).to_have_attribute("aria-busy", "false")
    names = dyes(page).evaluate_all("(all) => all.map((dye) => dye.ariaLabel)")
    gains = [int(found[1]) if (found := re.search(r": (\d+) cell", name)) else 0 for name in names]
    return str(gains.index(max(gains)) + 1) if gains else None


def dye_to_the_end(page):
    while key := greediest_key(page):
        page.keyboard.press(key)
