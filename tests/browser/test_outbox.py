"""A move that the server has not answered is kept, and sent from any page."""

import pytest
from playwright.sync_api import Error, expect

from tests.browser.checks import assert_usable
from tests.browser.players import (
    FAILED_REQUESTS,
    answer,
    at_board_one,
    bid,
    button,
    fill_in_account,
    heading,
    in_a_session,
    open_board,
    signed_in,
)
from tests.rulings.hosted import Hosted
from tests.support.callers import PASSWORD, Caller
from tests.support.duel import Duel, seat
from tests.support.servers import wait_until

KEPT = "Your move is kept"


@pytest.fixture
def page(new_page):
    return new_page(tolerated=FAILED_REQUESTS)


@pytest.fixture
def ann(new_player):
    return new_player("Ann")


def first_board(player, path):
    return seat(player.get(path))["boards"][0]


def call_gyul_in_vain(page, proxy, haps):
    proxy.spoil("POST .*/boards/", "request lost")
    page.keyboard.type("".join(haps) + "g")
    expect(page.get_by_text(KEPT)).to_be_visible()


def assert_judged_perfect(player, path):
    wait_until(lambda: first_board(player, path)["state"] == "judged")
    assert first_board(player, path)["penalty_ms"] == 0


def test_bids_sealed_offline_are_locked_survive_a_reload_and_are_sent(proxy, page, ann, new_player):
    duel = Duel.start(ann, new_player("Bo")).to_bidding()
    signed_in(page, proxy, ann, f"/{duel.path}")
    expect(button(page, "Seal your bids")).to_be_visible()
    page.context.set_offline(True)
    bid(page)
    expect(page.get_by_text(KEPT)).to_be_visible()
    expect(button(page, "Card").first).to_be_disabled()
    with pytest.raises(Error, match="ERR_INTERNET_DISCONNECTED"):
        page.reload()

    proxy.spoil("POST", "request lost")
    page.context.set_offline(False)
    page = page.context.new_page()
    page.goto(f"{proxy.url}/{duel.path}")
    expect(page.get_by_text("Your bids are sealed")).to_be_visible()
    expect(button(page, "no tile")).to_have_count(0)
    expect(button(page, "Card").first).to_be_disabled()
    assert_usable(page)

    proxy.mend()
    expect(page.get_by_text("Waiting for Bo")).to_be_visible()
    view = duel.view(ann)
    assert [each["tile"] for each in view["round"]["your_bids"]] == seat(view)["tiles"][:2]


def test_a_gyul_is_sent_from_the_home_page(proxy, page, ann):
    path, haps = at_board_one(page, proxy, ann)
    call_gyul_in_vain(page, proxy, haps)
    page.goto(proxy.url)
    expect(page.get_by_text(KEPT)).to_be_visible()
    proxy.mend()
    assert_judged_perfect(ann, path)


def test_another_tab_sends_what_a_closed_one_left(proxy, page, ann):
    path, haps = at_board_one(page, proxy, ann)
    other = page.context.new_page()
    other.goto(f"{proxy.url}/rules")
    expect(heading(other, "The rules")).to_be_visible()
    call_gyul_in_vain(page, proxy, haps)
    page.close()
    proxy.mend()
    assert_judged_perfect(ann, path)


def test_a_move_waits_for_its_own_player_while_another_is_signed_in(proxy, page, ann, new_player):
    device = Caller(token=ann.post("tokens/", {"username": ann.username, "password": PASSWORD})["token"], url=ann.url)
    path, haps = at_board_one(page, proxy, device)
    call_gyul_in_vain(page, proxy, haps)
    page.get_by_role("link", name="Your account").press("Enter")
    button(page, "Sign out").last.click()
    expect(page.get_by_role("dialog")).to_contain_text("has not reached the server")
    answer(page, "Sign out")
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    proxy.mend()
    expect(page.get_by_text("No connection")).to_be_hidden()

    signed_in(page, proxy, new_player("Bo"))
    expect(heading(page, "My games")).to_be_visible()
    assert first_board(ann, path)["state"] == "open"
    page.goto(f"{proxy.url}/sign-in")
    fill_in_account(page, ann.username)
    button(page, "Sign in").click()
    assert_judged_perfect(ann, path)


def test_a_refusal_that_comes_on_another_page_stays_until_it_is_read(proxy, page, ann):
    path, haps = at_board_one(page, proxy, ann)
    call_gyul_in_vain(page, proxy, haps)
    page.goto(f"{proxy.url}/rules")
    ann.post(f"{path}concede/")
    proxy.mend()
    refusal = page.get_by_text("Your Gyul on board 1 in the match against The house did not count. This match is over.")
    expect(refusal).to_be_visible()

    page.reload()
    expect(refusal).to_be_visible()
    page.get_by_role("link", name="Open the game").click()
    expect(page.get_by_text("You conceded.")).to_be_visible()
    expect(refusal).to_be_hidden()


def test_an_old_gyul_does_not_close_the_board_that_replaced_its_own(proxy, host, page, ann, new_player):
    match = Hosted.by(host, ann, new_player("Bo"))
    call_gyul_in_vain(page, proxy, open_board(signed_in(page, proxy, ann, f"/{match.path}"), 1))
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 60)
    page.goto(f"{proxy.url}/api/v1/health/")
    match.rule("replace_board", board=1)
    match.open(ann, 1)

    proxy.mend()
    page.goto(proxy.url)
    expect(page.get_by_text("has since been replaced")).to_be_visible()
    assert (match.board(ann, 1)["state"], match.board(ann, 1)["calls"]) == ("open", [])


def test_an_old_gyul_still_closes_its_own_board(proxy, page, ann):
    path, haps = at_board_one(page, proxy, ann)
    call_gyul_in_vain(page, proxy, haps)
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 60)
    page.reload()
    proxy.mend()
    assert_judged_perfect(ann, path)


@pytest.mark.parametrize("fate", ["request lost", "answer lost"])
def test_isinglass_keeps_one_move_says_so_and_counts_it_once(proxy, page, ann, fate):
    path, board = in_a_session(page, proxy, ann, level="novice")
    proxy.spoil("POST", fate)
    page.keyboard.type("rrr")
    expect(page.get_by_text("That move was not made")).to_be_visible()
    expect(page.get_by_text("The next can follow once it has been answered")).to_be_visible()
    page.reload()
    expect(page.get_by_role("region", name="Board")).to_have_attribute("aria-busy", "true")

    proxy.mend()
    expect(page.get_by_role("region", name="Board")).to_have_attribute("aria-busy", "false")
    expect(page.get_by_text(f"{board['turns_left'] - 1} turns left", exact=True)).to_be_visible()
    assert ann.get(path)["randomizations"] == 1


def test_a_browser_that_refuses_storage_promises_less_and_still_sends(proxy, page, ann):
    path, haps = at_board_one(page, proxy, ann)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full'); }; }")
    call_gyul_in_vain(page, proxy, haps)
    expect(page.get_by_text("only while this tab stays open")).to_be_visible()
    proxy.mend()
    assert_judged_perfect(ann, path)
