"""What the pages say when something goes wrong."""

import re

import pytest
from playwright.sync_api import expect

from hapwhite.core.api.error_codes import error_codes
from hapwhite.core.refusals import Refusal
from tests.browser.chromium import PHONE
from tests.browser.players import FAILED_REQUESTS, at_board_one, button, fill_in_account, in_a_session, signed_in, tap

JARGON = re.compile(
    r"`|\w_\w|\w/|[a-z]-[A-Z]|(?i:\b(?:token|request|field|header|body|json|null|phase|database|stream|not found)s?\b)"
)
WORD = """async (refusals) => {
    const { Refusal } = await import("/static/web/api/refusal.js");
    return refusals.map(([status, error]) => new Refusal(status, [error]).message);
}"""


def declared_details(kind=Refusal):
    found = {vars(kind)["code"]: kind.detail} if "code" in vars(kind) else {}
    for child in kind.__subclasses__():
        found |= declared_details(child)
    return found


def test_no_refusal_is_told_in_a_programmers_words(site, new_page):
    __import__("hapwhite.urls")  # With the routes come every app's refusals.
    details, page = declared_details(), new_page()
    refusals = [
        [status, {"code": code, "detail": details.get(code, "The framework's words about this field."), "attr": None}]
        for code, (status, _) in error_codes().items()
    ]
    page.goto(f"{site.url}/rules")
    told = dict(zip(error_codes(), page.evaluate(WORD, refusals), strict=True))
    assert told["match_over"] == "This match is over."
    assert {code: text for code, text in told.items() if JARGON.search(text)} == {}


def test_a_stale_move_a_missing_page_a_blank_name_and_a_rate_are_told_plainly(site, new_page, new_player):
    page, ann = new_page(tolerated=FAILED_REQUESTS), new_player("Ann")
    path, _ = in_a_session(page, site, ann, level="novice")
    page.route("**/moves/", lambda route: (ann.post(f"{path}moves/", {"action": "randomize"}), route.continue_()))
    page.keyboard.press("r")
    expect(page.get_by_text("You had moved in another window")).to_be_visible()

    page = new_page(tolerated=FAILED_REQUESTS)
    page.goto(f"{site.url}/{path.replace('sessions/', '')}")
    expect(page.get_by_role("main")).to_contain_text("Sign in")
    expect(page.get_by_role("main")).not_to_contain_text("credentials")

    page.goto(f"{site.url}/sign-in")
    problem = page.locator(".form-problem")
    fill_in_account(page, " ")
    button(page, "Sign in").click()
    expect(problem).to_have_text("Fill in the username.")

    refusal = {"errors": [{"code": "throttled", "detail": "The limit is 10 per 10 minute.", "attr": None}]}
    page.route("**/tokens/", lambda route: route.fulfill(status=429, json=refusal, headers={"Retry-After": "583"}))
    fill_in_account(page, ann.username)
    button(page, "Sign in").click()
    expect(problem).to_have_text("That was too many in a short time. Try again in 10 minutes.")


@pytest.mark.parametrize("device", [PHONE, {"has_touch": True}])
def test_the_outage_banner_covers_nothing_and_moves_no_board(site, new_page, new_player, device):
    page = new_page(tolerated=FAILED_REQUESTS, **device)
    _, haps = at_board_one(page, site, new_player("Ann"))
    board = page.locator(".board").bounding_box()
    page.context.set_offline(True)
    tap(page, haps[0])
    banner = page.get_by_text("No connection. Your move is kept").bounding_box()
    tops = page.locator(".masthead a").evaluate_all("(all) => all.map((link) => link.getBoundingClientRect().top)")
    assert 0 <= banner["y"] < banner["y"] + banner["height"] <= min(tops)
    assert page.locator(".board").bounding_box() == board


def test_the_banner_goes_with_the_outage_though_a_request_is_still_stuck_in_it(site, new_page, new_player):
    page, stuck = new_page(tolerated=FAILED_REQUESTS), []
    signed_in(page, site, new_player("Ann"))
    expect(button(page, "Play the house")).to_be_visible()
    page.route("**/api/v1/**", lambda route: route.abort())
    button(page, "Play the house").click()
    expect(page.get_by_text("No connection")).to_be_visible()
    with page.expect_request(lambda request: request.method == "POST"):
        page.route("**/api/v1/matches/", lambda route: route.continue_() if stuck else stuck.append(route))
    page.unroute("**/api/v1/**")
    expect(page.get_by_text("No connection")).to_be_hidden(timeout=8000)
    expect(button(page, "Open board 1")).to_be_visible()
