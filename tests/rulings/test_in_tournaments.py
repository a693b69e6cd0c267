import pytest

from matches.management.verifier.verifying import verify
from tests.rulings.hosted import Hosted, every_row
from tests.support.callers import new_player
from tests.support.cups import Cup
from tests.support.jobs import run_jobs


@pytest.fixture
def cup(clock, organizer, ann, bo, outsider):
    """The first round is ann against root, who is a superuser, and bo against cy."""
    return Cup.start(organizer, [ann, bo, outsider, new_player("root", is_superuser=True)])


def match_of(cup, username, *, ruled_by=None):
    hosted = Hosted(cup.match_of(username))
    hosted.organizer = ruled_by or cup.organizer
    return hosted


def test_a_corrected_result_reaches_an_unplayed_final(cup, ann):
    semifinal = match_of(cup, "bo")
    cup.lose("root", "cy")
    final, rows = match_of(cup, "ann"), every_row()
    assert semifinal.rule("set_result", winner="cy", dry_run=True)["not_undone"] == []
    assert every_row() == rows
    semifinal.rule("set_result", winner="cy")
    run_jobs()
    assert cup.seating() == [["ann", "cy"]]
    assert final.refuses("replay") == (409, "match_over")
    record = ann.get(f"{final.path}record/")
    verify(record)
    assert (record["result"], record["log"][-1]["type"]) == (None, "cancelled")


def test_a_ruling_says_what_it_could_not_undo(cup, ann, organizer):
    semifinal = match_of(cup, "bo")
    cup.lose("root", "cy")
    match_of(cup, "ann").open(ann, 1)
    [sentence] = semifinal.rule("set_result", winner="cy")["not_undone"]
    assert "round 2 has already begun" in sentence
    assert [semifinal.log(caller)[0]["not_undone"] for caller in (organizer, ann)] == [[sentence], []]


@pytest.mark.parametrize("dry_run", [True, False])
def test_no_match_is_replayed_once_the_bracket_has_gone_on(cup, ann, dry_run):
    semifinal = match_of(cup, "bo")
    cup.lose("root", "cy")
    assert semifinal.rule("replay", dry_run=True)["after"]["phase"] == "solving"
    match_of(cup, "ann").open(ann, 1)
    rows = every_row()
    assert semifinal.refuses("replay", dry_run=dry_run) == (409, "too_late_to_replay")
    assert every_row() == rows


def test_a_match_replayed_in_a_pause_is_held_too(cup):
    semifinal = match_of(cup, "bo")
    cup.lose("cy")
    cup.post("pause")
    assert semifinal.rule("replay")["after"]["held"] == ["event_paused"]


def test_an_entrant_may_watch_only_once_the_event_is_over(cup):
    root = cup.caller("root")
    other = match_of(cup, "bo", ruled_by=root)
    cup.lose("root", "cy")
    assert root.refused("GET", f"{other.path}watch/") == (403, "still_an_entrant")
    cup.lose("bo")
    assert other.watch()["players"][0]["boards"]


def test_an_entrant_who_rules_learns_nothing_of_part_one(cup, in_each_world, bo):
    root, other = cup.caller("root"), match_of(cup, "bo")

    def world(number):
        other.solve(bo, [number])
        other.rule("set_time", player="bo", board=number, elapsed_ms=number)
        other.review(bo, f"Board {number} froze.")

    previews = [
        {"kind": "set_time", "player": "bo", "board": 1, "elapsed_ms": 5},
        {"kind": "replace_board", "board": 1},
        {"kind": "set_result", "winner": "cy"},
    ]
    first, second = in_each_world(other, root, lambda: world(1), lambda: world(2), previews=previews)
    assert first == second
    assert other.refuses(by=root, **previews[0]) == (403, "still_an_entrant")
    assert match_of(cup, "bo", ruled_by=root).rule("pause")["after"]["held"] == ["match_paused"]


def test_a_preview_does_not_tell_an_entrant_whether_their_opponent_has_begun(cup, in_each_world, bo):
    semifinal = match_of(cup, "bo")
    cup.lose("ann", "cy")
    worlds = (lambda: None, lambda: match_of(cup, "bo").open(bo, 1))
    first, second = in_each_world(
        semifinal, cup.caller("root"), *worlds, previews=[{"kind": "set_result", "winner": "cy"}]
    )
    assert first == second


def test_nor_does_the_preview_of_a_replay(cup, bo):
    semifinal = match_of(cup, "bo", ruled_by=cup.caller("root"))
    cup.lose("ann", "cy")
    first = semifinal.rule("replay", dry_run=True)
    match_of(cup, "bo").open(bo, 1)
    second = semifinal.rule("replay", dry_run=True)
    second["after"]["seed_hash"] = first["after"]["seed_hash"]  # Each draws a new seed.
    assert first == second
    assert semifinal.refuses("replay") == (409, "too_late_to_replay")
