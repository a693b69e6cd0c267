import re

from tests.browser.players import PIECE, SEED
from tests.engines.page import CONTROLS, HEADINGS
from tests.support.duel import Duel, haps_in, seat
from tests.support.flaky_proxy import ScriptedProxy
from tests.support.servers import wait_until

PIECES = "[role=group][aria-label=Board] button"
DYES = "[role=group][aria-label=Dyes] button"


def open_board(page, number):
    """Returns the board's haps."""
    page.press(f"Open board {number}")
    page.find(PIECES, "^9: ")
    return haps_in([PIECE.fullmatch(name).groupdict() for name in page.names(PIECES)])


def bid(page):
    page.find(CONTROLS, "no tile")
    for left in reversed(range(len(page.names(CONTROLS, "no tile")))):
        page.press("", "[aria-label='Your tiles'] button[aria-pressed=false]")
        page.until(lambda left=left: len(page.names(CONTROLS, "no tile")) == left, "the tile on its card")
    page.press("Seal your bids")
    page.press("Seal", "dialog button")


def greediest_dye(page):
    """The name of the first start, or of the dye that claims most. None once the board is over."""
    page.find("[aria-label=Board][aria-busy=false]")
    return max(page.names(DYES), key=cells_claimed, default=None)


def cells_claimed(dye):
    return int(found[1]) if (found := re.search(r": (\d+) cell", dye)) else 0


def test_a_whole_match(page, site, newcomer):
    ann, bo = newcomer(site), newcomer(site)
    duel = Duel.start(ann, bo, seed=SEED)
    page.open_as(ann, site, f"/{duel.path}")
    for digit in "".join(open_board(page, 1)):
        page.press(f"^{digit}: ", PIECES)
    page.press("Gyul")
    page.see("Board 1 Perfect", HEADINGS)
    for number in range(2, 9):
        page.type("".join(open_board(page, number)) + "g")
        page.see(f"Board {number} Perfect", HEADINGS)

    duel.solve(bo)
    page.press("See your tiles")
    page.press("Proceed")
    duel.post(bo, "proceed")
    onward = "Next round"
    while "Next" in onward:
        bid(page)
        duel.bid(bo)
        onward = page.press("Next round|See the result")

    winner = duel.view(ann)["result"]["winner"]
    page.see({ann.username: "You win!", bo.username: f"{bo.username} wins"}[winner], HEADINGS)
    assert page.fits_its_window()


def test_an_isinglass_board(page, site, newcomer):
    ann = newcomer(site)
    session = ann.post("isinglass/sessions/", {"level": "novice", "seed": "glass"})
    page.open_as(ann, site, f"/isinglass/{session['id']}")
    while dye := greediest_dye(page):
        page.press(f"^{re.escape(dye)}$", DYES)

    assert ann.get(f"isinglass/sessions/{session['id']}/")["board"]["number"] == 2
    assert page.fits_its_window()
    page.press("Next board")
    page.see("Board 2 of 5", HEADINGS)


def test_a_gyul_that_waits_is_kept_through_a_reload_and_then_sent(page, site, newcomer):
    ann = newcomer(site)
    path = f"matches/{ann.post('matches/', {'opponent': 'house', 'seed': SEED})['id']}/"
    with ScriptedProxy(site.port) as proxy:
        page.open_as(ann, proxy, f"/{path}")
        haps = open_board(page, 1)
        proxy.spoil("POST .*/boards/", "request lost")
        page.type("".join(haps) + "g")
        page.see("Your move is kept")
        page.reload()
        page.see("Your move is kept")
        assert seat(ann.get(path))["boards"][0]["state"] == "open"

        proxy.mend()
        page.see("Board 1 Perfect", HEADINGS)
    wait_until(lambda: seat(ann.get(path))["boards"][0]["state"] == "judged")
    assert seat(ann.get(path))["boards"][0]["penalty_ms"] == 0
