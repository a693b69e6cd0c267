import re

from playwright.sync_api import expect

from matches.presenters.odds import percent
from tests.browser.checks import assert_usable
from tests.browser.chromium import PHONE
from tests.browser.players import bid, button, heading, leave_reveal, signed_in
from tests.support.duel import Duel
from tests.support.practice import EVENS
from tests.support.servers import wait_until


def test_a_visitor_practices_a_close_hand_reads_its_analysis_and_plays_it_again(site, new_page):
    page = new_page(**PHONE)
    page.goto(site.url)
    page.get_by_role("link", name="Practice bidding").click()
    button(page, "Play a close hand").click()
    expect(heading(page, "The house has bid")).to_be_visible()
    expect(page.locator(".odds")).to_contain_text(re.compile(r"([45]\d|60)% You"))
    hand = page.locator(".hand.own .tile").all_text_contents()
    bid(page)
    while leave_reveal(page):
        bid(page)
    expect(page.get_by_role("img", name=re.compile(r"Start: 50%, Tiles: .*: (0|100)%$"))).to_be_visible()
    page.locator("summary", has_text="The house: a perfect bid").first.click()
    expect(page.locator("details[open]")).to_contain_text("A perfect mix")
    expect(page.locator("dt", has_text="The luck of the guess")).to_contain_text("How the sealed bids happened to meet")
    assert_usable(page)
    button(page, "Play this hand again").click()
    expect(page.locator(".hand.own .tile")).to_have_text(hand)


def test_practice_is_not_announced_though_its_news_comes_before_its_answer(site, new_page, new_player):
    page = signed_in(new_page(), site, new_player("Ann"), "/bidding")
    held = []
    page.route("**/api/v1/matches/", lambda route: held.append(route))
    button(page, "Play a close hand").click()
    wait_until(lambda: page.wait_for_timeout(20) or held)
    with page.expect_response(lambda response: "me/events/" in response.url):
        answer = held[0].fetch()
    page.wait_for_timeout(300)
    held[0].fulfill(response=answer)
    expect(heading(page, "The house has bid")).to_be_visible()
    assert page.get_by_text("has started.").count() == 0


def test_two_friends_play_a_hand_and_then_swap(site, new_page, new_player):
    ann = signed_in(new_page(**PHONE), site, new_player("Ann"), "/bidding")
    ann.get_by_role("radio", name="A friend").check()
    for tile in EVENS:
        ann.get_by_role("button", name=f"Tile {tile}", exact=True).click()
    button(ann, "Play this hand").click()
    link = ann.get_by_label("Invitation link").input_value()
    bo = signed_in(new_page(**PHONE), site, new_player("Bo"), link.removeprefix(site.url))
    evens, odds = ([f"tile {tile}" for tile in range(top, 0, -2)] for top in (16, 15))
    expect(bo.locator(".hand .tile")).to_have_text(evens + odds)
    assert_usable(bo)
    button(bo, "Accept").click()
    goes_on = True
    while goes_on:
        bid(ann)
        bid(bo)
        (goes_on,) = {leave_reveal(page) for page in (ann, bo)}
    button(bo, "Swap hands").click()
    ann.get_by_role("link", name="Open it").last.click()
    button(ann, "Accept").click()
    expect(bo.locator(".hand.own .tile")).to_have_text(evens)


def test_the_two_sides_of_any_chance_add_up_to_100(site, new_page):
    page = new_page()
    page.goto(f"{site.url}/admin/login/")  # A page that has not loaded lit-html already.
    shown = page.evaluate("""async () => {
        const { percent } = await import("/static/web/match/odds.js");
        return Array.from({ length: 1001 }, (_, each) => percent(each / 1000));
    }""")
    assert shown == [percent(each / 1000) for each in range(1001)]
    assert {round(float(one[:-1]) + float(other[:-1]), 1) for one, other in zip(shown, shown[::-1], strict=True)} == {
        100
    }


def test_a_picked_hand_shows_its_odds_and_the_lesson_answers_a_habit(site, new_page):
    page = new_page(color_scheme="dark")
    page.goto(f"{site.url}/bidding")
    expect(page.locator(".lesson-in-mixing")).to_contain_text("0% You")
    page.get_by_role("slider").fill("50")
    expect(page.locator(".lesson-in-mixing")).to_contain_text("50% You")
    expect(button(page, "Play this hand")).to_be_disabled()
    for tile in EVENS:
        page.get_by_role("button", name=f"Tile {tile}", exact=True).click()
    expect(page.locator(".picked-odds")).to_contain_text("80% You")
    assert_usable(page)
    button(page, "Play this hand").click()
    expect(heading(page, "Chance of winning")).to_be_visible()
    expect(page.locator(".odds")).to_contain_text("20% The house")


def test_whoever_decides_or_watches_sees_the_odds_unless_the_match_hides_them(site, new_page, new_player):
    ann, bo = new_player("Ann"), new_player("Bo")
    shown, hidden = (Duel.start(ann, bo, options={"show_odds": show}).to_deciding() for show in (True, False))
    page, spectator = signed_in(new_page(), site, ann, f"/{shown.path}"), new_page()
    spectator.goto(f"{site.url}/{shown.path}")
    for each in page, spectator:
        expect(each.locator(".odds")).to_be_visible()
        expect(each.get_by_text("no reason to give up")).to_be_visible()
    page.goto(f"{site.url}/{hidden.path}")
    expect(page.get_by_text("hides its odds")).to_be_visible()
    expect(page.locator(".odds")).to_have_count(0)
