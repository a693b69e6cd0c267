"""Plays as a person does: by what the page shows, under the names that a screen reader would say."""

import json
import re

from playwright.sync_api import expect

from tests.support.duel import haps_in

PIECE = re.compile(r"\d: (?P<color>\w+) (?P<shape>\w+) on (?P<background>\w+)")


def button(page, name):
    return page.get_by_role("button", name=name)


def heading(page, name):
    return page.get_by_role("heading", name=name)


def answer(page, reply):
    """Replies to the question that the page is asking."""
    page.get_by_role("dialog").get_by_role("button", name=reply).click()


def signed_in(page, server, caller, path="/"):
    page.add_init_script(f"localStorage.setItem('hapwhite:token', {json.dumps(json.dumps(caller.token))})")
    page.goto(server.url + path)
    return page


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


def tap(page, *calls):
    for digit in "".join(calls):
        pieces(page).nth(int(digit) - 1).tap()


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
