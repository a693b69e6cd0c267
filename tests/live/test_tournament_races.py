"""Results and organizers' actions that reach two processes at the same instant."""

from itertools import count

import pytest

from tests.live.test_races import at_once, statuses
from tests.support.cups import Cup
from tests.support.servers import wait_until

ROUNDS = 4
_numbers = count(1)


@pytest.fixture(scope="module")
def new_cup(two_processes):
    host = two_processes.organizer("host")
    return lambda size, **settings: Cup.create(
        host, size, slug=f"cup-{next(_numbers)}", url=two_processes.url, **settings
    )


def story(cup):
    return [event["type"] for event in cup.organizer.get(f"{cup.path}events/")["results"]]


def matches_started(cup):
    events = cup.organizer.get(f"{cup.path}events/")["results"]
    return sum(len(event["data"]["matches"]) for event in events if event["type"] == "matches_started")


def conceding(cup, *usernames):
    return [(cup.caller(name), f"matches/{cup.match_of(name)}/concede/") for name in usernames]


@pytest.mark.parametrize("format_", ["single_elimination", "swiss"])
def test_two_matches_that_end_at_once_advance_the_round_once(two_processes, new_cup, format_):
    for _ in range(ROUNDS):
        cup = new_cup(4, format=format_)
        cup.post("start")
        assert statuses(at_once(two_processes, *conceding(cup, "p03", "p04"))) == [200, 200]
        wait_until(lambda cup=cup: len(cup.view()["rounds"]) > 1)
        assert cup.seating()[0] == ["p01", "p02"]
        assert (story(cup).count("round_completed"), story(cup).count("round_released")) == (1, 2)
        assert matches_started(cup) == 2 + len(cup.pairings(2))


def test_a_double_click_starts_a_large_tournament_once(two_processes, new_cup):
    cup = new_cup(40, format="swiss")
    assert statuses(at_once(two_processes, *[(cup.organizer, f"{cup.path}start/")] * 2)) == [200, 409]
    assert matches_started(cup) == len({pairing["match"] for pairing in cup.pairings()}) == 20


def test_two_imports_of_one_roster_enter_everyone_once(two_processes, new_cup):
    cup, rows = new_cup(0), [{"username": f"Twice {number}"} for number in range(200)]
    answers = at_once(two_processes, *[(cup.organizer, f"{cup.path}roster/", {"rows": rows})] * 2)
    assert statuses(answers) in ([200, 200], [200, 409])
    assert cup.view()["entrant_count"] == len(rows)


def test_a_pause_a_withdrawal_and_results_at_once_leave_one_consistent_tournament(two_processes, new_cup):
    for _ in range(ROUNDS):
        cup = new_cup(4)
        cup.post("start")
        actions = [(cup.organizer, f"{cup.path}{action}/") for action in ("pause", "entrants/p04/withdraw")]
        assert set(statuses(at_once(two_processes, *actions, *conceding(cup, "p03", "p04")))) <= {200, 409}
        wait_until(lambda cup=cup: cup.view()["rounds"][0]["state"] == "complete")
        cup.post("resume")
        wait_until(lambda cup=cup: len(cup.view()["rounds"]) > 1)
        assert cup.seating() == [["p01", "p02"]]
        assert cup.organizer.get(f"matches/{cup.match_of('p01')}/")["deadline"]
