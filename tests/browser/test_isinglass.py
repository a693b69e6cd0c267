import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.chromium import PHONE
from tests.browser.players import answer, button, dye_to_the_end, dyes, greediest_key, heading, in_a_session, signed_in
from tests.browser.positions import greediest_move, play_until


def test_a_whole_session_by_keyboard(site, new_page, new_player):
    ann = new_player("Ann")
    page = signed_in(new_page(reduced_motion="reduce"), site, ann)
    page.get_by_role("radio", name="Novice").press("ArrowRight")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".start")).to_have_count(4)
    assert_usable(page)
    page.keyboard.press(greediest_key(page))
    greediest_key(page)
    page.keyboard.press("r")

    for number in range(1, 6):
        expect(heading(page, f"Board {number} of 5")).to_be_visible()
        dye_to_the_end(page)
        page.keyboard.press("Enter")

    expect(heading(page, "labor")).to_be_visible()
    session = ann.get(f"isinglass/sessions/{page.url.rsplit('/', 1)[1]}/")
    turns = [board["turns_left"] if board["outcome"] == "cleared" else -2 for board in session["boards"]]
    formula = " ".join(page.locator(".formula span").all_inner_texts()).translate({0x2212: "-", 0xD7: "*"})
    assert formula == (
        f"4 * ({' + '.join(map(str, turns))}) + 2 * ({session['bonuses']} - 1)"
        f" + {session['clear_bonuses']} = {session['score']}"
    )
    expect(heading(page, f"{session['grade']} labor")).to_be_visible()
    expect(heading(page, "Best known cleared in")).to_be_visible()
    assert_usable(page)


def test_the_best_known_line_is_replayed_beside_the_players_own(site, new_page, new_player):
    page = new_page(color_scheme="dark")
    _, board = in_a_session(page, site, new_player("Ann"), level="novice")
    dye_to_the_end(page)
    button(page, "Analyze").click()
    expect(page.get_by_role("slider")).not_to_have_value("0")

    page.get_by_role("slider").press("End")
    size = len(board["colors"])
    expect(page.get_by_role("img", name="cells claimed").last).to_have_accessible_name(
        f"{size} of {size} cells claimed"
    )
    assert_usable(page)
    page.keyboard.press("n")
    expect(heading(page, "Board 2 of 5")).to_be_visible()


def test_hovering_previews_a_dye_and_a_double_click_costs_one_turn(site, new_page, new_player):
    page, ann = new_page(), new_player("Ann")
    path, board = in_a_session(page, site, ann, level="novice")
    choice = board["choices"][0]
    cell = page.locator(f".swatch[data-cell='{choice['cell']}']")
    cell.hover()
    assert page.locator(".preview > path").first.get_attribute("d").count("M") == len(choice["gains"])

    cell.dblclick()
    expect(page.locator(".claimed")).to_have_count(len(board["area"]) + len(choice["gains"]))
    assert ann.get(path)["board"]["turns_left"] == board["turns_left"] - 1


@pytest.mark.parametrize("tiling", ["hex", "square", "triangle"])
def test_on_a_phone_a_first_tap_previews_and_a_second_dyes(site, new_page, new_player, tiling):
    page, ann = new_page(**PHONE), new_player("Ann")
    path, _ = in_a_session(page, site, ann, level="expert", tiling=tiling, outline="rectangle")
    page.locator(".start").first.tap()
    expect(button(page, "Randomize")).to_be_enabled()
    expect(button(page, "Randomize")).to_be_in_viewport(ratio=1)

    cell = page.locator(f".swatch[data-cell='{ann.get(path)['board']['choices'][0]['cell']}']")
    cell.tap()
    expect(page.locator(".preview")).to_be_visible()
    expect(page.get_by_text("30 turns left", exact=True)).to_be_visible()
    cell.tap()
    expect(page.get_by_text("29 turns left", exact=True)).to_be_visible()
    assert_usable(page)


def test_every_color_has_a_symbol_of_its_own(site, new_page, new_player):
    page = new_page()
    _, board = in_a_session(page, site, new_player("Ann"), level="expert")
    symbols = page.locator(".swatch > .symbol").evaluate_all("(all) => all.map((symbol) => symbol.getAttribute('d'))")
    pairs = set(zip(board["colors"], symbols, strict=True))
    assert len(pairs) == len(set(symbols)) == len(set(board["colors"])) >= 6


def test_a_move_made_elsewhere_is_caught_up_and_costs_no_second_turn(site, new_page, new_player):
    page, ann = new_page(tolerated=["409"]), new_player("Ann")
    path, _ = in_a_session(page, site, ann, level="novice")
    ann.post(f"{path}moves/", {"action": "randomize"})
    dyes(page).filter(has_text=re.compile(r"\+\d")).first.click()
    expect(page.get_by_text("19 turns left", exact=True)).to_be_visible()
    assert ann.get(path)["board"]["turns_left"] == 19

    button(page, "Abandon").click()
    answer(page, "Abandon")
    expect(heading(page, "Abandoned")).to_be_visible()


