"""Whoever turns to another match while they wait for a quick one stops waiting."""

import pytest

from tests.matches.test_quick_pairing import ask, waiting
from tests.support.duel import Duel
from tests.support.jobs import run_jobs


@pytest.mark.parametrize("page_is_open", [True, False])
@pytest.mark.parametrize("live", [True, False])
def test_a_live_match_or_an_opened_board_ends_the_wait(clock, ann, bo, outsider, live, page_is_open):
    wait = waiting(ann)
    other = Duel.start(bo, ann, options={"solve_seconds": 2700} if live else {})
    if not live:
        other.open(ann, 1)
    third = waiting(outsider)
    if page_is_open:
        wait.view(ann)
    else:
        clock.advance(seconds=20)
    run_jobs()
    assert wait.view(bo)["cancellation"] == "withdrawn"
    assert len(third.view(bo)["players"]) == 1


def test_a_match_over_days_that_is_left_for_later_does_not(ann, bo, outsider):
    wait = waiting(ann)
    Duel.start(bo, ann)
    wait.view(ann)
    run_jobs()
    assert ask(outsider)["id"] == wait.id
