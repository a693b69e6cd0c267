import json
from base64 import urlsafe_b64decode
from datetime import timedelta

import pytest
from py_vapid import Vapid

from hapwhite.core import clock as server_clock
from matches.models import Match
from tests.support.cups import Cup
from tests.support.duel import Duel
from tests.support.receivers import Device
from tests.support.sending import deliver


@pytest.fixture
def pushed(clock, ann, receiver):
    """Gives ann a device. Each call returns what it has been sent since the last."""
    device = Device(f"{receiver.url}/send/ann")
    ann.post("me/push-devices/", device.subscription)

    def news():
        receiver.requests.clear()
        deliver()
        return [device.read(request) for request in receiver.requests]

    return news


def titles(notices):
    return [notice["title"] for notice in notices]


def test_a_push_is_encrypted_for_the_device_and_signed_with_the_published_key(pushed, ann, bo, receiver, visitor):
    duel = Duel.start(ann, bo)
    body = "Solve your boards. You have 48 hours."
    assert pushed() == [{"title": "Your turn against bo", "body": body, "path": f"/matches/{duel.id}"}]
    headers = receiver.requests[0].headers
    assert (headers["ttl"], headers["content-encoding"]) == (str(48 * 3600), "aes128gcm")
    assert headers["authorization"].endswith(f"k={visitor.get('push-key/')['key']}")
    assert Vapid.verify(headers["authorization"])
    assert json.loads(urlsafe_b64decode(headers["authorization"].split(".")[1] + "=="))["aud"] == receiver.url


def test_invitations_near_deadlines_and_results_are_told(pushed, clock, ann, bo):
    duel = Duel(bo.post("matches/", {"opponent": "ann"})["id"], ann, bo)
    assert titles(pushed()) == ["bo invites you"]
    duel.post(ann, "accept")
    duel.solve(bo)
    assert pushed() == []
    clock.advance(hours=45)
    assert titles(pushed()) == ["Time is running out against bo"]
    clock.advance(hours=4)
    assert [(each["title"], each["body"]) for each in pushed()] == [("You lost against bo", "bo won by forfeit.")]


def test_a_turn_that_is_over_is_not_told(pushed, ann, bo):
    duel = Duel.start(ann, bo).to_bidding()
    assert [notice["body"] for notice in pushed()] == ["Place your bids. You have 24 hours."]
    for player in (ann, bo, ann):
        duel.bid(player)
    assert pushed() == []


def test_a_tournament_tells_of_a_bye_a_round_and_its_end(pushed, organizer, ann):
    cup = Cup.start(organizer, [ann, "dee", "eve"])
    assert [notice["body"] for notice in pushed()] == ["You have a bye: no match this round."]
    cup.lose("eve")
    assert [notice["body"][:20] for notice in pushed()] == ["Winter Cup, round 2."]
    cup.lose("dee")
    assert titles(pushed()) == ["You won against dee", "Winter Cup"]


def test_whoever_is_looking_at_the_match_gets_no_push(pushed, clock, ann, bo, outsider):
    watched, other = Duel.start(ann, bo), Duel.start(ann, bo)
    assert watched.post(ann, "looking") == {"again_in_seconds": 20}
    assert watched.post(bo, "looking") == {"again_in_seconds": None}
    assert watched.refused(outsider, "looking")[0] == 403
    assert [notice["path"] for notice in pushed()] == [f"/matches/{other.id}"]


@pytest.mark.parametrize(("still_there", "sent"), [(True, []), (False, ["You won against bo"])])
def test_news_waits_a_moment_for_a_page_that_was_just_open(pushed, clock, duel, ann, bo, still_there, sent):
    duel.post(ann, "looking")
    clock.advance(seconds=10)
    duel.post(bo, "concede")
    assert pushed() == []
    if still_there:
        duel.post(ann, "looking")
    clock.advance(seconds=5)
    assert titles(pushed()) == sent


def test_a_device_that_is_gone_is_forgotten(pushed, duel, ann, receiver):
    receiver.status = 410
    assert (len(pushed()), ann.get("me/notices/")["devices"]) == (1, [])


@pytest.mark.parametrize("status", [400, 413])
def test_a_push_that_is_refused_holds_up_no_later_one(pushed, duel, bo, receiver, status):
    receiver.status = status
    assert titles(pushed()) == ["Your turn against bo"]
    receiver.status = 201
    duel.post(bo, "concede")
    assert titles(pushed()) == ["You won against bo"]


@pytest.mark.parametrize(("seconds", "ttl"), [(10, 60), (40 * 86400, 28 * 86400)])
def test_a_push_lives_as_long_as_the_services_allow(pushed, duel, receiver, seconds, ttl):
    Match.objects.update(deadline=server_clock.now() + timedelta(seconds=seconds))
    pushed()
    assert receiver.requests[0].headers["ttl"] == str(ttl)


def test_one_token_serves_for_hours_and_names_no_loopback_contact(pushed, clock, ann, bo, receiver):
    tokens = []
    for hours in (0, 2, 5):
        clock.advance(hours=hours)
        Duel.start(ann, bo)
        pushed()
        tokens.append(receiver.requests[0].headers["authorization"])
    assert tokens[0] == tokens[1] != tokens[2]
    assert json.loads(urlsafe_b64decode(tokens[0].split(".")[1] + "=="))["sub"] == "mailto:nobody@example.com"


def test_a_device_that_signs_out_gets_no_more(pushed, duel, ann):
    ann.delete("tokens/current/")
    assert pushed() == []


def test_keys_that_no_browser_makes_are_refused(ann, receiver):
    good = Device(receiver.url).subscription
    for keys in ({"p256dh": "B" + "A" * 86}, {"auth": "short"}, {"auth": f"{good['keys']['auth']} x"}):
        assert ann.refused("POST", "me/push-devices/", good | {"keys": good["keys"] | keys}) == (400, "invalid")
