"""An organizer who opens a player's sign-in link can leave nothing in the account."""

import pytest

from hapwhite.players.services.links import take_back
from notices.models import Subscription
from tests.support.callers import PASSWORD, Caller
from tests.support.cups import Cup
from tests.support.links import device
from tests.support.receivers import Device
from tests.support.sending import deliver

ADDRESS = {"address": "olga@example.org"}


@pytest.fixture
def plant(mailbox, receiver, visitor):
    def everything(caller):
        caller.post("me/webhooks/", {"url": receiver.url})
        caller.post("me/push-devices/", Device(receiver.url).subscription)
        caller.post("me/email/", ADDRESS | {"password": PASSWORD})
        deliver()
        visitor.post("email/confirm/", {"code": mailbox.code("confirm-email")})
        assert Subscription.objects.count() == 3

    return everything


@pytest.fixture
def cup(organizer):
    return Cup.create(organizer, ["dee", "eve"])


def channels():
    return sorted(Subscription.objects.values_list("channel", flat=True))


def test_revoking_clears_what_was_attached_but_not_an_events_webhook(cup, plant, receiver, organizer):
    plant(cup.caller("dee"))
    cup.post("entrants/dee/link", {"revoke_others": True})
    assert channels() == []
    cup.post("webhooks", {"url": receiver.url})
    take_back(players=[organizer.player])
    assert channels() == ["webhook"]


def test_an_address_outlives_a_sign_out_but_not_the_next_link(cup, plant, mailbox, visitor):
    first = cup.caller("dee")
    plant(first)
    first.delete("tokens/current/")
    assert channels() == ["email", "webhook"]
    link = cup.post("entrants/dee/link")["link"]
    visitor.post("password-resets/", ADDRESS)
    deliver()
    device(link)
    body = {"code": mailbox.code("reset-password"), "password": PASSWORD}
    assert (channels(), visitor.refused("POST", "password-resets/finish/", body)[1]) == ([], "dead_mail_link")


@pytest.mark.parametrize("guest", [False, True], ids=["by a link", "a guest"])
def test_an_address_gets_someone_who_has_no_password_back_in(cup, plant, mailbox, visitor, guest):
    player = Caller(**visitor.post("guests/")) if guest else cup.caller("dee")
    plant(player)
    player.delete("tokens/current/")
    visitor.post("password-resets/", ADDRESS)
    deliver()
    body = {"code": mailbox.code("reset-password"), "password": PASSWORD}
    assert visitor.post("password-resets/finish/", body)["username"] == player.username
    assert channels() == ["email", "webhook"]
