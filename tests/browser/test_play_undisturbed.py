"""Nothing covers, loses or skips a part of a game that is being played."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.players import (
    FAILED_REQUESTS,
    at_board_one,
    bid,
    button,
    fill_in_account,
    heading,
    in_a_session,
    lay_out_bids,
    leave_reveal,
    signed_in,
)
from tests.support.callers import Caller
from tests.support.duel import Duel, seat

COVERED_CONTROLS = """() => {
    const notices = [...document.querySelectorAll(".notice")].map((notice) => notice.getBoundingClientRect());
    const cross = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return [...document.querySelectorAll("a, button, input, summary")]
        .filter((control) => !control.closest(".notice"))
        .filter((control) => notices.some((notice) => cross(notice, control.getBoundingClientRect())))
        .map((control) => control.outerHTML);
}"""
ODDS = [15, 13, 11, 9, 7, 5, 3, 1]


@pytest.fixture
def page(new_page):
    return new_page(tolerated=FAILED_REQUESTS, **PHONE | {"viewport": {"width": 360, "height": 640}})


def practice(player):
    return Duel(player.post("matches/", {"opponent": "house", "tiles": ODDS})["id"], player)


@pytest.mark.parametrize("game", ["board", "bidding", "isinglass"])
def test_a_notice_names_its_match_and_neither_covers_nor_moves_a_control(site, page, new_player, game):
    ann, bo = new_player("Ann"), new_player("Bo")
    if game == "board":
        at_board_one(page, site, ann)
    elif game == "bidding":
        signed_in(page, site, ann, f"/{practice(ann).path}")
    else:
        in_a_session(page, site, ann, level="novice")
    control = button(page, {"board": "Gyul", "bidding": "Seal your bids", "isinglass": "Randomize"}[game])
    before = control.bounding_box()

    lasting = [{"key": "1", "text": "Your concession in the match against Cy did not count.", "page": "/"}]
    keep = "([name, all]) => localStorage.setItem(`hapwhite:refused:${name}`, JSON.stringify(all))"
    page.evaluate(keep, [ann.username, lasting])
    bo.post("matches/", {"opponent": ann.username})
    expect(page.locator(".notice")).to_contain_text([lasting[0]["text"], "Bo invites you to a match."])
    assert page.evaluate(COVERED_CONTROLS) == []
    assert control.bounding_box() == before


def test_taking_a_name_keeps_the_tiles_that_were_laid(site, page):
    guest = Caller(token=site.visitor().post("guests/", {})["token"], url=site.url)
    path = f"/{practice(guest).path}"
    lay_out_bids(signed_in(page, site, guest, path))
    page.goto(f"{site.url}/sign-in?new&next={path}")
    fill_in_account(page, f"player-{uuid4().hex[:8]}")
    button(page, "Create account").click()
    expect(button(page, "Seal your bids")).to_be_enabled()


def test_a_round_settled_across_a_reload_is_revealed_once(site, proxy, page, new_player):
    ann = new_player("Ann")
    duel = practice(ann)
    signed_in(page, proxy, ann, f"/{duel.path}")
    proxy.spoil("POST .*/bids/", "request lost")
    bid(page)
    expect(page.get_by_text("Your move is kept")).to_be_visible()
    page.goto(f"{proxy.url}/rules")
    with page.expect_response(lambda response: response.url.endswith("/bids/") and response.ok):
        proxy.mend()
    page.goto(f"{proxy.url}/{duel.path}")
    expect(heading(page, "Round 1: the bids are shown")).to_be_visible()
    leave_reveal(page)
    page.reload()
    expect(heading(page, "Cards taken")).to_be_visible()
    expect(heading(page, "the bids are shown")).to_be_hidden()


def test_eighteen_all_is_shown_as_such(site, page, new_player):
    ann, bo = new_player("Ann"), new_player("Bo")
    duel = Duel.start(bo, ann, tiles=ODDS, options={"rounds": [8]})
    expect(button(signed_in(page, site, ann, f"/{duel.path}"), "no tile")).to_have_count(8)
    for player, tiles in (ann, [2, 4, 12, 6, 8, 10, 14, 16]), (bo, [7, 9, 5, 11, 13, 15, 3, 1]):
        bids = [{"card": card, "tile": tile} for card, tile in enumerate(tiles, 1)]
        view = duel.post(player, "bids", {"round": 1, "bids": bids})
    assert seat(view)["points"] == 0
    expect(page.locator(".scoreboard .points")).to_have_text(["18 points"] * 2)
    leave_reveal(page)
    expect(page.locator(".scoreboard .points")).to_have_text(["0 points"] * 2)
    expect(page.get_by_text("Tiebreak after 18–18")).to_be_visible()
