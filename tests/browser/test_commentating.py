from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.chromium import PHONE
from tests.browser.players import FAILED_REQUESTS, SEED, button, heading, signed_in
from tests.rulings.hosted import Hosted


def test_a_commentator_sees_a_board_once_both_are_done_with_it_and_is_told_of_being_removed(
    site, host, new_page, new_player
):
    ann, bo, cy = map(new_player, ("Ann", "Bo", "Cy"))
    match = Hosted.by(host, ann, bo, seed=SEED)
    match.post(host, "commentators", {"username": cy.username})
    page = signed_in(new_page(tolerated=FAILED_REQUESTS, **PHONE), site, cy, f"/{match.path}watch")
    booth = page.get_by_role("region", name="Ann")
    haps = match.open(ann, 1)
    match.post(ann, "boards/1/gyul", {"haps": haps[1:]})
    expect(heading(booth, "Board 1 Done")).to_be_visible()
    expect(page.locator(".board")).to_have_count(0)

    match.solve(bo, [1])
    match.open(ann, 2)
    expect(heading(booth, "Board 2 Running")).to_be_visible()
    expect(button(booth, f"Missed {haps[0]}")).to_be_visible()
    assert_usable(page)

    host.send("DELETE", f"{match.path}commentators/{cy.username}/")
    expect(heading(page, "You no longer commentate on this match.")).to_be_visible()
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.wait_for_timeout(1500)
    assert [url for url in asked if match.id in url] == []
