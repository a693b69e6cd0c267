import pytest

from puzzles.rules import foresight
from tests.puzzles.sitting import Sitting, wasteful


@pytest.fixture(autouse=True)
def _less_work(monkeypatch):
    monkeypatch.setattr(foresight, "WORK", 800_000)


def test_each_turn_has_its_loss_and_a_better_move_that_can_be_posted(ann, novice):
    moves = novice.play_board()
    analysis = novice.read("boards/1/analysis/")
    turns = analysis["turns"]
    assert [turn["move"] for turn in turns] == moves
    assert sum(turn["loss"] for turn in turns) == len(moves) - analysis["start"]["turns_needed"] > 0
    assert all((turn["best"] == turn["move"]) == (turn["loss"] == 0) for turn in turns)

    costly = [turn for turn in turns if turn["loss"]][-1]
    again = Sitting(ann, ann.post(f"{novice.path}retry/", {"board": 1, "turn": costly["turn"]}))
    for step in costly["line"]:
        assert again.move(step["move"])["last_move"]["gained"] == step["gains"]
    assert (again.view["board"], again.view["move"]) == (None, len(moves) - costly["loss"])


def test_it_waits_for_the_board_to_end_and_is_nobody_elses(ann, bo, novice):
    assert ann.refused("GET", f"{novice.path}boards/1/analysis/") == (409, "board_in_play")
    novice.play_board(wasteful)
    assert ann.refused("GET", f"{novice.path}boards/2/analysis/") == (409, "board_in_play")
    assert ann.refused("GET", f"{novice.path}boards/3/analysis/") == (404, "not_found")
    assert bo.refused("GET", f"{novice.path}boards/1/analysis/") == (404, "not_found")


def test_it_is_worked_out_once(monkeypatch, novice):
    novice.play_board()
    first = novice.read("boards/1/analysis/")
    monkeypatch.delattr("puzzles.services.analyzing.analyze")
    assert novice.read("boards/1/analysis/") == first


def test_a_board_that_was_abandoned_before_its_start_has_nothing_to_judge(expert):
    expert.abandon()
    assert expert.read("boards/1/analysis/") == {"number": 1, "start": None, "turns": [], "turns_short": 0}