def offered(page, site, player, kind):
    """Shows a position in which a dye sets off that kind of marker."""

    def sets_it_off(board):
        return any(choice["sets_off"] == [kind] for choice in board["choices"]) and len(board["area"]) > 5

    session = play_until(player, sets_it_off, level="expert")
    signed_in(page, site, player, f"/isinglass/{session['id']}")
    (turns, *_) = [special["turns"] for special in session["board"]["specials"] if special["kind"] == kind]
    expect(page.locator(f".cloth .special.{kind}").first).to_have_text(str(turns))
    return f"isinglass/sessions/{session['id']}/"


def swatch_colors(page):
    return page.locator(".swatch").evaluate_all("(all) => all.map((swatch) => swatch.classList[1])")


def test_a_brown_is_warned_of_and_its_loss_is_shown(site, new_page, new_player):
    page, ann = new_page(), new_player("Ann")
    path = offered(page, site, ann, "brown")
    button(page, "sets off Brown").first.hover()
    expect(page.locator(".preview.fails")).to_be_visible()
    button(page, "sets off Brown").first.click()
    expect(page.locator(".remarks")).to_contain_text("Brown!")
    session = ann.get(path)
    expect(page.locator(".remarks")).to_contain_text(f"Lost {len(session['last_move']['lost'])} cell")
    expect(page.locator(".claimed")).to_have_count(len(session["board"]["area"]))


def test_a_randomizer_shows_the_claim_first_and_the_shuffle_after(site, new_page, new_player):
    page, ann = new_page(), new_player("Ann")
    page.clock.install()
    path = offered(page, site, ann, "randomizer")
    before = swatch_colors(page)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    button(page, re.compile("cells?, sets off Randomizer$")).first.click()
    expect(page.locator(".remarks")).to_contain_text("Shuffled")

    board = ann.get(path)["board"]
    unclaimed = [cell for cell, color in enumerate(board["colors"]) if color and cell not in board["area"]]

    def among_unclaimed(colors):
        return [colors[cell] for cell in unclaimed]

    assert among_unclaimed(swatch_colors(page)) == among_unclaimed(before)
    page.clock.run_for(2000)
    assert among_unclaimed(swatch_colors(page)) == among_unclaimed(board["colors"]) != among_unclaimed(before)


def test_a_dual_gives_the_area_both_its_colors(site, new_page, new_player):
    page, ann = new_page(**PHONE), new_player("Ann")
    session = play_until(ann, lambda board: any(len(each["colors"]) == 2 for each in board["choices"]), level="expert")
    colors = next(choice["colors"] for choice in session["board"]["choices"] if len(choice["colors"]) == 2)
    signed_in(page, site, ann, f"/isinglass/{session['id']}")
    expect(button(page, f"Dye {' and '.join(colors)}").first).to_be_in_viewport(ratio=1)
    button(page, f"Dye {' and '.join(colors)}").first.tap()
    for color in colors:
        expect(page.locator(f".claimed.{color}").first).to_be_visible()
    assert_usable(page)


def test_on_a_phone_the_hints_are_for_a_finger_and_both_lines_fit_with_their_controls(site, new_page, new_player):
    page = new_page(reduced_motion="reduce", **PHONE)
    _, board = in_a_session(page, site, new_player("Ann"), level="novice")
    expect(page.locator(".prompt")).to_have_text("Tap a color, or a cell to preview it.")
    page.locator(f".swatch[data-cell='{board['choices'][0]['cell']}']").tap()
    expect(page.locator(".prompt")).to_have_text("Tap it again to dye.")

    dye_to_the_end(page)
    button(page, "Analyze").tap()
    for _ in range(3):
        button(page, "Next turn").tap()
    button(page, "Previous turn").tap()
    expect(page.get_by_text("Turn 2", exact=True)).to_be_visible()
    for part in *page.locator(".cloth").all(), page.get_by_role("slider"), button(page, "Next board"):
        expect(part).to_be_in_viewport(ratio=1)
    assert_usable(page)


def test_confetti_takes_no_place_in_the_grade(site, new_page, new_player):
    page, ann = new_page(), new_player("Ann")
    session = ann.post("isinglass/sessions/", {"level": "expert", "seed": "x", "outline": "rectangle"})
    while session["board"]:
        session = ann.post(f"isinglass/sessions/{session['id']}/moves/", greediest_move(session["board"]))
    signed_in(page, site, ann, f"/isinglass/{session['id']}")
    expect(page.locator(".confetti")).to_be_attached()
    grade, score = heading(page, "labor").bounding_box(), page.locator(".formula").bounding_box()
    assert grade["x"] < 200 < grade["x"] + grade["width"] < score["x"]
