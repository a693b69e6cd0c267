import openpyxl

from tests.support.callers import PASSWORD
from tests.support.cups import Cup

NAMES = ["Zoë Ångström", "김하늘", "O'Neil <b>"]


def test_an_organizer_enters_a_spreadsheet(page, site, browser, tmp_path):
    book = openpyxl.Workbook()
    for row in (["Name", "Seed"], *([f"{name} {browser.name}", seed] for seed, name in enumerate(NAMES, 1))):
        book.active.append(row)
    book.save(tmp_path / "players.xlsx")
    host = site.organizer(f"host-{browser.name.lower()}")

    page.open(f"{site.url}/admin/")
    page.fill("Username", host.username)
    page.fill("Password", PASSWORD)
    page.press("Log in")
    page.press("New tournament")
    page.fill("^Name", f"{browser.name} Cup")
    page.press("Create the tournament")
    page.press("Add players")
    page.fill("A spreadsheet", str(tmp_path / "players.xlsx"))
    page.press("Preview")
    page.see("3 players will be entered")
    assert page.fits_its_window()
    page.press("Enter these players")
    page.see("3 players entered")

    entrants = Cup(host, f"{browser.name.lower()}-cup").rows("entrants")
    assert [each["display_name"] for each in entrants] == [f"{name} {browser.name}" for name in NAMES]
