"""An organizer's day, with nothing but the admin."""

import csv
from concurrent.futures import ThreadPoolExecutor

import httpx
import openpyxl
import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.chromium import PHONE
from tests.browser.links import come_by_link
from tests.support.callers import PASSWORD, Caller
from tests.support.cups import Cup
from tests.support.servers import Server, wait_until

NAMES = [f"Player Nº{number:02}" for number in range(1, 14)]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        running.host = running.organizer("host")
        yield running


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()
    page.wait_for_load_state()


def sign_in(page, server, username="host"):
    page.goto(f"{server.url}/admin/")
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Log in")
    return page


def download(page, button):
    with page.expect_download() as started:
        press(page, button)
    return list(csv.DictReader(started.value.path().read_text("utf-8-sig").splitlines()))


def spreadsheet(folder):
    book = openpyxl.Workbook()
    for row in (["Winter Cup"], [], ["Name", "Seed"], *([name, seed] for seed, name in enumerate(NAMES, 1))):
        book.active.append(row)
    book.save(folder / "players.xlsx")
    return folder / "players.xlsx"


def wait_for_round(cup, number):
    wait_until(lambda: len(cup.view()["rounds"]) == number)


def test_an_organizer_goes_from_a_spreadsheet_of_13_to_published_standings(server, new_page, tmp_path):
    page = sign_in(new_page(), server)
    press(page, "New tournament")
    page.get_by_label("Name", exact=True).fill("Winter Cup")
    press(page, "Create the tournament")

    press(page, "Add players")
    chooser = page.get_by_label("A spreadsheet")
    chooser.set_input_files({"name": "photos.xlsx", "mimeType": "application/zip", "buffer": bytes(3_000_000)})
    assert "over 2 MB" in chooser.evaluate("(input) => input.validationMessage")
    chooser.set_input_files(spreadsheet(tmp_path))
    press(page, "Preview")
    expect(page.get_by_text("13 players will be entered, 13 of them with a new account.")).to_be_visible()
    assert_usable(page)
    press(page, "Enter these players")

    press(page, "Hand out sign-in links")
    expect(page.get_by_text("Links work only on this computer.")).to_be_visible()
    assert_usable(page)
    links = download(page, "Download as a spreadsheet")
    assert [row["display_name"] for row in links] == NAMES
    # From here on, the cup only reads, and moves as the players.
    cup = Cup(server.visitor(), "winter-cup", url=server.url)
    for row in links:
        token = server.visitor().post("tokens/", {"link": row["link"]})["token"]
        cup.callers[row["username"]] = Caller(row["username"], token, url=server.url)

    press(page, "Start the tournament")
    press(page, "Start the tournament")
    expect(page.get_by_text("has a bye")).to_have_count(3)
    cup.play_round()
    wait_for_round(cup, 2)

    wronged = links[-1]["username"]
    review = {"reason": "My opponent and I agree that I won."}
    cup.caller(wronged).post(f"matches/{cup.match_of(wronged, 1)}/reviews/", review)
    press(page, "Today")
    page.locator("#open-reviews").get_by_role("link").click()
    press(page, "Decide the winner")
    page.get_by_label(wronged).check()
    page.get_by_label("Reason").fill("Both players say so.")
    press(page, "Preview")
    press(page, "Make this ruling")
    press(page, "Today")
    expect(page.get_by_text("Nobody is waiting for a ruling.")).to_be_visible()
    press(page, "Winter Cup")
    expect(page.get_by_role("link", name=f"{NAMES[12]} v {NAMES[4]}")).to_be_visible()

    for number in (2, 3, 4):
        wait_for_round(cup, number)
        cup.play_round()
    expect(page.get_by_text(f"{NAMES[0]} has won.")).to_be_visible(timeout=30_000)  # With no reload.
    press(page, "See the final standings")
    standings = download(page, "Download the standings")
    assert [row["display_name"] for row in standings[:2]] == NAMES[:2]
    assert next(row["wins"] for row in standings if row["username"] == wronged) == "1"

    spectator = new_page()
    spectator.goto(page.locator("[data-copy]").get_attribute("data-copy"))
    expect(spectator.get_by_text(NAMES[0]).first).to_be_visible()


def test_a_started_match_hands_back_a_link_that_leads_into_it(server, new_page):
    page = sign_in(new_page(permissions=["clipboard-read", "clipboard-write"]), server)
    press(page, "Start a match")
    page.get_by_label("One player").fill("First Guest")
    page.get_by_label("The other player").fill("Second Guest")
    press(page, "Start the match")
    press(page, "Copy")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()

    player = new_page()
    come_by_link(player, page.evaluate("navigator.clipboard.readText()"))
    (match,) = server.visitor().get("matches/", player="first-guest")["results"]
    expect(player).to_have_url(f"{server.url}/matches/{match['id']}")


