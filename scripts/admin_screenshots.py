"""Runs the first round of a Swiss in the admin, for the pictures in the organizer's guide."""

import time

from tests.browser.test_admin import press, sign_in
from tests.support.cups import Cup
from tests.support.duel import Duel

NAMES = ["Amber Fox", "Cobalt Jay", "jade", "Teal Heron", "Crimson Elk", "Café Noir", "Indigo Wren"]
WIDTH, TALLEST = 1060, 1100


def take_admin_screenshots(browser, server, folder):
    page = browser.new_page(viewport={"width": WIDTH, "height": 400})

    def save(name):
        clip = {"x": 0, "y": 0, "width": WIDTH, "height": TALLEST}
        page.screenshot(path=folder / f"admin-{name}.png", full_page=True, clip=clip)
        print(f"Saved docs/images/admin-{name}.png")

    cup = Cup.create(server.organizer("host"), format="swiss", pace="live", release="manual", url=server.url)
    cup.callers["jade"] = server.sign_up("jade")
    press(sign_in(page, server), "Winter Cup")
    save("steps")
    press(page, "Add players")
    page.locator("textarea").fill("\n".join(NAMES))
    press(page, "Preview")
    save("roster")
    press(page, "Enter these players")
    press(page, "Hand out sign-in links")
    save("links")
    cup.post("start")
    press(page, "Today")
    press(page, "Winter Cup")
    save("draft")
    press(page, "Release round 1")
    play_a_while(cup)
    page.reload()
    save("round")
    press(page, "Today")
    save("today")
    page.locator("#open-reviews").get_by_role("link").click()
    page.wait_for_load_state()
    save("match")


def play_a_while(cup):
    """One table is decided, and another waits for a ruling."""
    decided, _, disputed, _ = cup.pairings()
    cup.lose(decided["players"][1])
    duel = Duel(disputed["match"], *map(cup.caller, disputed["players"]))
    for player in duel.players:
        duel.post(player, "ready")
    for player in duel.players:
        duel.solve(player, [1, 2], think=lambda number: time.sleep(2 + number))
    duel.post(duel.players[1], "reviews", {"reason": "My connection dropped during board 2."})
