"""The part of the tour that a chat relay makes."""

from datetime import UTC, datetime

from relays.services.vouching import make_relay
from tests.support.callers import Caller


def tour_as_a_relay(relay):
    relay.players.create_managed("chat-1", display_name="Dee")
    assert relay.players.rename_managed("chat-1", "Didi")["display_name"] == "Didi"
    assert "/sign-in#" in relay.players.link_managed("chat-1")["url"]
    person = relay.acting_as("chat-1")
    assert "no match" in person.chat.send("?board1")["reply"]
    match_id = person.chat.send("?challenge house", channel="lobby", public=True)["match"]["id"]
    assert "match" in {each["name"] for each in relay.chat.commands()}
    person.chat.send("?numbers", addressed=True, pressed=True)
    opened = person.chat.send("?board1")
    assert person.chat.picture(opened["image"])[1:4] == b"PNG"
    assert person.chat.shown(match_id, opened["board"], datetime.now(UTC))["counted"]
    assert person.chat.out_of_reach(match_id, True)["waiting"]
    person.chat.send("gyul ?concede", match=match_id, sent_at=datetime.now(UTC))
    assert next(relay.chat.events(follow=False)) == relay.chat.poll()[0]
    assert relay.players.remove_managed("chat-1")["username"].startswith("removed-")


def tour_handing_over(host, connect):
    relay = connect(Caller("hapbot", make_relay(username="hapbot")))
    relay.players.create_managed("chat-2")
    relay.acting_as("chat-2").chat.send("?tournament", channel="lobby", moderator=True)
    assert host.chat.hand_over("winter", relay="hapbot", channel="lobby") == host.chat.holder("winter")
    host.chat.take_back("winter")
    assert host.chat.holder("winter") == {"relay": None, "channel": None}
