from datetime import datetime, timedelta

import pytest

from tests.rulings.hosted import REASON, Hosted, every_row
from tests.support.duel import seat
from tests.support.jobs import run_jobs

ONE_OF_EACH = {
    "extend": {"seconds": 60},
    "pause": {},
    "set_time": {"player": "ann", "board": 1, "elapsed_ms": 99_000},
    "replace_board": {"board": 2},
    "set_result": {"winner": "bo"},
    "replay": {},
    "dismiss": {},
}


def test_after_an_extension_the_old_deadline_does_nothing(hosted, clock, ann):
    made = hosted.rule("extend", seconds=3600)
    before, after = (datetime.fromisoformat(made[when]["deadline"]) for when in ("before", "after"))
    assert after - before == timedelta(hours=1)
    clock.advance(hours=48, minutes=30)
    run_jobs()
    hosted.solve(ann)
    clock.advance(minutes=31)
    run_jobs()
    assert hosted.view(ann)["result"] == {"winner": "ann", "reason": "forfeit"}


def test_a_pause_outlasts_a_review_and_keeps_an_extension(hosted, clock, ann):
    assert hosted.refuses("resume") == (409, "match_not_paused")
    hosted.review(ann)
    assert hosted.rule("pause")["after"]["held"] == ["match_paused"]
    assert hosted.refuses("pause") == (409, "match_already_paused")
    clock.advance(days=9)
    hosted.rule("extend", seconds=7200)
    after = hosted.rule("resume")["after"]
    assert datetime.fromisoformat(after["deadline"]) - datetime.fromisoformat(after["server_time"]) == timedelta(
        hours=50
    )


def test_the_judging_job_does_not_put_back_a_lifted_penalty(hosted, ann):
    assert hosted.refuses("set_time", player="ann", board=1, penalty_ms=0) == (409, "board_not_closed")
    hosted.open(ann, 1)
    assert hosted.refuses("set_time", player="ann", board=1, penalty_ms=0) == (409, "board_not_closed")
    hosted.post(ann, "boards/1/gyul", {"haps": ["123", "124"]})
    made = hosted.rule("set_time", player="ANN", board=1, penalty_ms=0)
    run_jobs()
    assert "old_penalty_ms" not in made["ruling"]
    assert (hosted.log(ann)[0]["old_penalty_ms"], hosted.board(ann, 1)["total_ms"]) == (400_000, 0)
    assert ann.get("me/events/")["results"][-1]["type"] == "ruling"


@pytest.mark.parametrize("phase", ["deciding", "bidding"])
def test_a_corrected_time_awards_the_tiles_again_up_to_the_first_bid(hosted, clock, ann, bo, phase):
    hosted.race(clock)
    if phase == "bidding":
        hosted.all_proceed()
    made = hosted.rule("set_time", player="bo", board=8, elapsed_ms=500)
    assert seat(made["before"], "bo")["tiles"] == [8, 7, 6, 5, 4, 3, 2, 1]
    assert seat(hosted.view(bo))["tiles"] == seat(made["after"], "bo")["tiles"] == [16, 7, 6, 5, 4, 3, 2, 1]
    assert (made["after"]["phase"], hosted.events(bo).count("tiles_awarded")) == (phase, 2)
    hosted.all_proceed().bid(ann)
    for kind in ("set_time", "replace_board"):
        assert hosted.refuses(kind, **ONE_OF_EACH[kind]) == (409, "bidding_has_begun")
    assert hosted.bid_to_the_end()["result"]["reason"] == "points"


def test_a_new_award_does_not_take_back_an_extension(hosted, clock):
    extended = hosted.race(clock).rule("extend", seconds=86_400)["after"]["deadline"]
    assert hosted.rule("set_time", **ONE_OF_EACH["set_time"])["after"]["deadline"] == extended


def test_a_replaced_board_is_fresh_for_both_players(hosted, ann, bo):
    hosted.solve(ann)
    hosted.open(bo, 2)
    seen = [hosted.board(ann, 2)["pieces"]]
    for _ in range(2):
        assert hosted.rule("replace_board", board=2)["after"]["waiting_for"] == ["ann", "bo"]
        assert hosted.refused(bo, "boards/2/gyul") == (409, "board_not_open")
        hosted.open(ann, 2)
        hosted.open(bo, 2)
        assert hosted.board(ann, 2)["pieces"] == hosted.board(bo, 2)["pieces"] not in seen
        seen.append(hosted.board(ann, 2)["pieces"])
    assert [each["id"] for each in ann.get("matches/", waiting_for="ann")["results"]] == [hosted.id]


def test_replacing_a_board_takes_back_the_tiles(hosted, clock, ann, bo):
    made = hosted.race(clock).all_proceed().rule("replace_board", board=1)
    assert made["not_undone"] == ["Both players have already seen the cards of round 1."]
    view = hosted.view(ann)
    assert (view["phase"], seat(view)["tiles"], seat(view, "bo")["boards"]) == ("solving", None, None)
    hosted.solve(ann, [1], think=lambda _: clock.advance(seconds=60))
    hosted.solve(bo, [1])
    run_jobs()
    assert (hosted.board(ann, 1)["tile"], hosted.board(bo, 1)["tile"]) == (1, 16)
    assert hosted.view(ann)["waiting_for"] == ["ann", "bo"]


