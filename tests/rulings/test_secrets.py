"""Who may watch and rule, and that nobody else learns a secret from a review, a ruling or the admin."""

from uuid import uuid4

import pytest

from matches.models import Match
from tests.rulings.hosted import REASON, Hosted
from tests.support.callers import new_player
from tests.support.duel import seat


def alike(sights):
    return all(sight == sights[0] for sight in sights[1:])


@pytest.fixture
def root(db):
    return new_player("root", is_superuser=True)


def test_a_watcher_sees_both_players_boards_live(hosted, in_each_world, ann, bo, organizer):
    assert not alike(in_each_world(hosted, organizer, lambda: None, lambda: hosted.open(ann, 1)))
    hosted.solve(ann, [1])
    hosted.open(bo, 3)
    watched = hosted.watch()
    assert [each["boards"] for each in watched["players"]] == [seat(hosted.view(each))["boards"] for each in (ann, bo)]
    assert (watched["you"], watched["seed"], watched["actions"]) == (None, None, [])


def test_who_may_watch_and_rule(clock, organizer, root, ann, bo, outsider, visitor, duel):
    stranger = new_player("ida", is_organizer=True)
    public, private = (Hosted.by(organizer, ann, bo, public=public) for public in (True, False))
    roots_own, organizers_own = (Hosted.by(organizer, player, bo) for player in (root, organizer))
    for match, caller, expected in [
        (public, organizer, 200),
        (private, root, 200),
        (public, visitor, 401),
        (public, ann, "has_a_seat"),
        (roots_own, root, "has_a_seat"),
        (organizers_own, organizer, "has_a_seat"),
        (public, outsider, "not_your_event"),
        (public, stranger, "not_your_event"),
        (duel, root, "not_your_event"),
        (private, stranger, "not_found"),
    ]:
        for answer in (
            caller.send("GET", f"{match.path}watch/"),
            caller.send("POST", f"{match.path}rulings/", {"kind": "pause", "reason": REASON, "dry_run": True}),
        ):
            assert expected == (answer.json()["errors"][0]["code"] if answer.status_code > 401 else answer.status_code)


def test_a_corrected_time_leaves_no_trace_for_others_before_the_tiles(
    clock, in_each_world, organizer, root, ann, visitor
):
    hosted = Hosted.by(organizer, ann, root)

    def corrected():
        hosted.solve(ann, [3])
        hosted.rule("set_time", player="ann", board=3, elapsed_ms=5, reason="Board 3 has four haps.")

    for caller in (root, visitor):
        assert alike(in_each_world(hosted, caller, lambda: None, corrected))
    corrected()
    assert hosted.log(ann) == hosted.log(organizer)
    hosted.to_deciding()
    assert hosted.log(root) == hosted.log(visitor) == hosted.log(ann) != []


@pytest.mark.parametrize("ruling", ["set_time", "replace_board", "dismiss"])
def test_a_review_and_its_answer_tell_others_nothing_of_part_one(
    clock, in_each_world, organizer, root, ann, visitor, ruling
):
    hosted = Hosted.by(organizer, ann, root)

    def world(number):
        hosted.solve(ann, [number])
        hosted.review(ann, f"Board {number} froze.")
        fields = {"set_time": {"player": "ann", "board": number, "elapsed_ms": number}, "replace_board": {"board": 1}}
        hosted.rule(ruling, reason=f"About board {number}.", **fields.get(ruling, {}))
        assert hosted.log(ann)[0]["reason"] == f"About board {number}."
        hosted.review(ann, f"Board {number} froze again.")

    for caller in (root, visitor):
        assert alike(in_each_world(hosted, caller, lambda: world(1), lambda: world(2)))


def test_a_sealed_bid_reaches_no_organizer(hosted, clock, in_each_world, organizer, ann):
    def lowest_bids(view):
        return [{"card": card, "tile": 9 + place} for place, card in enumerate(view["round"]["cards"])]

    hosted.race(clock).all_proceed()
    previews = [{"kind": "pause"}, {"kind": "set_result", "winner": "bo"}, {"kind": "replace_board", "board": 1}]
    worlds = (lambda: hosted.bid(ann), lambda: hosted.bid(ann, lowest_bids))
    assert alike(in_each_world(hosted, organizer, *worlds, previews=previews))


def test_no_page_or_preview_shows_a_live_seed(clock, in_each_world, organizer, root, ann, bo):
    hosted = Hosted.by(organizer, ann, bo)
    previews = [{"kind": "set_result", "winner": "bo"}, {"kind": "replay"}]
    [sight] = in_each_world(hosted, root, hosted.to_bidding, previews=previews)
    assert not any(Match.objects.get().seed.encode() in content for _, content in sight)


def test_a_hidden_match_has_the_admin_pages_of_a_missing_one(hosted, admin_as):
    admin = admin_as(new_player("ida", is_organizer=True))
    hosted.rule("set_result", winner="ann")
    for page in ("change/", "rule/replay/", "record/"):
        answers = [admin.get(f"/admin/matches/match/{each}/{page}") for each in (hosted.id, uuid4(), "nonsense")]
        assert {(answer.status_code, answer.content) for answer in answers} == {(404, answers[0].content)}
    assert hosted.id not in admin.get("/admin/matches/match/").text
