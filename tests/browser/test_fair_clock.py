"""What the pages say of outages, no-shows and invitations to play right now."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.chromium import PHONE
from tests.browser.players import FAILED_REQUESTS, button, calls, heading, open_board, signed_in
from tests.sprints.sprinter import Sprinter
from tests.support.duel import Duel
from tests.support.servers import Server, wait_until


@pytest.mark.parametrize("game", ["match", "sprint"])
def test_a_board_that_is_played_through_a_restart_is_replaced_and_the_page_says_why(tmp_path, new_page, game):
    with Server(tmp_path) as server:
        ann = server.sign_up("ann")
        path = Duel.start(ann, server.sign_up("bo")).path if game == "match" else Sprinter(ann).path
        page = signed_in(new_page(tolerated=FAILED_REQUESTS, **PHONE), server, ann, f"/{path}")
        open_board(page, 1)
        server.kill()
        page.keyboard.type("123g")
        time.sleep(6)
        server.start()
        why = page.locator("main .hold").filter(has_text="Board 1 was open while the server was down")
        expect(why).to_be_visible(timeout=60_000)
        assert_usable(page)
        haps = open_board(page, 1)
        expect(why).to_have_count(0)
        expect(calls(page)).to_have_count(0)
        page.keyboard.type("".join(haps) + "g")
        expect(heading(page, "Board 1 Perfect")).to_be_visible()


@pytest.mark.parametrize("game", ["match", "sprint"])
def test_a_gyul_that_is_held_up_does_not_close_the_board_that_replaced_its_own(tmp_path, new_page, game):
    with Server(tmp_path) as server:
        ann = server.sign_up("ann")
        path = Duel.start(ann, server.sign_up("bo")).path if game == "match" else Sprinter(ann).path
        page = signed_in(new_page(tolerated=FAILED_REQUESTS), server, ann, f"/{path}")
        open_board(page, 1)
        page.route("**/gyul/", lambda route: route.abort())
        server.kill()
        page.keyboard.type("g")
        time.sleep(6)
        server.start()
        expect(button(page, "Open board 1")).to_be_visible(timeout=60_000)
        haps = open_board(page, 1)
        page.unroute("**/gyul/")
        expect(page.get_by_text("has since been replaced")).to_be_visible()
        page.keyboard.type("".join(haps) + "g")
        expect(heading(page, "Board 1 Perfect")).to_be_visible()


def test_a_quick_match_asks_for_a_first_board_and_an_invitation_for_now_goes_with_its_page(tmp_path, new_page):
    with Server(tmp_path) as server:
        ann, bo = server.sign_up("ann"), server.sign_up("bo")
        inviting = signed_in(new_page(tolerated=FAILED_REQUESTS), server, bo)
        for choice in ("Anyone", "Right now"):
            inviting.get_by_role("radio", name=choice).check()
        button(inviting, "Wait in the lobby").click()
        expect(heading(inviting, "You are listed in the lobby")).to_be_visible()
        began = time.monotonic()

        quick = [each.post("matches/", {"opponent": None, "quick": True}) for each in (ann, server.sign_up("cy"))][1]
        page = signed_in(new_page(tolerated=FAILED_REQUESTS, **PHONE), server, ann, f"/matches/{quick['id']}")
        note = page.get_by_text(re.compile("Open a board within .*, or you lose as a no-show"))
        expect(note).to_be_visible()
        assert_usable(page)
        open_board(page, 1)
        expect(note).to_have_count(0)

        inviting.wait_for_timeout(max(0, 23 - (time.monotonic() - began)) * 1000)
        assert len(ann.get("matches/", open="true")["results"]) == 1
        inviting.close()
        wait_until(lambda: not ann.get("matches/", open="true")["results"], seconds=60, every=1)
