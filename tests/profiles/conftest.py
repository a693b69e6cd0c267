import pytest

from tests.support.duel import Duel
from tests.support.jobs import run_jobs


@pytest.fixture
def beat(clock):
    """`beat(winner, loser)` is a match that the loser concedes at once, a minute after whatever came before."""

    def play(winner, loser, **terms):
        clock.advance(minutes=1)
        duel = Duel.start(winner, loser, **terms)
        duel.give_up(loser)
        run_jobs()
        return duel

    return play


@pytest.fixture
def rule():
    def make(organizer, duel, kind, reason="A mistake.", **terms):
        duel.post(organizer, "rulings", {"kind": kind, "reason": reason, **terms})
        run_jobs()

    return make