@pytest.mark.parametrize("device", [{"color_scheme": "dark"}, PHONE], ids=["dark", "phone"])
def test_the_pages_of_the_day_are_usable(server, new_page, request, device):
    cup = Cup.start(server.host, 5, slug=request.node.callspec.id, format="swiss", release="manual", url=server.url)
    page = sign_in(new_page(**device), server)
    assert_usable(page)
    press(page, "Winter Cup")
    assert_usable(page)
    page.get_by_label("One player").select_option("p01")
    page.get_by_label("The other player").select_option("p05")
    press(page, "Swap their places")
    press(page, "Release round 1")
    assert cup.seating()[-1] == ["p01"]
    assert_usable(page)
    for tab in ("Entrants", "Standings", "Settings"):
        press(page, tab)
        assert_usable(page)


def double_click(page, name):
    """Slowly enough that the browser sends the form twice, as it does when the server is far away."""
    sent = []

    def hold_first_answer(route):
        if route.request.method != "POST":
            return route.continue_()
        sent.append(route.request.url)
        return route.fetch(max_redirects=0) if len(sent) == 1 else route.continue_()

    button = page.get_by_role("button", name=name)
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    page.route("**/admin/**", hold_first_answer)
    with page.expect_event("load"):
        page.mouse.dblclick(box["x"] + 5, box["y"] + 5, delay=150)
    page.unroute("**/admin/**")
    assert sent[0] == sent[1]


def test_a_double_click_swaps_once_and_starts_one_match(server, new_page):
    cup = Cup.start(server.host, 4, slug="twice", name="Twice Cup", format="swiss", release="manual", url=server.url)
    page = sign_in(new_page(), server)
    press(page, "Twice Cup")
    page.get_by_label("One player").select_option("p01")
    page.get_by_label("The other player").select_option("p02")
    double_click(page, "Swap their places")
    expect(page.get_by_text("p01 and p02 have changed places.")).to_have_count(1)
    assert cup.seating() == [["p02", "p03"], ["p01", "p04"]]

    press(page, "Today")
    press(page, "Start a match")
    for count in (1, 2):
        page.get_by_label("One player").fill("Clicker")
        page.get_by_label("The other player").fill("Clacker")
        if count == 2:
            press(page, "Start the match")
            expect(page.get_by_text("Existing player")).to_have_count(2)
        double_click(page, "Start the match")
        expect(page.get_by_role("button", name="Copy")).to_have_count(2)
        assert len(server.visitor().get("matches/", player="clicker")["results"]) == count
        if count == 1:
            page.go_back()


def test_one_form_sent_to_two_processes_at_once_acts_once(server, new_page):
    page = sign_in(new_page(), server)
    press(page, "New Isinglass contest")
    page.get_by_label("Name", exact=True).fill("At Once")
    form = page.locator("form.module").evaluate("(form) => Object.fromEntries(new FormData(form))")
    cookies = {each["name"]: each["value"] for each in page.context.cookies()}

    def send(to):
        return httpx.post(
            f"{to.url}/admin/tournaments/contest/add/", data=form, cookies=cookies, timeout=60, trust_env=False
        )

    with server.twin() as twin, ThreadPoolExecutor() as pool:
        answers = list(pool.map(send, [server, twin] * 2))
    assert len({(each.status_code, each.headers["Location"]) for each in answers}) == 1
    assert [each["slug"] for each in server.visitor().get("isinglass/contests/")["results"]] == ["at-once"]


def test_a_series_with_long_names_fits_a_small_phone(server, new_page):
    names = ["Wolfeschlegelsteinhausenbergerdorff the Second", "Amber Fox", "Teal Heron", server.sign_up("own")]
    cup = Cup.start(server.host, names, slug="small", name="Small Cup", best_of=3, url=server.url)
    cup.post("entrants/own/withdraw")
    cup.lose("amber-fox")
    page = sign_in(new_page(viewport={"width": 360, "height": 740}), server)
    press(page, "Small Cup")
    expect(page.get_by_role("link", name="match 1")).to_be_visible()
    assert_usable(page)
    for place in ("Rounds", "Standings", "Entrants", "Hand out sign-in links"):
        press(page, place)
        assert page.locator(".module").evaluate_all("all => all.every(one => one.scrollWidth <= one.clientWidth)")
    button = page.get_by_role("button", name="Copy").last.bounding_box()
    assert button["width"] > button["height"]
