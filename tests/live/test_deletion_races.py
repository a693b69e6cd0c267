"""An account is deleted in one process while another puts it into something."""

from uuid import uuid4

import pytest

from tests.live.test_races import at_once
from tests.support.cups import Cup
from tests.support.links import device

ROUNDS = 8


@pytest.fixture(scope="module")
def host(two_processes):
    return two_processes.organizer("undertaker")


@pytest.fixture
def leavers(two_processes, host):
    """They have no password, whose check would give every other request a head start."""
    names = [f"leaver-{uuid4().hex[:8]}" for _ in range(ROUNDS)]
    links = Cup.create(host, names, slug=names[0], url=two_processes.url).post("links")["results"]
    return [device(each["link"], url=two_processes.url) for each in links]


def racing(server, leaver, request):
    deletion, other = at_once(server, (leaver, "me/delete/"), request)
    assert max(deletion.status_code, other.status_code) < 500
    return deletion, other


@pytest.mark.parametrize("way", ["sign-up", "roster", "one entry"])
def test_no_entrant_is_left_behind(two_processes, host, leavers, way):
    cup = Cup.create(host, slug=uuid4().hex, signup=True, url=two_processes.url)
    for leaver in leavers:
        request = {
            "sign-up": (leaver, f"{cup.path}entrants/"),
            "roster": (host, f"{cup.path}roster/", {"rows": [leaver.username]}),
            "one entry": (host, f"{cup.path}entrants/", {"username": leaver.username}),
        }[way]
        assert racing(two_processes, leaver, request)[0].is_success
    assert [each for each in cup.rows("entrants") if each["username"].startswith("deleted-")] == []


def test_no_match_is_left_waiting_after_an_acceptance(two_processes, newcomer, leavers):
    inviter = newcomer(two_processes)
    for leaver in leavers:
        path = f"matches/{inviter.post('matches/', {'opponent': None})['id']}/"
        deletion, acceptance = racing(two_processes, leaver, (leaver, f"{path}accept/"))
        assert deletion.is_success
        assert inviter.get(path)["phase"] == ("finished" if acceptance.is_success else "invited")


def test_no_match_is_left_waiting_after_a_replay(two_processes, host, newcomer, leavers):
    stayer = newcomer(two_processes)
    for leaver in leavers:
        path = f"matches/{host.post('matches/', {'players': [stayer.username, leaver.username]})['id']}/"
        stayer.post(f"{path}concede/")
        deletion, _ = racing(two_processes, leaver, (host, f"{path}rulings/", {"kind": "replay", "reason": "Again."}))
        assert (deletion.is_success, stayer.get(path)["phase"]) == (True, "finished")


def test_no_managed_player_is_left_without_a_manager(two_processes, leavers):
    for leaver in leavers:
        making = (leaver, "me/managed-players/", {"username": f"{leaver.username}-x"})
        assert sorted(answer.is_success for answer in racing(two_processes, leaver, making)) == [False, True]
