"""Sprints and the daily boards."""

import re
from uuid import uuid4

from playwright.sync_api import expect

from tests.browser.checks import assert_usable, overlapping_text
from tests.browser.chromium import PHONE
from tests.browser.players import (
    FAILED_REQUESTS,
    SEED,
    answer,
    button,
    calls,
    fill_in_account,
    heading,
    open_board,
    signed_in,
    solve_by_keys,
)
from tests.puzzles.sitting import Sitting
from tests.sprints.sprinter import Sprinter
from tests.support.altered_servers import after
from tests.support.servers import Server, wait_until

NO_CLIPBOARD = "delete Navigator.prototype.clipboard"


def link(page, name):
    return page.get_by_role("link", name=name)


def test_a_visitor_runs_the_daily_sprint_shares_it_and_is_ranked_once_they_take_a_name(site, new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(site.url)
    button(page, "Begin Daily sprint").click()
    solve_by_keys(page)
    button(page, "See your result").click()
    button(page, "Copy result").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert re.search(r"\n✅{8} \d:\d\d\.\d\n", page.evaluate("navigator.clipboard.readText()"))
    assert_usable(page)

    name = f"gus-{uuid4().hex[:6]}"
    link(page, "take a name").click()
    fill_in_account(page, name)
    page.keyboard.press("Enter")
    expect(link(page, f"Your account: {name}")).to_be_visible()
    page.goto(site.url)
    expect(page.get_by_text("1-day streak")).to_be_visible()
    link(page, "Today’s ranks").click()
    row = page.get_by_role("region", name="Daily sprint").get_by_role("row", name=name)
    expect(row).to_be_visible()
    assert_usable(page)


def test_a_sprint_explains_a_missed_hap_and_leads_to_training_on_a_phone(site, new_page, new_player):
    ann = new_player("Ann")
    Sprinter(ann).solve()
    sprint = Sprinter(ann, seed=SEED)
    sprint.solve(range(2, 9))
    page = signed_in(new_page(**PHONE), site, ann)
    link(page, "Finish your sprint").tap()
    missed, *found = open_board(page, 1)
    page.keyboard.type("".join(found) + "g")
    button(page, "See your result").click()
    expect(button(page, f"Missed {missed}")).to_contain_text(re.compile("three (shape|color|background)s"))
    expect(button(page, re.compile(rf"Found {found[0]} at 0:\d\d\.\d"))).to_be_visible()
    expect(page.get_by_role("row", name="+400 s")).to_contain_text("tile 1")
    assert_usable(page)
    assert overlapping_text(page) == []

    kind = button(page.get_by_role("listitem").filter(has_text="You missed 1 hap in which"), "Train").text_content()

    link(page, "Your progress").click()
    weakest = page.get_by_role("listitem").filter(has_text="Your weakest")
    expect(page.get_by_text("you missed 1")).to_be_visible()
    expect(weakest).to_contain_text("because you missed a larger share")
    expect(button(weakest, "Train")).to_have_text(kind)
    assert_usable(page)
    page.go_back()
    button(page.get_by_role("listitem").filter(has_text="You missed 1 hap in which"), "Train").click()
    expect(heading(page, "Training: ")).to_be_visible()
    button(page, "Give up").click()
    answer(page, "Give up")
    expect(heading(page, "Given up")).to_be_visible()


def test_a_sprints_calls_outlive_a_cut_line_and_a_reload(site, new_page, new_player):
    ann = new_player("Ann")
    sprint = Sprinter(ann, seed=SEED)
    page = signed_in(new_page(tolerated=FAILED_REQUESTS), site, ann, f"/{sprint.path}")
    haps = open_board(page, 1)
    page.route("**/boards/1/*/", lambda route: route.abort())
    page.keyboard.type("".join(haps) + "g")
    page.reload()
    expect(calls(page)).to_have_count(len(haps))
    assert sprint.read()["boards"][0]["calls"] == []
    page.unroute("**/boards/1/*/")
    expect(heading(page, "Board 1 Perfect")).to_be_visible()


def on_day(day, server):
    return after(f"import time_machine; time_machine.travel('{day}T12:00Z').start()", server)


def test_a_new_day_brings_new_boards_and_opens_the_old_days_games(tmp_path, new_page):
    with on_day("2030-12-31", Server(tmp_path, HAPWHITE_THROTTLE="off")) as server:
        ann = server.sign_up("ann")
        Sprinter(ann, daily=True).solve()
        session = Sitting.start(ann, daily=True).play_out()
        page = new_page(tolerated=FAILED_REQUESTS, **PHONE)
        page.add_init_script(NO_CLIPBOARD)
        button(signed_in(page, server, ann, f"/isinglass/{session['id']}"), "Copy result").click()
        expect(page.get_by_role("textbox", name="Your result")).to_have_value(re.compile("Isinglass daily, 2030-12-31"))
        answer(page, "Done")
        page.goto(f"{server.url}/daily")
        expect(page.get_by_role("row", name="ann")).to_have_count(2)
        expect(link(page, "the game of ann")).to_have_count(0)
    with on_day("2031-01-01", server):
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(button(page, "Begin")).to_have_count(2)
        expect(page.get_by_text("1-day streak")).to_have_count(2)
        expect(page.get_by_role("row", name="ann")).to_have_count(0)
        visitor = new_page()
        visitor.goto(f"{server.url}/daily")
        link(visitor, "The day before").click()
        link(visitor, "the game of ann").first.click()
        expect(visitor.get_by_text("Played by ann")).to_be_visible()


def test_a_finished_daily_that_is_left_open_over_midnight_is_unsealed(tmp_path, new_page):
    midnight = tmp_path / "midnight"
    a_day_ends = f"""
import pathlib, threading, time, time_machine
traveller = time_machine.travel("2030-12-31T12:00Z").start()
def wait():
    while not pathlib.Path({str(midnight)!r}).exists():
        time.sleep(0.05)
    traveller.move_to("2031-01-01T00:00:01Z")
threading.Thread(target=wait, daemon=True).start()
"""
    with after(a_day_ends, Server(tmp_path)) as server:
        ann = server.sign_up("ann")
        session = Sitting.start(ann, daily=True).play_out()
        page = new_page(tolerated=FAILED_REQUESTS)
        page.clock.install()
        signed_in(page, server, ann, f"/isinglass/{session['id']}")
        not_yet = page.get_by_text("once the day is over")
        expect(not_yet.first).to_be_visible()
        midnight.touch()
        wait_until(lambda: ann.get("daily/")["today"] == "2031-01-01")
        page.clock.fast_forward("12:00:05")
        expect(page.get_by_text("The day is over", exact=True)).to_be_visible()
        expect(not_yet).to_have_count(0)
