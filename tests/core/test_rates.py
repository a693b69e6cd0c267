import pytest
from django.test import Client

from hapwhite.core import rates
from hapwhite.players.services import signing_in
from tests.support.callers import PASSWORD, Caller
from tests.support.duel import Duel


@pytest.fixture
def tight(clock, monkeypatch):
    for rate in (rates.READS, rates.VISITOR_READS, rates.MOVES, signing_in.SIGN_UPS):
        monkeypatch.setattr(rate.limit, "amount", 3)


def statuses(send, times=5):
    return [send().status_code for _ in range(times)]


def test_reads_are_limited_for_each_player_until_the_window_ends(tight, clock, ann, bo):
    assert statuses(lambda: ann.send("GET", "me/")) == [200, 200, 200, 429, 429]
    assert ann.send("GET", "me/").headers["Retry-After"] == "60"
    assert bo.send("GET", "me/").status_code == 200
    clock.advance(seconds=61)
    assert ann.send("GET", "me/").status_code == 200


def test_no_limit_costs_a_player_a_move(tight, ann, bo):
    duel = Duel.start(ann, bo)
    assert statuses(lambda: ann.send("GET", duel.path))[-1] == 429
    assert statuses(lambda: ann.send("POST", f"{duel.path}proceed/")) == [409, 409, 429, 429, 429]
    view = duel.to_bidding().view(bo)
    bids = [{"card": card, "tile": view["players"][0]["tiles"][n]} for n, card in enumerate(view["round"]["cards"])]
    assert duel.post(ann, "bids", {"round": 1, "bids": bids})["waiting_for"] == ["bo"]
    assert duel.refused(ann, "bids", {"round": 1, "bids": bids}) == (429, "throttled")


def test_visitors_and_sign_ups_are_limited_by_address(tight, settings):
    here, same_subscriber, there = (Caller(REMOTE_ADDR=each) for each in ("2001:db8::1", "2001:db8::2", "192.0.2.1"))
    assert statuses(lambda: here.send("POST", "guests/"), 4) == [201, 201, 201, 429]
    assert statuses(lambda: here.send("GET", "matches/"), 4) == [200, 200, 200, 429]
    assert same_subscriber.refused("POST", "guests/", headers={"X-Forwarded-For": "192.0.2.9"}) == (429, "throttled")
    assert there.post("guests/")["token"]
    settings.THROTTLE = False
    assert here.post("guests/")["token"]


def test_two_hundred_people_behind_one_address_can_sign_up(visitor):
    assert len({visitor.post("guests/")["username"] for _ in range(200)}) == 200


def test_failed_sign_ins_count_alike_at_the_api_and_the_admin(organizer, ann, visitor):
    def at_api(username, password, caller=visitor):
        return caller.send("POST", "tokens/", {"username": username, "password": password})

    def at_admin(password):
        return Client().post("/admin/login/", {"username": "OLGA", "password": password})

    assert statuses(lambda: at_api("olga", "wrong")) + statuses(lambda: at_admin("wrong")) == [401] * 5 + [200] * 5
    assert (at_api("olga", PASSWORD).status_code, at_admin(PASSWORD).status_code) == (429, 429)
    assert at_api("ann", PASSWORD).status_code == 201
    assert at_api("olga", PASSWORD, Caller(REMOTE_ADDR="192.0.2.1")).status_code == 201
