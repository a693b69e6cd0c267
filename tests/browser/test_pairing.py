"""Finding an opponent, inviting one, and finding one's games again."""

from uuid import uuid4

from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.chromium import PHONE
from tests.browser.players import FAILED_REQUESTS, button, fill_in_account, heading, signed_in, tap_button
from tests.support.duel import Duel
from tests.support.servers import wait_until


def begin_wait(page):
    """Returns the wait's path in the API."""
    with page.expect_request("**/matches/*/events/*"):
        button(page, "Find an opponent").click()
    expect(heading(page, "Looking for an opponent")).to_be_visible()
    return f"matches/{page.url.rsplit('/', 1)[1]}/"


def test_two_visitors_are_paired_though_the_first_reloads(site, new_page):
    first, second = new_page(tolerated=FAILED_REQUESTS, **PHONE), new_page()
    for page in first, second:
        page.goto(site.url)
    begin_wait(first)
    expect(first.get_by_text("Unrated, as you are a guest.")).to_be_visible()
    assert_usable(first)
    before = first.url
    first.reload()
    expect(first).not_to_have_url(before)
    expect(heading(first, "Looking for an opponent")).to_be_visible()

    button(second, "Find an opponent").press("Enter")
    for page in first, second:
        expect(button(page, "Open board 1")).to_be_visible()
    assert first.url == second.url


def test_every_way_of_leaving_ends_the_wait_at_once(site, new_page, new_player):
    ann = new_player("Ann")
    page = signed_in(new_page(), site, ann)

    def ended(path):
        return wait_until(lambda: ann.get(path)["cancellation"])

    path = begin_wait(page)
    page.get_by_role("link", name="Hapwhite").click()
    assert ended(path) == "withdrawn"
    expect(page.get_by_text("Games that you start will wait for you here.")).to_be_visible()

    path = begin_wait(page)
    button(page, "Play the house instead").click()
    expect(button(page, "Open board 1")).to_be_visible()
    assert ended(path) == "withdrawn"

    page.go_back()
    button(page, "Look again").click()
    button(page, "Stop looking").click()
    path = begin_wait(page)
    page.close()
    assert ended(path) == "withdrawn"
    assert ann.get("matches/", player=ann.username, phase="invited")["results"] == []


def test_my_games_has_all_that_wait_first_then_pages_the_rest_and_tells_the_truth(site, new_page, new_player, host):
    ann, bo = new_player("Ann"), new_player("Bo")
    session = ann.post("isinglass/sessions/", {"level": "novice"})
    their_move, my_move = Duel(ann.post("matches/", {"opponent": bo.username})["id"]), Duel.start(ann, bo)
    Duel.start(ann, bo).post(ann, "concede")
    for _ in range(26):
        Duel(ann.post("matches/", {"opponent": None})["id"]).post(ann, "cancel")
    Duel(ann.post("matches/", {"opponent": bo.username})["id"]).post(bo, "decline")
    hosted = Duel(host.post("matches/", {"players": [ann.username, bo.username]})["id"])
    hosted.post(host, "rulings", {"kind": "set_result", "winner": None, "reason": "Neither came."})

    page = signed_in(new_page(**PHONE), site, ann)
    games = page.locator("section", has=heading(page, "My games"))
    expected = ["Your move", "Resume", "Waiting", "No winner", "Declined", *["Cancelled"] * 26, "Lost"]
    expect(games.locator(".tag")).to_have_text(expected[:8])
    for place, path in enumerate([my_move.path, f"isinglass/{session['id']}", their_move.path]):
        expect(games.get_by_role("link").nth(place)).to_have_attribute("href", f"/{path.rstrip('/')}")
    for shown in expected[:28], expected:
        tap_button(games, "Show more")
        expect(games.locator(".tag")).to_have_text(shown)
    expect(button(games, "Show more")).to_be_hidden()


def test_taking_a_name_keeps_the_invitation_that_was_typed(site, new_page, new_player):
    bo, page = new_player("Bo"), new_page()
    page.goto(site.url)
    page.get_by_role("radio", name="By name").check()
    page.get_by_label("Their username").fill(bo.username)
    page.get_by_role("radio", name="Right now").check()
    page.get_by_text("A guest’s matches are unrated.").get_by_role("link").click()
    fill_in_account(page, f"player-{uuid4().hex[:8]}")
    button(page, "Create account").click()

    expect(page.get_by_label("Their username")).to_have_value(bo.username)
    button(page, "Send the invitation").click()
    expect(heading(page, "You have invited Bo")).to_be_visible()
    (sent,) = bo.get("matches/", waiting_for=bo.username)["results"]
    assert (sent["rated"], sent["options"]["move_seconds"]) == (True, 180)


def test_both_sides_are_told_that_a_guest_makes_a_match_unrated(site, new_page, new_player):
    ann, visitor = signed_in(new_page(), site, new_player("Ann")), new_page()
    ann.get_by_role("radio", name="By name").check()
    ann.get_by_label("Their username").fill(site.visitor().post("guests/", {})["username"])
    button(ann, "Send the invitation").click()
    expect(ann.get_by_text("This match is unrated, as your opponent is a guest")).to_be_visible()

    ann.go_back()
    ann.get_by_role("radio", name="Anyone").check()
    button(ann, "Wait in the lobby").click()
    expect(ann.get_by_text("Rated, unless a guest accepts.")).to_be_visible()
    visitor.goto(ann.url)
    expect(visitor.get_by_text("Unrated if you accept as a guest.")).to_be_visible()
    visitor.get_by_role("link", name="Take a name").click()
    fill_in_account(visitor, f"player-{uuid4().hex[:8]}")
    button(visitor, "Create account").click()
    expect(visitor.get_by_text("Rated.", exact=True)).to_be_visible()


def test_an_open_page_learns_that_its_link_was_cancelled_or_taken(site, new_page, new_player):
    ann, page = new_player("Ann"), new_page(tolerated=FAILED_REQUESTS)
    cancelled, taken = (Duel(ann.post("matches/", {"opponent": None, "public": False})["id"]) for _ in range(2))
    page.clock.install()
    page.goto(f"{site.url}/{cancelled.path}")
    expect(button(page, "Accept")).to_be_visible()
    cancelled.post(ann, "cancel")
    expect(page.get_by_text("Ann cancelled it, so its link no longer starts a match.")).to_be_visible()
    assert_usable(page)

    page.goto(f"{site.url}/{taken.path}")
    expect(button(page, "Accept")).to_be_visible()
    taken.post(new_player("Bo"), "accept")
    page.clock.fast_forward(5000)
    expect(heading(page, "This invitation is taken")).to_be_visible()
