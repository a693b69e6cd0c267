from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.players import signed_in
from tests.support.cups import Cup


def test_a_double_elimination_reads_on_a_phone(site, new_page, new_player):
    players = [new_player(name) for name in ("Ann", "Bo", "Cyrilla of the Northern Lighthouse", "Di", "Ed", "Flo")]
    settings = {"format": "double_elimination", "release": "rolling", "best_of": 3}
    cup = Cup.start(site.organizer("brackets"), players, slug="double", url=site.url, **settings)
    page = signed_in(new_page(viewport={"width": 360, "height": 740}), site, players[0], f"/{cup.path}")
    expect(page.get_by_text("You have a bye")).to_be_visible()

    for score in ("1", "2"):
        players[4].post(f"matches/{cup.match_of(players[4].username, 1)}/concede/")
        expect(page.locator(".pairing").filter(has_text="Ed").first).to_contain_text(score, timeout=30_000)
    expect(page.get_by_role("link", name="Go to your match")).to_be_visible(timeout=30_000)
    expect(page.get_by_role("region", name="Losers").get_by_text("Ed", exact=True).first).to_be_visible(timeout=30_000)
    expect(page.get_by_role("table").get_by_role("rowheader").last).to_have_text("Ed")
    assert page.locator(".bracket").evaluate_all("all => all.every(one => one.scrollWidth <= one.clientWidth)")
    assert_usable(page)


def test_a_commentator_goes_from_a_series_to_its_boards(site, host, new_page, new_player):
    ann, bo, cy = map(new_player, ("Ann", "Bo", "Cy"))
    cup = Cup.start(host, [ann, bo], slug="commentated", url=site.url, best_of=3)
    cup.post("commentators", {"username": cy.username})
    cup.lose(bo.username)
    page = signed_in(new_page(), site, cy, f"/{cup.path}")
    page.get_by_role("link", name="Match 2").click()
    expect(page.get_by_text("has not opened a board yet").first).to_be_visible()
