"""Who may watch and rule, and that nobody else learns a secret from a review, a ruling or the admin."""

from functools import partial
from uuid import uuid4

import pytest
from django.contrib.auth.hashers import make_password

from matches.models import Match
from matches.presenters.records.format import pieces_of
from tests.rulings.hosted import REASON, Hosted
from tests.support.callers import PASSWORD, new_player
from tests.support.duel import seat


def alike(sights):
    return all(sight == sights[0] for sight in sights[1:])


@pytest.fixture
def root(db):
    return new_player("root", is_superuser=True)


@pytest.fixture
def commentator(db):
    return new_player("cora", password_hash=make_password(PASSWORD))


def test_a_watcher_sees_clocks_at_once_and_a_board_when_both_have_called_gyul(hosted, clock, ann, bo):
    hosted.solve(ann, [1, 2], think=lambda _: clock.advance(seconds=9))
    hosted.solve(bo, [1])
    hosted.open(bo, 2)
    hosted.catch_up()
    watched = hosted.watch()
    anns, bos = (each["boards"] for each in watched["players"])
    assert (anns[0], bos[0]) == (hosted.board(ann, 1), hosted.board(bo, 1))
    covered = {"pieces": None, "calls": [], "wrong": None, "missed": None, "penalty_ms": None, "total_ms": None}
    assert (anns[1], bos[1]) == (hosted.board(ann, 2) | covered, hosted.board(bo, 2) | covered)
    assert (anns[1]["elapsed_ms"], bos[1]["state"]) == (9000, "open")
    assert (watched["you"], watched["seed"], watched["actions"]) == (None, None, [])
    hosted.post(bo, "concede")
    assert seat(hosted.watch(), "ann")["boards"][1] == hosted.board(ann, 2)


@pytest.mark.parametrize("onlooker", ["organizer", "root", "commentator"])
def test_nothing_that_an_onlooker_fetches_depends_on_a_board_that_one_has_yet_to_finish(
    request, hosted, in_each_world, organizer, commentator, ann, bo, onlooker
):
    hosted.post(organizer, "commentators", {"username": commentator.username})

    def right():
        hosted.solve(ann, [1])
        hosted.open(bo, 1)

    def wrong_on_other_pieces():
        match = Match.objects.get()
        match.stored_deal["boards"][0] = list(range(9))
        match.save()
        for player in (ann, bo):
            hosted.open(player, 1)
            for hap in ("124", "123"):
                hosted.post(player, "boards/1/haps", {"haps": [hap]})
        hosted.post(ann, "boards/1/gyul")

    def corrected(world):
        world()
        hosted.rule("set_time", player="ann", board=1, penalty_ms=0)

    previews = [
        {"kind": "set_time", "player": "ann", "board": 1, "elapsed_ms": 5},
        {"kind": "set_time", "player": "ann", "board": 1, "penalty_ms": 0},
        {"kind": "set_result", "winner": "bo"},
        {"kind": "replace_board", "board": 1},
    ]
    caller, worlds = request.getfixturevalue(onlooker), (right, wrong_on_other_pieces)
    assert alike(in_each_world(hosted, caller, *worlds, previews=previews))
    assert alike(in_each_world(hosted, caller, *(partial(corrected, world) for world in worlds)))


def test_a_replaced_board_is_covered_again_and_the_watchers_revision_never_falls(hosted, ann, bo):
    revisions = []
    for step in (
        lambda: hosted.solve(ann, [1]),
        lambda: hosted.solve(bo, [1]),
        hosted.catch_up,
        lambda: hosted.rule("set_time", player="bo", board=1, elapsed_ms=7),
        lambda: hosted.rule("replace_board", board=1),
        lambda: hosted.solve(ann, [1]),
    ):
        step()
        revisions.append(hosted.watch()["revision"])
    assert revisions == sorted(set(revisions))
    assert seat(hosted.watch(), "ann")["boards"][0]["pieces"] is None


def test_the_houses_answers_wait_for_its_opponent(organizer, ann):
    hosted = Hosted.by(organizer, ann, against="house")
    hosted.solve(ann, [2])
    assert [each["number"] for each in seat(hosted.watch(), "house")["boards"] if each["pieces"]] == [2]


@pytest.mark.parametrize("given", [{"seed": "known"}, {"boards": [pieces_of(tuple(range(9)))] * 8}])
def test_whoever_gives_a_match_its_boards_cannot_play_in_it(organizer, ann, bo, given):
    new_player("puppet", manager=organizer.player)
    for own in ("olga", "puppet"):
        assert organizer.refused("POST", "matches/", {"players": ["ann", own], **given}) == (400, "invalid")
    assert Hosted.by(organizer, ann, bo, **given).view(ann)["rated"] is False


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
    assert hosted.log(ann)[0]["penalty_ms"] == 0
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
