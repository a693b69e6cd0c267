"""Takes the pictures in docs/organizing.md and docs/disputes.md: `python -m scripts.admin_screenshots [FOLDER]`."""

import sys
import tempfile
import time
from pathlib import Path

from tests.browser.chromium import launch
from tests.support.callers import PASSWORD
from tests.support.cups import Cup
from tests.support.duel import Duel
from tests.support.servers import Server, wait_until

ROSTER = """Winter Cup sign-ups

Name;Seeding;Paid
Amber Fox;1;yes
Cobalt Jay;2;yes
jade;3;yes
Teal Heron;4;no
Crimson Elk;5;yes
Café Noir;6;yes
Indigo Wren;7;yes
"""


def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch, Server(scratch) as server, launch() as browser:
        cup = Cup(server.organizer("host"), "winter-cup", url=server.url)
        cup.callers["jade"] = server.sign_up("jade")
        page = browser.new_page(viewport={"width": 1060, "height": 480})

        def shoot(name: str, *, whole: bool = True) -> None:
            # These pictures stand for a server that has a public address.
            page.evaluate(
                """(here) => {
                    document.querySelector(".loopback")?.remove();
                    document.body.innerHTML = document.body.innerHTML.replaceAll(here, "https://games.example.org");
                }""",
                server.url,
            )
            page.screenshot(path=folder / f"admin-{name}.png", full_page=whole)

        def press(name: str) -> None:
            page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()
            page.wait_for_load_state()

        page.goto(f"{server.url}/admin/")
        page.get_by_label("Username").fill("host")
        page.get_by_label("Password").fill(PASSWORD)
        press("Log in")
        press("New tournament")
        page.get_by_label("Name", exact=True).fill("Winter Cup")
        page.get_by_label("Swiss:").check()
        page.get_by_label("When I release it").check()
        press("Create the tournament")
        event_page = page.url
        shoot("steps")
        press("Add players")
        page.get_by_label("A spreadsheet").set_input_files(
            {"name": "sign-ups.csv", "mimeType": "text/csv", "buffer": ROSTER.encode()}
        )
        press("Preview")
        shoot("roster")
        press("Enter these players")
        press("Hand out sign-in links")
        shoot("links")

        cup.post("start")
        page.goto(event_page)
        shoot("draft")
        press("Release round 1")
        cup.lose("teal-heron")
        wait_until(lambda: cup.pairings()[0]["decided"])
        disputed = _dispute(cup, "jade")
        page.goto(event_page)
        shoot("round")
        press("Today")
        shoot("today")
        page.set_viewport_size({"width": 1060, "height": 1060})
        page.locator(f"a[href*='{disputed}']").first.click()
        page.wait_for_load_state()
        shoot("match", whole=False)


def _dispute(cup: Cup, username: str) -> str:
    """Both play their boards, and one asks for a review of a penalty. Returns the match's id."""
    table = next(pairing for pairing in cup.pairings() if username in pairing["players"])
    duel, player = Duel(table["match"], *map(cup.caller, table["players"])), cup.caller(username)
    duel.open(player, 1)
    time.sleep(1)
    duel.post(player, "boards/1/gyul")
    for each in duel.players:
        duel.solve(each, range(2 if each is player else 1, 9), think=lambda _: time.sleep(0.5))
    duel.catch_up()
    duel.post(player, "reviews", {"reason": "My train went into a tunnel, and my calls on board 1 never arrived."})
    return str(duel.id)


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "docs/images"))
