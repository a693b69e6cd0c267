import json
import re

import pytest
from django.db import connection
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext

from matches.management.verifier.verifying import verify
from matches.models import Match
from tests.rulings.hosted import REASON, Hosted
from tests.support.callers import new_player


@pytest.fixture
def admin(clock, admin_as, organizer):
    return admin_as(organizer)


def page_of(hosted, part="change"):
    return f"/admin/matches/match/{hosted.id}/{part}/"


def preview(admin, hosted, kind, **answers):
    """Returns the page, and what its button to confirm would send."""
    page = admin.post(page_of(hosted, f"rule/{kind}"), {"reason": REASON, **answers}).text
    hidden = dict(re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', page))
    return page, hidden | {"confirm": ""}


def test_every_kind_of_ruling_is_previewed_and_then_made(admin, hosted, clock, ann):
    hosted.race(clock).review(ann)
    steps = [
        ("dismiss", {}, "Stopped, as a review is open"),
        ("extend", {"minutes": 90}, "in 25 hours"),
        ("pause", {}, "Stopped, as the match is paused"),
        ("resume", {}, "The match is resumed."),
        ("set_time", {"player": "bo", "board": 8, "elapsed": "0.25"}, "16, 7, 6, 5, 4, 3, 2, 1"),
        ("replace_board", {"board": 2}, "Not opened"),
        ("set_result", {"winner": "*"}, "Nobody won by a ruling"),
        ("replay", {}, "Solving boards"),
    ]
    for made, (kind, answers, shown) in enumerate(steps):
        assert page_of(hosted, f"rule/{kind}") in admin.get(page_of(hosted)).text
        page, confirmation = preview(admin, hosted, kind, **answers)
        assert shown in page
        assert len(hosted.log(hosted.organizer)) == made
        assert admin.post(page_of(hosted, f"rule/{kind}"), confirmation).url == page_of(hosted)
    assert [entry["kind"] for entry in hosted.log(hosted.organizer)] == [kind for kind, _, _ in steps]


def test_a_double_click_makes_one_ruling(admin, hosted, ann):
    hosted.solve(ann, [1])
    for kind, answers in (("extend", {"minutes": 5}), ("set_time", {"player": "ann", "board": 1, "elapsed": 5})):
        _, confirmation = preview(admin, hosted, kind, **answers)
        first, second = (admin.post(page_of(hosted, f"rule/{kind}"), confirmation) for _ in range(2))
        assert first.url == second.url == page_of(hosted)
    assert len(hosted.log(ann)) == 2


def test_a_preview_that_another_ruling_has_overtaken_is_not_carried_out(admin, hosted, ann):
    older, newer = (preview(admin, hosted, "extend", minutes=5)[1] for _ in range(2))
    admin.post(page_of(hosted, "rule/extend"), newer)
    assert "changed since that preview" in admin.post(page_of(hosted, "rule/extend"), older).text
    assert len(hosted.log(ann)) == 1


def test_a_ruling_that_cannot_be_made_says_why(admin, hosted):
    for answers, why in [
        ({"board": 1, "elapsed": 5}, "has not called Gyul"),
        ({"board": 1}, "Give a time, a penalty or both."),
        ({"board": 1, "elapsed": "NaN"}, "Enter a number."),
        ({"board": 1, "elapsed": 5, "reason": ""}, "This field is required."),
    ]:
        page, _ = preview(admin, hosted, "set_time", player="ann", **answers)
        assert why in page
        assert "Make this ruling" not in page


def test_an_organizer_with_a_seat_gets_no_rulings(admin, organizer, bo):
    hosted = Hosted.by(organizer, organizer, bo)
    assert "/rule/" not in admin.get(page_of(hosted)).text
    confirmation = {"reason": REASON, "winner": "olga", "stamp": 1, "confirm": ""}
    assert admin.post(page_of(hosted, "rule/set_result"), confirmation).status_code == 403


def test_the_page_draws_a_whole_match_and_offers_its_record(admin, hosted, clock, ann):
    assert admin.get(page_of(hosted, "record")).status_code == 404
    hosted.race(clock).all_proceed().bid_to_the_end()
    page = admin.get(page_of(hosted)).text
    piece = hosted.board(ann, 8)["pieces"][8]
    assert page.count('role="img"') == 72
    for shown in (
        "ann won on points",
        "18 s",
        "<td>Tile 16</td>",
        "9: {color} {shape} on {background}".format(**piece),
    ):
        assert shown in page
    verify(json.loads(admin.get(page_of(hosted, "record")).content))


def test_users_text_stays_text(admin, organizer, bo):
    markup = "<script>alert(1)</script>"
    player = new_player("values", display_name=markup)
    hosted = Hosted.by(organizer, player, bo).to_bidding()
    hosted.review(player, markup)
    pages = [open_reviews_for(organizer), preview(admin, hosted, "dismiss", reason=markup)[0]]
    hosted.rule("dismiss", reason=markup)
    hosted.bid_to_the_end()
    for page in [*pages, admin.get(page_of(hosted)).text]:
        assert markup not in page
        assert "&lt;script&gt;" in page


def open_reviews_for(organizer):
    return render_to_string("admin/rulings/open_reviews.html", {"request": {"user": organizer.player}})


def test_more_matches_and_reviews_in_an_event_take_no_more_queries(admin, hosted, organizer, ann, bo):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert hosted.id in admin.get("/admin/matches/match/").text
            assert hosted.id in open_reviews_for(organizer)
        return len(made)

    hosted.review(ann)
    few = queries()
    for _ in range(3):
        Hosted.by(organizer, ann, bo).review(bo)
    Match.objects.update(committee=Match.objects.get(pk=hosted.id).committee)
    assert queries() == few


def test_a_single_match_gets_a_cohost_in_the_admin(hosted, organizer, admin_as):
    cohost = new_player("otto", is_organizer=True)
    page = f"/admin/tournaments/tournament/start-a-match/{hosted.id}/co-hosts/"
    assert "is a co-host" in admin_as(organizer).post(page, {"username": "otto"}, follow=True).text
    assert cohost.get(f"{hosted.path}watch/")["id"] == hosted.id


def test_any_organizer_finds_public_matches_that_belong_to_no_event(duel, ann, bo, organizer, admin_as):
    ann.post("matches/", {"opponent": "bo", "public": False})
    found = admin_as(organizer).get("/admin/matches/match/", {"q": "ann"}).context["cl"].result_list
    assert [str(match.id) for match in found] == [duel.id]
