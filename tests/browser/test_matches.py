import re

from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.chromium import PHONE
from tests.browser.players import (
    answer,
    at_board_one,
    bid,
    button,
    calls,
    haps_on,
    heading,
    lay_out_bids,
    leave_reveal,
    pieces,
    signed_in,
    solve_by_keys,
    tap,
    tap_button,
)
from tests.support.duel import Duel, seat


def test_two_browsers_play_a_whole_match_and_a_third_watches(site, new_page, new_player):
    ann = signed_in(new_page(), site, new_player("Ann"))
    ann.get_by_role("radio", name="Anyone").check()
    button(ann, "Wait in the lobby").click()
    link = ann.get_by_label("Invitation link").input_value()
    assert_usable(ann)

    bo = signed_in(new_page(color_scheme="dark"), site, new_player("Bo"))
    bo.locator(f"a[href='{link.removeprefix(site.url)}']").click()
    button(bo, "Accept").click()
    solve_by_keys(ann)
    expect(ann.get_by_text("Waiting for Bo")).to_be_visible()

    spectator = new_page()
    spectator.goto(link)
    expect(spectator.get_by_text("Waiting for Bo")).to_be_visible()
    expect(spectator.locator(".board")).to_have_count(0)

    solve_by_keys(bo)
    for player in ann, bo:
        button(player, "See your tiles").click()
        expect(player.locator(".ranked-times > li")).to_have_count(16)
        assert_usable(player)
        button(player, "Proceed").click()

    goes_on = True
    while goes_on:
        bid(ann)
        expect(heading(bo, "Ann has bid")).to_be_visible()
        bid(bo)
        (goes_on,) = {leave_reveal(page) for page in (ann, bo, spectator)}

    winner = site.visitor().get(f"matches/{link.rsplit('/', 1)[1]}/")
    name = seat(winner, winner["result"]["winner"])["display_name"]
    expect(heading(spectator, f"{name} wins")).to_be_visible()
    expect(heading({"Ann": ann, "Bo": bo}[name], "You win!")).to_be_visible()
    assert_usable(bo)

    button(ann, "Rematch").click()
    expect(bo.get_by_text("Ann offers a rematch.")).to_be_visible()
    button(bo, "Accept the rematch").click()
    expect(button(ann, "Open board 1")).to_be_visible()
    expect(bo).to_have_url(ann.url)


def test_a_visitor_plays_the_house_on_a_phone_within_two_taps(site, new_page):
    page = new_page(**PHONE)
    page.goto(site.url)
    tap_button(page, "Play the house")
    for number in range(1, 9):
        tap_button(page, f"Open board {number}")
        tap(page, *haps_on(page))
        if number == 1:
            assert_usable(page)
            expect(pieces(page).first).to_be_in_viewport(ratio=1)
            expect(button(page, "Gyul")).to_be_in_viewport(ratio=1)
        tap_button(page, "Gyul")
        expect(heading(page, f"Board {number} Perfect")).to_be_visible()

    tap_button(page, "See your tiles")
    tap_button(page, "Proceed")
    lay_out_bids(page)
    assert_usable(page)
    bid(page)
    while leave_reveal(page):
        bid(page)
    expect(heading(page, "You win!")).to_be_visible()
    assert_usable(page)

    tap_button(page, "Rematch")
    expect(button(page, "Open board 1")).to_be_visible()


def test_a_phone_on_its_side_shows_the_whole_running_board(site, new_page, new_player):
    page = new_page(**PHONE | {"viewport": {"width": 700, "height": 360}})
    at_board_one(page, site, new_player("Ann"))
    for part in page.locator(".clock"), page.locator(".board"), button(page, "Gyul"):
        expect(part).to_be_in_viewport(ratio=0.95)


def test_a_friend_with_the_link_joins_without_signing_up(site, new_page):
    host, friend = new_page(), new_page()
    host.add_init_script(
        "delete Navigator.prototype.clipboard; delete Crypto.prototype.randomUUID"
    )  # As on plain http.
    host.goto(site.url)
    button(host, "Get a link to send").click()
    button(host, "Copy").click()
    expect(host.get_by_text("Link copied.")).to_be_visible()

    friend.goto(host.get_by_label("Invitation link").input_value())
    button(friend, "Accept").click()
    expect(button(host, "Open board 1")).to_be_visible()

    button(friend, "Concede").click()
    answer(friend, "Concede")
    expect(heading(host, "You win!")).to_be_visible()


def test_the_verdict_draws_wrong_and_missed_haps(site, new_page, new_player):
    page = new_page()
    _, (missed, *found) = at_board_one(page, site, new_player("Ann"))
    wrong = next(call for call in ("123", "124") if call not in (missed, *found))
    page.keyboard.type("".join(found) + wrong + "g")

    expect(heading(page, "1 wrong, 1 missed")).to_be_visible()
    expect(page.get_by_text("+400 s")).to_be_visible()
    expect(button(page, f"Missed {missed}")).to_be_visible()
    expect(button(page, f"Wrong {wrong}")).to_contain_text(re.compile(r"two \w+, one \w+"))
    expect(page.locator(".mark")).to_have_class(["mark wrong", "mark missed"])
    assert_usable(page)


def test_picks_can_be_put_back_and_a_repeat_is_called_once(site, new_page, new_player):
    page = new_page()
    _, (hap, *_) = at_board_one(page, site, new_player("Ann"))
    page.keyboard.type("1145")
    expect(page.get_by_role("button", pressed=True, name=" on ")).to_have_count(2)
    page.keyboard.press("Escape")
    page.keyboard.type(hap + hap[::-1])
    expect(calls(page)).to_have_text([hap])


def test_the_clock_follows_the_server_on_a_device_whose_date_is_wrong(site, new_page, new_player):
    page = new_page(timezone_id="Asia/Kolkata")
    page.clock.set_system_time("2001-01-01T00:00:00Z")
    at_board_one(page, site, new_player("Ann"))
    expect(page.locator(".clock")).to_have_text(re.compile(r"0:0[2-9]\.\d"))
    expect(page.get_by_text("48 hours left")).to_be_visible()


def test_bids_are_laid_out_by_keyboard_survive_a_reload_and_wait_for_a_yes(site, new_page, new_player):
    ann, bo = new_player("Ann"), new_player("Bo")
    duel = Duel.start(ann, bo).to_deciding()
    page = signed_in(new_page(), site, ann, f"/{duel.path}")
    button(page, "Proceed").press("Enter")
    duel.post(bo, "proceed")
    expect(page.get_by_role("group", name="Your tiles")).to_be_focused()
    for key in "Tab", "Enter", "Tab", "Enter":
        page.keyboard.press(key)

    page.reload()
    button(page, "Seal your bids").press("Enter")
    assert_usable(page)
    page.keyboard.press("Escape")
    assert duel.view(ann)["round"]["your_bids"] is None

    button(page, "Seal your bids").press("Enter")
    answer(page, "Seal")
    expect(page.get_by_text("Waiting for Bo")).to_be_visible()
    view = duel.view(ann)
    assert [each["tile"] for each in view["round"]["your_bids"]] == seat(view)["tiles"][:2]