@pytest.mark.parametrize("kind", ["set_time", "replace_board", "replay"])
def test_the_house_plays_on_after_a_ruling(clock, organizer, ann, kind):
    hosted = Hosted.by(organizer, ann, against="house").race(clock).all_proceed()
    hosted.rule(kind, **ONE_OF_EACH[kind])
    assert hosted.to_bidding().bid_to_the_end()["result"]["reason"] == "points"


def test_a_result_can_be_set_and_changed(hosted, ann, bo):
    hosted.review(ann)
    for winner in ("ann", None, "bo"):
        after = hosted.rule("set_result", winner=winner)["after"]
        assert after["result"] == hosted.view(bo)["result"] == {"winner": winner, "reason": "ruling"}
        assert (after["held"], after["deadline"]) == ([], None)
    for kind in ("extend", "pause", "set_time", "replace_board"):
        assert hosted.refuses(kind, **ONE_OF_EACH[kind]) == (409, "match_over")


def test_a_replay_is_the_same_match_with_a_new_seed(clock, organizer, ann, bo):
    hosted = Hosted.by(organizer, ann, bo, seed="known to all")
    old = hosted.to_bidding().bid_to_the_end()
    hosted.rule("replay")
    new = hosted.view(ann)
    assert (new["id"], new["phase"], new["result"], new["seed"], new["rounds"]) == (
        old["id"],
        "solving",
        None,
        None,
        [],
    )
    assert new["seed_hash"] != old["seed_hash"]
    assert {board["state"] for board in seat(new)["boards"]} == {"unopened"}
    assert hosted.to_bidding().bid_to_the_end()["result"]["reason"] == "points"


def test_a_dry_run_shows_the_real_thing_and_writes_nothing(hosted, clock, ann):
    hosted.race(clock)
    for kind in ("extend", "pause", "dismiss", "set_time", "replace_board", "replay", "set_result"):
        hosted.review(ann)
        rows = every_row()
        preview = hosted.rule(kind, dry_run=True, **ONE_OF_EACH[kind])
        assert every_row() == rows
        made = hosted.rule(kind, **ONE_OF_EACH[kind])
        assert (preview["dry_run"], made["dry_run"], preview["after"]["seed"]) == (True, False, None)
        by_chance = {"seed": None, "seed_hash": None}
        assert preview["after"] | by_chance == made["after"] | by_chance == hosted.watch() | by_chance
    assert [(entry["by"], entry["reason"]) for entry in hosted.log(ann)] == [("olga", REASON)] * 7


def test_a_repeated_request_makes_one_ruling(hosted, organizer):
    body = {"kind": "extend", "reason": REASON, "seconds": 60}
    first, second = (hosted.post(organizer, "rulings", body, headers={"Idempotency-Key": "once"}) for _ in range(2))
    assert (second, len(hosted.log(organizer))) == (first, 1)


def test_a_bad_ruling_names_its_field_and_changes_nothing(hosted, organizer, ann, outsider):
    hosted.review(ann)
    rows = every_row()
    for field, body in [
        ("kind", {"kind": "pardon"}),
        ("reason", {"kind": "pause", "reason": ""}),
        ("seconds", {"kind": "extend"}),
        ("seconds", {"kind": "extend", "seconds": -5}),
        ("seconds", {"kind": "pause", "seconds": 5}),
        ("board", {"kind": "replace_board", "board": 9}),
        ("elapsed_ms", {"kind": "set_time", "player": "ann", "board": 1}),
        ("player", {"kind": "set_time", "player": "cy", "board": 1, "elapsed_ms": 1}),
        ("winner", {"kind": "set_result"}),
        ("winner", {"kind": "set_result", "winner": "cy"}),
    ]:
        answer = organizer.send("POST", f"{hosted.path}rulings/", {"reason": REASON} | body)
        assert (answer.status_code, answer.json()["errors"][0]["attr"]) == (400, field)
    assert every_row() == rows


def test_revision_grows_exactly_when_a_view_changes(hosted, clock, ann, bo, visitor):
    looks = [hosted.watch, *(lambda caller=caller: hosted.view(caller) for caller in (ann, bo, visitor))]
    rulings = [lambda kind=kind: hosted.rule(kind, **ONE_OF_EACH[kind]) for kind in ONE_OF_EACH]
    extend, pause, set_time, replace_board, set_result, replay, dismiss = rulings
    steps = [lambda: hosted.solve(ann, [1, 2]), set_time, set_time, run_jobs, lambda: hosted.review(bo), dismiss]
    steps += [extend, pause, replace_board, hosted.to_deciding, set_time, replace_board, set_result, set_result, replay]
    last = [look() for look in looks]
    for step in steps:
        step()
        now = [look() for look in looks]
        for old, new in zip(last, now, strict=True):
            changed = new | {"revision": 0} != old | {"revision": 0}
            # A watcher's counts every correction, or it would tell whether a guess at a hidden penalty was right.
            changed |= step is set_time and new is now[0]
            assert new["revision"] > old["revision"] if changed else new["revision"] == old["revision"]
        last = now
