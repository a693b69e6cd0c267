import pytest

from puzzles.rules.dealer import Variant
from puzzles.services.board_sets import close_board_set, deal_boards, keep_boards
from tests.puzzles.api.test_shared_boards import enter
from tests.puzzles.sitting import SESSIONS, Sitting, greedy, wasteful
from tests.support.callers import PASSWORD
from tests.support.jobs import run_jobs


def retry(sitting, caller=None, **body):
    caller = caller or sitting.caller
    return Sitting(caller, caller.post(f"{sitting.path}retry/", body))


def finish(sitting):
    sitting.play_out()
    run_jobs()
    return sitting.read()


@pytest.fixture
def finished(ann, tiny_boards):
    """It is ranked, and scores 40."""
    sitting = Sitting.start(ann)
    finish(sitting)
    return sitting


def test_playing_on_from_a_turn_keeps_the_turns_before_it_and_meets_the_same_chance(expert):
    moves = expert.play_board()
    played = expert.read("boards/1/replay/")["turns"]
    again = retry(expert, board=1, turn=6)
    assert (again.view["board"], again.view["move"]) == (played[5]["board"], 6)
    for move in moves[6:]:
        again.move(move | {"move": again.view["move"]})
    run_jobs()
    view, (result,) = again.read(), expert.view["boards"]
    assert (view["phase"], view["score"], view["grade"], view["boards"]) == (
        "finished",
        result["points"],
        None,
        [result],
    )
    assert (view["original"]["boards"], view["original"]["score"]) == ([result], result["points"])
    assert again.read("boards/1/replay/") == expert.read("boards/1/replay/")


def test_one_board_begins_before_its_start_and_is_the_only_one(ann, expert):
    expert.play_board(wasteful)
    opening = expert.view["board"]
    expert.play_board(wasteful)
    again = retry(expert, board=2)
    assert (again.view["board"], again.view["only_board"]) == (opening, 2)
    again.play_out()
    assert [board["number"] for board in again.view["boards"]] == [2]
    assert ann.refused("GET", f"{again.path}boards/1/") == (404, "not_found")
    assert retry(again).view["board"] == opening


def test_no_retry_tells_of_the_boards_that_a_session_has_still_to_play(ann, novice):
    novice.play_board(wasteful)
    for body, refusal in [({}, 409), ({"board": 2}, 409), ({"board": 2, "turn": 1}, 409), ({"board": 3}, 404)]:
        assert ann.refused("POST", f"{novice.path}retry/", body)[0] == refusal
    again = retry(novice, board=1)
    assert again.abandon()["seed"] is None
    assert ann.refused("POST", f"{again.path}retry/", {"board": 2}) == (404, "not_found")
    assert ann.refused("GET", f"{again.path}boards/2/replay/?line=original") == (404, "not_found")
    assert retry(again).view["only_board"] == 1


def test_all_five_again_are_never_ranked(ann, tiny_boards):
    first = Sitting.start(ann)
    first.abandon()
    view = finish(retry(first))
    assert (view["score"], view["grade"], view["ranked"], view["original"]["score"]) == (40, "skilled", False, None)
    assert ann.get("isinglass/best-scores/")["results"] == ann.get("players/ann/stats/")["isinglass_progress"] == []


def test_retries_do_not_pile_up(ann, finished):
    whole = [retry(finished).view["id"] for _ in range(2)]
    single = [retry(finished, board=board).view["id"] for board in (1, 2)]
    assert {each["id"] for each in ann.get(SESSIONS, phase="playing")["results"]} == {*whole, single[1]}
    assert whole[0] == whole[1]


@pytest.mark.parametrize("body", [{"turn": 1}, {"board": 1, "turn": 3}, {"board": 1, "turn": 0}, {"board": 6}])
def test_a_turn_or_a_board_that_was_not_played_is_refused(ann, finished, body):
    assert ann.refused("POST", f"{finished.path}retry/", body)[0] == 400


