"""One press does one thing, even where the page has changed between its halves."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.players import at_board_one, button, calls, in_a_session, open_board, pieces, signed_in
from tests.browser.positions import play_until
from tests.support.duel import Duel


def second_click(page, target):
    """A real mouse's second click comes late enough for the first to have changed what lies under it."""
    target.hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)


def settle(page):
    expect(page.get_by_role("region", name="Board")).to_have_attribute("aria-busy", "false")


def swatch(page, cell):
    return page.locator(f".swatch[data-cell='{cell}']")


@pytest.mark.parametrize("kind", ["brown", "randomizer"])
def test_a_double_click_on_a_marker_costs_one_turn(site, new_page, new_player, kind):
    def offers(board):
        return [choice["cell"] for choice in board["choices"] if kind in choice["sets_off"]]

    page, ann = new_page(reduced_motion="reduce"), new_player("Ann")
    session = play_until(ann, offers, level="expert")
    path = f"isinglass/sessions/{session['id']}/"
    signed_in(page, site, ann, f"/isinglass/{session['id']}")
    swatch(page, offers(session["board"])[0]).click()
    settle(page)
    second_click(page, swatch(page, ann.get(path)["board"]["choices"][0]["cell"]))
    settle(page)
    assert ann.get(path)["move"] == session["move"] + 1


def test_a_double_click_on_a_start_only_starts(site, new_page, new_player):
    page, ann = new_page(), new_player("Ann")
    path, board = in_a_session(page, site, ann, level="expert")
    page.locator(".start").first.click()
    settle(page)
    second_click(page, swatch(page, ann.get(path)["board"]["choices"][0]["cell"]))
    settle(page)
    assert (ann.get(path)["move"], ann.get(path)["board"]["turns_left"]) == (1, board["turns_left"])


def test_a_double_click_on_resume_makes_no_move(site, new_page, new_player):
    page, ann = new_page(), new_player("Ann")
    path, board = in_a_session(page, site, ann, level="novice")
    page.goto(site.url)
    page.get_by_role("link", name="Resume").click()
    second_click(page, swatch(page, board["choices"][0]["cell"]))
    settle(page)
    assert ann.get(path)["move"] == 0


def test_a_double_click_on_next_neither_calls_gyul_nor_picks_a_piece(site, new_page, new_player):
    page = new_page()
    at_board_one(page, site, new_player("Ann"))
    page.keyboard.press("g")
    for number, under_the_pointer in (2, button(page, "Gyul")), (3, pieces(page).first):
        open_board(page, number)
        second_click(page, under_the_pointer)
        expect(button(page, "Gyul: no more haps")).to_be_visible()
        expect(page.get_by_role("button", pressed=True, name=" on ")).to_have_count(0)
        page.keyboard.press("g")


def test_a_double_click_on_a_tile_leaves_it_on_its_card(site, new_page, new_player):
    ann = new_player("Ann")
    page = signed_in(new_page(), site, ann, f"/{Duel.start(ann, new_player('Bo')).to_bidding().path}")
    hand = page.get_by_role("group", name="Your tiles")
    hand.get_by_role("button").first.dblclick()
    expect(hand.get_by_role("button", pressed=True)).to_have_count(1)


def test_a_piece_can_end_one_hap_and_at_once_begin_the_next(site, new_page, new_player):
    page = new_page()
    at_board_one(page, site, new_player("Ann"))
    for position, clicks in (1, 1), (2, 1), (3, 2), (4, 1), (5, 1):
        pieces(page).nth(position - 1).click(click_count=clicks)
    expect(calls(page)).to_have_text(["123", "345"])


def test_a_double_tap_on_randomize_costs_one_turn(site, new_page, new_player):
    page, ann = new_page(**PHONE), new_player("Ann")
    path, _ = in_a_session(page, site, ann, level="novice")
    box, screen = button(page, "Randomize").bounding_box(), page.context.new_cdp_session(page)
    finger, start = {"x": box["x"] + 20, "y": box["y"] + 20}, page.evaluate("Date.now()") / 1000
    for at in start, start + 0.2:  # The taps carry their own times, however slow this machine is.
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger], "timestamp": at})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], "timestamp": at + 0.03})
        expect(page.locator(".remarks")).to_be_attached()
        settle(page)
    assert ann.get(path)["randomizations"] == 1


def test_a_held_enter_presses_once(site, new_page, new_player):
    page, ann = new_page(), new_player("Ann")
    path, _ = in_a_session(page, site, ann, level="novice")
    button(page, "Randomize").focus()
    for _ in range(3):
        page.keyboard.down("Enter")
        settle(page)
    assert ann.get(path)["randomizations"] == 1
