"""Learning from Isinglass: the analysis, retries, links and progress, and what a board's end shows."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.chromium import PHONE
from tests.browser.players import FAILED_REQUESTS, button, dye_to_the_end, dyes, heading, in_a_session, signed_in
from tests.puzzles.sitting import Sitting
from tests.support.servers import wait_until


def finished(player, **terms):
    sitting = Sitting.start(player, **terms)
    sitting.play_out()
    wait_until(lambda: sitting.read()["phase"] == "finished")
    return sitting


def test_by_keyboard_a_costly_turn_shows_the_better_dye_and_is_played_again(site, new_page, new_player):
    ann = new_player("Ann")
    sitting = Sitting.start(ann, seed="novice")
    sitting.play_board()
    costly = [turn for turn in sitting.read("boards/1/analysis/")["turns"] if turn["loss"]]
    last = costly[-1]
    page = signed_in(new_page(reduced_motion="reduce"), site, ann, f"/isinglass/{sitting.view['id']}")
    button(page, "Analyze").press("Enter")
    expect(page.locator(".costly-marks i")).to_have_count(len(costly))
    button(page, f"Turn {last['turn']} gave away").press("Enter")
    expect(page.locator(".better")).to_have_text(last["line"][0]["colors"][0])
    expect(page.locator(".lit")).to_be_attached()
    assert_usable(page)

    button(page, f"Play on from turn {last['turn']}").press("Enter")
    expect(page.get_by_text(f"Board 1 again, from turn {last['turn']}. Unranked.")).to_be_visible()
    for step in last["line"]:
        expect(page.get_by_role("region", name="Board")).to_have_attribute("aria-busy", "false")
        page.keyboard.press(str(sitting.view["palette"].index(step["colors"][0]) + 1))
    expect(page.locator(".outcome")).to_contain_text("Your earlier try")
    page.keyboard.press("n")
    expect(page.locator(".compared")).to_contain_text("more than your earlier")
    page.get_by_role("link", name="Back to the session").press("Enter")
    expect(button(page, "Next board")).to_be_visible()


def test_a_friend_with_no_account_plays_a_shared_session_and_sees_both_lines(site, new_page, new_player):
    ann = new_player("<b>Ann")
    sitting = finished(ann, seed="novice")
    page = signed_in(new_page(**PHONE), site, ann, f"/isinglass/{sitting.view['id']}")
    button(page, "Share").tap()
    link = page.get_by_label("Anyone with this link").input_value()

    friend = new_page(tolerated=FAILED_REQUESTS, reduced_motion="reduce", **PHONE)
    for address in page.url, link:
        friend.goto(address)
        expect(heading(friend, f"Can you beat {sitting.read()['score']}?")).to_be_visible()
    assert_usable(friend)
    button(friend, "Play the same boards").tap()
    dye_to_the_end(friend)
    button(friend, "Analyze").tap()
    expect(heading(friend, "<b>Ann cleared in")).to_be_visible()
    friend.get_by_role("radio", name="Best known").check()
    expect(heading(friend, "Best known cleared in")).to_be_visible()

    button(page, "Stop sharing").tap()
    expect(page.get_by_text("The link no longer works.")).to_be_visible()
    friend.goto(link)
    expect(heading(friend, "Nothing to show")).to_be_visible()


def test_a_profile_of_isinglass_alone_has_its_progress_and_no_empty_panels(site, new_page, new_player):
    ann = new_player("Ann")
    finished(ann)
    page = new_page(**PHONE)
    page.goto(f"{site.url}/players/{ann.username}")
    expect(page.get_by_role("img", name="Score over 1 session")).to_be_visible()
    expect(page.get_by_role("main").get_by_role("heading", level=2)).to_have_text(["Isinglass, novice"])
    assert_usable(page)


def test_hints_stay_hidden(site, new_page, new_player):
    page = new_page()
    _, board = in_a_session(page, site, new_player("Ann"), level="novice")
    page.keyboard.press("h")
    page.reload()
    page.locator(f".swatch[data-cell='{board['choices'][0]['cell']}']").hover()
    expect(page.locator(".dye.considered")).to_have_accessible_name(f"Dye {board['choices'][0]['colors'][0]}")
    expect(page.locator(".preview")).to_have_count(0)
    expect(dyes(page).filter(has_text="+")).to_have_count(0)
    button(page, "Show hints").click()
    expect(dyes(page).filter(has_text="+")).to_have_count(len(board["choices"]))


@pytest.mark.parametrize(("number", "onward"), [(1, "Next board"), (5, "See your grade")])
def test_an_outcome_outlasts_a_lost_answer_and_a_reload(proxy, new_page, new_player, number, onward):
    ann = new_player("Ann")
    sitting = Sitting.start(ann, seed="novice")
    while (sitting.view["board"]["number"], sitting.view["board"]["turns_left"]) != (number, 1):
        sitting.move({"action": "randomize"})
    page = signed_in(new_page(tolerated=FAILED_REQUESTS), proxy, ann, f"/isinglass/{sitting.view['id']}")
    proxy.spoil("POST", "answer lost", times=1)
    button(page, "Randomize").click()
    expect(page.locator(".outcome")).to_contain_text("Botched")
    page.reload()
    expect(page.locator(".outcome")).to_contain_text("Botched")
    button(page, onward).click()
    page.reload()
    expect(heading(page, re.compile("Board 2 of 5|Basic labor"))).to_be_visible()


def test_two_taps_on_randomize_400_ms_apart_spend_one_turn(site, new_page, new_player):
    page, ann = new_page(**PHONE), new_player("Ann")
    path, _ = in_a_session(page, site, ann, level="novice")
    box, touches = button(page, "Randomize").bounding_box(), page.context.new_cdp_session(page)
    began = page.evaluate("Date.now()") / 1000

    def tap(seconds):
        """With a stamp of its own, so that a busy machine does not stretch the gap."""
        for kind, points in ("touchStart", [{"x": box["x"] + 30, "y": box["y"] + 20}]), ("touchEnd", []):
            touches.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": began + seconds}
            )

    tap(0)
    expect(page.get_by_text("19 turns left", exact=True)).to_be_visible()
    tap(0.4)
    expect(page.get_by_role("region", name="Board")).to_have_attribute("aria-busy", "false")
    assert ann.get(path)["move"] == 1
    tap(1.5)
    expect(page.get_by_text("18 turns left", exact=True)).to_be_visible()


def test_my_games_names_a_daily_and_says_when_its_day_is_over(site, new_page, new_player):
    page, ann = new_page(), new_player("Ann")
    Sitting.start(ann, daily=True)
    line = signed_in(page, site, ann).get_by_role("link", name=re.compile("^Daily Isinglass"))
    expect(line).to_contain_text("Resume")

    def a_day_later(route):
        listed = route.fetch().json()
        route.fulfill(json=listed | {"results": [each | {"sealed": False} for each in listed["results"]]})

    page.route(re.compile(r"isinglass/sessions/\?"), a_day_later)
    page.reload()
    expect(line).to_contain_text(re.compile("The day is over.*Unfinished", re.DOTALL))