def test_a_friend_sees_the_score_then_plays_and_only_then_sees_the_line(ann, bo, visitor, finished):
    assert (
        visitor.refused("GET", f"{finished.path}share/")
        == bo.refused("POST", f"{finished.path}retry/")
        == (404, "not_found")
    )
    assert ann.post(f"{finished.path}share/")["url"].endswith(f"/isinglass/{finished.view['id']}/beat")
    shown = visitor.get(f"{finished.path}share/")
    assert (shown["player"]["username"], shown["score"], shown["first_try"]) == ("ann", 40, True)
    for part in "", "boards/1/", "boards/1/replay/", "boards/1/analysis/":
        assert bo.refused("GET", finished.path + part) == (404, "not_found")
    assert bo.refused("POST", f"{finished.path}retry/", {"board": 1, "turn": 2}) == (403, "not_your_session")

    attempt = retry(finished, bo)
    assert bo.get(f"{finished.path}share/")["your_attempt"] == attempt.view["id"]
    assert bo.refused("GET", f"{attempt.path}boards/1/replay/?line=original") == (409, "board_in_play")
    attempt.play_board(lambda view: {"action": "dye", "cell": view["board"]["choices"][-1]["cell"]})
    theirs = attempt.read("boards/1/replay/", line="original")["turns"]
    assert theirs == finished.read("boards/1/replay/")["turns"] != attempt.read("boards/1/replay/")["turns"]
    assert (finish(attempt)["ranked"], attempt.view["original"]["score"]) == (False, 40)
    assert ann.refused("GET", attempt.path) == (404, "not_found")


def test_only_its_player_shares_a_session_and_only_a_finished_one(ann, bo, finished):
    one_board = retry(finished, board=1)
    finish(one_board)
    for sitting in Sitting.start(ann), one_board:
        assert ann.refused("POST", f"{sitting.path}share/") == (409, "nothing_to_share")
    ann.post(f"{finished.path}share/")
    assert (
        bo.refused("POST", f"{finished.path}share/")
        == bo.refused("DELETE", f"{finished.path}share/")
        == (404, "not_found")
    )


@pytest.mark.parametrize("account_goes", [False, True])
def test_a_link_ends_when_its_player_ends_it_or_leaves(ann, bo, finished, account_goes):
    ann.post(f"{finished.path}share/")
    attempt = retry(finished, bo)
    if account_goes:
        ann.post("me/delete/", {"password": PASSWORD})
    else:
        ann.delete(f"{finished.path}share/")
    assert (
        bo.refused("GET", f"{finished.path}share/")
        == bo.refused("POST", f"{finished.path}retry/")
        == (404, "not_found")
    )
    assert (attempt.move(greedy(attempt.view))["original"]["player"]["username"] == "ann") != account_goes


@pytest.mark.parametrize("kind", ["contest", "daily"])
def test_a_sealed_session_opens_to_nothing_until_its_contest_or_its_day_is_over(clock, ann, bo, tiny_boards, kind):
    board_set = keep_boards(deal=deal_boards(variant=Variant()), shared=True)
    sitting = enter(ann, board_set) if kind == "contest" else Sitting.start(ann, daily=True)
    finish(sitting)
    asks = [
        ("GET", "boards/1/analysis/", None),
        ("POST", "retry/", {}),
        ("POST", "retry/", {"board": 1}),
        ("POST", "share/", {}),
    ]
    for method, part, body in asks:
        assert ann.refused(method, sitting.path + part, body) == (409, "session_sealed")
        assert bo.refused(method, sitting.path + part, body) == (404, "not_found")

    close_board_set(board_set=board_set)
    clock.advance(days=1)
    assert [ann.send(method, sitting.path + part, body).status_code for method, part, body in asks] == [
        200,
        201,
        201,
        200,
    ]
    view = retry(sitting, bo).view
    assert (view["daily"], view["ranked"], board_set.sessions.count()) == (None, False, kind == "contest")
