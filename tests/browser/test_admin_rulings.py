"""An organizer settles a dispute with nothing but the admin's pages."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.chromium import PHONE
from tests.browser.players import button, heading
from tests.rulings.hosted import Hosted
from tests.support.callers import PASSWORD
from tests.support.duel import seat
from tests.support.servers import Server, wait_until


@pytest.fixture(scope="module")
def cast(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server, server.organizer("olga"), server.sign_up("ann"), server.sign_up("bo")


@pytest.mark.parametrize("screen", [{}, PHONE | {"color_scheme": "dark"}], ids=["desk", "phone"])
def test_a_penalty_is_lifted_after_a_review(cast, new_page, screen):
    server, organizer, ann, bo = cast
    hosted = Hosted.by(organizer, ann, bo)
    hosted.open(ann, 1)
    hosted.post(ann, "boards/1/gyul", {"haps": ["123", "124"]})
    hosted.review(ann, "My keyboard stuck on board 1.")
    hosted.solve(ann, range(2, 9))
    hosted.solve(bo)

    page = new_page(**screen)
    page.goto(f"{server.url}/admin/")
    page.get_by_label("Username").fill("olga")
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Log in").click()
    page.locator("#open-reviews").get_by_role("link", name="ann v bo").click()
    expect(page.get_by_text("My keyboard stuck on board 1.")).to_be_visible()
    expect(page.locator(".board").get_by_role("img")).to_have_count(72)
    assert_usable(page)

    page.get_by_role("link", name="Change the time of ann on board 1").click()
    page.get_by_label("Penalty in seconds").fill("0")
    page.get_by_label("Reason").fill("The key did stick.")
    assert_usable(page)
    button(page, "Preview").click()
    button(page, "Change it").click()
    expect(page.get_by_label("Reason")).to_have_value("The key did stick.")
    button(page, "Preview").click()
    expect(page.get_by_role("row", name="Board 1 of ann")).to_contain_text("plus a penalty of 400 s")
    assert_usable(page)
    assert hosted.board(ann, 1)["penalty_ms"] == 400_000

    button(page, "Make this ruling").click()
    expect(heading(page, "Rulings made")).to_be_visible()
    assert_usable(page)
    wait_until(lambda: seat(hosted.view(ann))["tiles"])
    assert (hosted.board(ann, 1)["penalty_ms"], hosted.log(bo)[0]["reason"]) == (0, "The key did stick.")

    hosted.post(bo, "concede")
    page.reload()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert "set_time" in server.run("verify", download.value.path()).stdout
