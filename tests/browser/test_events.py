"""The public side of what organizers run."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.chromium import PHONE
from tests.browser.links import come_by_link
from tests.browser.players import (
    answer,
    bid,
    button,
    dye_to_the_end,
    heading,
    leave_reveal,
    open_board,
    signed_in,
)
from tests.rulings.hosted import REASON, Hosted
from tests.support.callers import Caller
from tests.support.cups import Cup
from tests.support.duel import Duel, seat
from tests.support.servers import wait_until


@pytest.fixture
def new_cup(site, host):
    def create(entrants, **settings):
        return Cup.create(host, entrants, slug=uuid4().hex[:8], url=site.url, **settings)

    return create


def standings(page):
    return page.get_by_role("table").get_by_role("rowheader")


def test_a_bracket_fills_in_live_up_to_its_winner(site, new_page, new_player, new_cup):
    ann, bo, cy = map(new_player, ["Ann", "<b>Bo</b>", "Cy"])
    cup, page = new_cup([ann, bo, cy]), new_page(**PHONE)
    page.goto(f"{site.url}/events")
    page.locator(f"a[href$='{cup.slug}']").click()
    expect(page.get_by_text("Not started yet")).to_be_visible()

    cup.post("start")
    tables = page.get_by_role("region", name="Bracket").get_by_role("listitem")
    expect(tables).to_contain_text(["Bye", "<b>Bo</b>", "To be decided"])
    assert_usable(page)
    cup.lose(cy.username)
    expect(tables.last.get_by_role("link")).to_contain_text("<b>Bo</b>")
    cup.lose(ann.username)
    expect(page.get_by_text("Won by <b>Bo</b>")).to_be_visible()
    expect(standings(page)).to_have_text(["<b>Bo</b>", "Ann", "Cy"])


def test_a_player_enters_a_swiss_finds_their_match_and_withdraws(site, new_page, new_player, new_cup):
    cup = new_cup([new_player(name) for name in ("Bo", "Cy", "Di")], format="swiss", signup=True)
    page = signed_in(new_page(), site, new_player("Ann"), f"/{cup.path}")
    button(page, "Enter").click()
    expect(standings(page)).to_have_count(4)

    cup.post("start")
    page.get_by_role("link", name="Go to your match").click()
    expect(button(page, "Open board 1")).to_be_visible()
    page.go_back()
    expect(page.locator(".pairing")).to_have_count(2)
    assert_usable(page)
    button(page, "Withdraw").click()
    answer(page, "Withdraw")
    expect(page.get_by_role("rowheader", name="Ann withdrew")).to_be_visible()


def test_a_tournaments_match_ends_with_the_way_back_to_it(site, new_page, new_player, new_cup):
    ann, bo = new_player("Ann"), new_player("Bo")
    cup = new_cup([ann, bo], name="The <i>Grand</i> Midwinter Invitational of the Northern Lighthouse Keepers")
    cup.post("start")
    page = signed_in(new_page(**PHONE), site, ann, f"/matches/{cup.match_of(ann.username)}")
    cup.lose(bo.username)
    back = page.get_by_role("link", name="Back to the tournament")
    expect(back).to_be_visible()
    assert_usable(page)
    back.click()
    expect(heading(page, "The <i>Grand</i> Midwinter")).to_be_visible()


def test_an_organizers_page_keeps_a_draft_off_the_projector(site, host, new_page, new_player, new_cup):
    cup = new_cup([new_player("Ann"), new_player("Bo")], format="round_robin", release="manual")
    cup.post("start")
    wait_until(lambda: cup.view()["rounds"])
    page = signed_in(new_page(), site, host, f"/{cup.path}")
    expect(heading(page, "Entrants")).to_be_visible()
    expect(page.locator(".pairing")).to_have_count(0)
    cup.post("rounds/1/release")
    expect(page.locator(".pairing")).to_have_count(1)


def test_a_large_bracket_is_read_a_round_and_a_page_at_a_time(site, new_page, new_cup):
    cup, page, asked = new_cup([f"seed-{number}" for number in range(129)]), new_page(), []
    cup.post("start")
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site.url}/{cup.path}")
    expect(page.locator(".pairing")).to_have_count(100)
    page.locator("details").get_by_role("button", name="Show more").click()
    expect(page.locator(".pairing")).to_have_count(128)
    cup.lose("seed-128")
    expect(page.get_by_role("region", name="Bracket").get_by_role("link")).to_have_count(64, timeout=30_000)
    expect(page.locator("details .pairing")).to_have_count(0)
    page.locator("summary", has_text="Round 1").click()
    expect(page.locator("details .pairing .won")).to_have_count(128)
    assert f"{site.url}/api/v1/{cup.path}" not in asked


def test_a_guest_is_told_why_they_cannot_enter_a_contest_and_sees_no_ranks(site, host, new_page):
    slug = uuid4().hex[:8]
    settings = {"level": "novice", "signup": True, "bar_guests": True, "hide_scores": True}
    host.post("isinglass/contests/", {"slug": slug, "name": "Glass", **settings})
    host.post(f"isinglass/contests/{slug}/roster/", {"rows": ["Amber Fox"]})
    guest = Caller(token=site.visitor().post("guests/")["token"], url=site.url)
    page = signed_in(new_page(), site, guest, f"/contests/{slug}")
    expect(page.get_by_text("This contest is not open to guests.")).to_be_visible()
    expect(page.get_by_text("each player sees only their own score")).to_be_visible()
    expect(page.locator(".rank")).to_have_text("\N{EN DASH}")
    expect(button(page, "Enter")).to_be_hidden()


def test_long_standings_are_read_a_page_at_a_time(site, new_page, new_cup):
    cup, page = new_cup([f"many-{number}" for number in range(105)]), new_page()
    page.goto(f"{site.url}/{cup.path}")
    expect(standings(page)).to_have_count(100)
    button(page, "Show more").click()
    expect(standings(page)).to_have_count(105)
    expect(button(page, "Show more")).to_be_hidden()


def test_an_entrant_comes_by_link_and_plays_a_contest(site, host, new_page):
    path = "isinglass/contests/spring/"
    host.post("isinglass/contests/", {"slug": "spring", "name": "Spring Glass", "level": "novice"})
    host.post(f"{path}roster/", {"rows": [{"username": "glazier", "display_name": "Ann"}]})
    page, onlooker = new_page(reduced_motion="reduce"), new_page(color_scheme="dark")
    onlooker.goto(f"{site.url}/contests/spring")
    come_by_link(page, host.post(f"{path}entrants/glazier/link/")["link"])
    expect(heading(page, "Spring Glass")).to_be_visible()
    page.get_by_role("link", name="Hapwhite").click()
    page.get_by_role("link", name="Your event").click()
    button(page, "Begin your attempt").click()
    answer(page, "Begin")
    for _ in range(5):
        dye_to_the_end(page)
        page.keyboard.press("n")
    expect(page.get_by_text("shown once the contest has closed")).to_be_visible()

    expect(heading(page, "labor")).to_be_visible()
    (row,) = host.get(f"{path}standings/")["results"]
    expect(onlooker.get_by_role("cell").last).to_have_text("Finished")
    expect(onlooker.get_by_role("cell").nth(1)).to_have_text("–")
    host.post(f"{path}close/")
    expect(onlooker.get_by_role("cell").nth(1)).to_have_text(str(row["score"]))
    expect(onlooker.get_by_text("Won by Ann")).to_be_visible()
    assert_usable(onlooker)
    onlooker.get_by_role("table").get_by_role("link").last.click()
    expect(heading(onlooker, "Best known")).to_be_visible()


def test_a_player_asks_for_a_review_and_reads_the_ruling(site, host, new_page, new_player):
    ann, bo = new_player("Ann"), new_player("Bo")
    match = Hosted.by(host, ann, bo)
    page = signed_in(new_page(**PHONE), site, ann, f"/{match.path}")
    open_board(page, 1)
    page.get_by_text("Ask for a review").click()
    page.get_by_label("what happened").press_sequentially("Lag on <i>board</i> 123")
    button(page, "Send to the organizer").click()
    expect(page.get_by_text("A player has asked for a review")).to_be_visible()
    expect(page.get_by_text("Lag on <i>board</i> 123")).to_be_visible()
    assert (match.board(ann, 1)["state"], match.board(ann, 1)["calls"]) == ("open", [])  # Typing is not playing.

    summary = match.rule("replace_board", board=1)["ruling"]["summary"]
    log = page.get_by_role("region", name="Reviews and rulings")
    expect(log).to_contain_text(summary)
    expect(page.get_by_text("A player has asked for a review")).to_be_hidden()
    assert_usable(page)
    open_board(page, 1)

    match.rule("set_result", winner=ann.username)
    expect(heading(page, "You win!")).to_be_visible()
    expect(log).to_contain_text(REASON)


def test_a_player_is_refused_the_commentators_page(site, host, new_page, new_player):
    ann, bo = new_player("Ann"), new_player("Bo")
    match = Hosted.by(host, ann, bo)
    peeking = signed_in(new_page(tolerated=["403"]), site, bo, f"/{match.path}watch")
    refusal = bo.send("GET", f"{match.path}watch/").json()["errors"][0]["detail"]
    expect(peeking.get_by_text(refusal)).to_be_visible()


def test_the_leaderboards_list_people_and_bots_apart(site, new_page):
    person, robot = site.sign_up("rated-person"), site.sign_up("rated-bot", bot=True)
    Duel.start(person, robot).give_up(robot)
    wait_until(lambda: person.get("leaderboards/hap-and-white/", bots=True)["results"])
    page = new_page(**PHONE)
    page.goto(f"{site.url}/leaderboards")
    expect(standings(page).filter(has_text="rated-")).to_have_text(["rated-person provisional"])
    assert_usable(page)
    page.get_by_role("radio", name="Bots").check()
    expect(standings(page)).to_have_text(["rated-bot provisional"])


def test_the_opponents_review_does_not_move_a_running_board(site, host, new_page, new_player):
    ann, bo = new_player("Ann"), new_player("Bo")
    match = Hosted.by(host, ann, bo)
    page = signed_in(new_page(), site, ann, f"/{match.path}")
    open_board(page, 1)
    place = page.locator(".board").bounding_box()
    match.review(bo)
    expect(page.get_by_text("Bo asked for a review")).to_be_visible()
    expect(page.get_by_text("On hold")).to_be_visible()
    assert page.locator(".board").bounding_box() == place


def test_eighteen_all_leads_to_a_tiebreak(site, host, new_page, new_player):
    ann, bo = new_player("Ann"), new_player("Bo")
    match = Hosted.by(host, ann, bo, options={"rounds": [8]}).to_deciding()
    for board in range(1, 9):  # Ann gets the four highest tiles and the four lowest.
        match.rule("set_time", player=ann.username, board=board, elapsed_ms=0 if board <= 4 else 900_000)
    match.all_proceed()
    page = signed_in(new_page(**PHONE), site, ann, f"/{match.path}")
    expect(button(page, "no tile")).to_have_count(8)
    assert_usable(page)

    match.bid(bo)
    for card, tile in zip([8, 7, 2, 1, 3, 4, 5, 6], seat(match.view(ann))["tiles"], strict=True):
        button(page, f"Card {card}:").tap()
        page.get_by_role("button", name=f"Tile {tile}", exact=True).tap()
    bid(page)
    expect(page.get_by_text("18 all!")).to_be_visible()
    assert_usable(page)
    assert leave_reveal(page)
    expect(heading(page, "Round 2 tiebreak")).to_be_visible()
    expect(button(page, "no tile")).to_have_count(1)
    expect(page.get_by_role("group", name="Your tiles").get_by_role("button", pressed=False)).to_have_count(8)
