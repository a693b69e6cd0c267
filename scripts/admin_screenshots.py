"""Takes the pictures in docs/organizing.md: `python -m scripts.admin_screenshots [FOLDER]`."""

import sys
import tempfile
from pathlib import Path

from tests.browser.chromium import launch
from tests.support.callers import PASSWORD
from tests.support.cups import Cup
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

        def shoot(name: str) -> None:
            # These pictures stand for a server that has a public address.
            page.evaluate(
                """(here) => {
                    document.querySelector(".loopback")?.remove();
                    document.body.innerHTML = document.body.innerHTML.replaceAll(here, "https://games.example.org");
                }""",
                server.url,
            )
            page.screenshot(path=folder / f"admin-{name}.png", full_page=True)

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
        cup.caller("jade").post(f"matches/{cup.match_of('jade')}/reviews/", {"reason": "My train went into a tunnel."})
        page.goto(event_page)
        shoot("round")
        press("Today")
        shoot("today")


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "docs/images"))
