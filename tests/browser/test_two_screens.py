"""Nothing that was begun on one screen is finished by surprise on another."""

from playwright.sync_api import expect

from tests.browser.players import at_board_one, button, calls, heading, open_board, pieces, signed_in
from tests.support.duel import seat


def test_another_device_follows_the_boards_and_drops_its_picks(site, new_page, new_player):
    ann, laptop = new_player("Ann"), new_page()
    path, _ = at_board_one(laptop, site, ann)
    laptop.keyboard.type("12")
    expect(pieces(laptop).and_(laptop.locator("[aria-pressed=true]"))).to_have_count(2)

    phone = signed_in(new_page(), site, ann, f"/{path}")
    button(phone, "Gyul").click()
    expect(button(laptop, "Open board 2")).to_be_visible()
    open_board(phone, 2)
    expect(laptop.get_by_role("heading", name="Board 2", exact=True)).to_be_visible()
    laptop.keyboard.type("345")
    expect(calls(laptop)).to_have_count(1)
    button(laptop, "Gyul").click()
    expect(button(laptop, "Open board 3")).to_be_visible()
    assert seat(ann.get(path))["boards"][1]["calls"] == ["345"]


def test_the_question_about_conceding_goes_with_its_page(site, new_page, new_player):
    ann = new_player("Ann")
    page = signed_in(new_page(), site, ann)
    button(page, "Play the house").click()
    button(page, "Concede").click()
    expect(heading(page, "Concede the match?")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert [each["phase"] for each in ann.get("matches/", player=ann.username)["results"]] == ["solving"]
