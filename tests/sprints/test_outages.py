import pytest

from tests.sprints.sprinter import Sprinter
from tests.support.jobs import run_jobs


@pytest.mark.parametrize("terms", [{}, {"daily": True}, {"train": 2}])
@pytest.mark.parametrize("job_first", [False, True])
def test_an_open_board_is_replaced_and_the_rest_stands(clock, ann, terms, job_first):
    sprint = Sprinter(ann, **terms)
    sprint.solve([1], think=lambda _: clock.advance(seconds=9))
    sprint.open(2)
    seen, revision = sprint.pieces[1], sprint.view["revision"]
    clock.sleep_through(seconds=25)
    if job_first:
        clock.wake()
        run_jobs()
    else:
        assert sprint.refused("boards/2/gyul") == (409, "board_not_open")
    view = sprint.read()
    assert (view["boards"][1]["state"], view["replaced_boards"], view["revision"]) == ("unopened", [2], revision + 1)
    view = sprint.solve(range(2, 9), think=lambda _: clock.advance(seconds=2))
    assert (view["total_ms"], view["ranked"]) == (23_000, "train" not in terms)
    assert sprint.pieces[1] != seen


def test_the_days_players_all_get_the_same_new_board_and_the_others_keep_the_old(clock, ann, bo, outsider):
    sprints = [Sprinter(each, daily=True) for each in (ann, bo, outsider)]
    for sprint in sprints[:2]:
        sprint.open(1)
    old = sprints[0].pieces[0]
    clock.sleep_through(seconds=25)
    clock.wake()
    run_jobs()
    for sprint in sprints:
        sprint.open(1)
    assert sprints[0].pieces[0] == sprints[1].pieces[0] != sprints[2].pieces[0] == old
