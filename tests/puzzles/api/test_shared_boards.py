"""What contests stand on: many sessions on one set of boards, sealed until it closes."""

import pytest

from puzzles.errors import AlreadyAttempted
from puzzles.rules.dealer import Variant
from puzzles.services.board_sets import close_board_set, deal_boards, keep_boards
from puzzles.services.sessions import start_session
from tests.puzzles.sitting import SESSIONS, Sitting, greedy
from tests.support.jobs import run_jobs


@pytest.fixture
def board_set(db, tiny_boards):
    return keep_boards(deal=deal_boards(variant=Variant()), shared=True)


def enter(caller, board_set):
    session = start_session(player=caller.player, board_set=board_set).session
    return Sitting(caller, caller.get(f"{SESSIONS}{session.pk}/"))


def test_entrants_get_the_same_boards_and_chance_once(ann, bo):
    board_set = keep_boards(deal=deal_boards(variant=Variant(), seed="novice"), shared=True)
    one, other = (enter(caller, board_set).move({"action": "randomize"}) for caller in (ann, bo))
    assert one["board"] == other["board"]
    with pytest.raises(AlreadyAttempted):
        start_session(player=ann.player, board_set=board_set)


def test_a_sealed_session_hides_its_seed_its_lines_and_itself(ann, bo, board_set):
    sitting = enter(ann, board_set)
    sitting.play_out()
    run_jobs()
    assert (sitting.read()["score"], sitting.read()["seed"], sitting.read()["sealed"]) == (40, None, True)
    assert "best_known" not in sitting.read("boards/1/")
    assert len(sitting.read("boards/1/replay/")["turns"]) == 2
    assert ann.refused("GET", f"{sitting.path}boards/1/replay/?line=best") == (403, "line_sealed")
    assert bo.refused("GET", sitting.path) == (404, "not_found")


def test_closing_ends_the_unfinished_and_opens_all_to_study(ann, bo, visitor, board_set):
    done, late = enter(ann, board_set), enter(bo, board_set)
    done.play_out()
    for _ in range(2):
        close_board_set(board_set=board_set)
    run_jobs()
    assert (done.read()["phase"], late.read()["phase"]) == ("finished", "abandoned")
    assert late.refused(greedy(late.view)) == (409, "session_over")
    assert [event["type"] for event in bo.get("me/events/")["results"]] == ["session_ended"]
    assert visitor.get(done.path)["seed"] == board_set.seed
    assert len(visitor.get(f"{done.path}boards/5/")["best_known"]) == 2
    assert bo.refused("POST", f"{done.path}abandon/") == (403, "not_your_session")
    assert visitor.get("leaderboards/isinglass/")["results"] == []
