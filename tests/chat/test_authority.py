"""A moderator's say ends at their channel, and nobody rules on their own match."""

import pytest
from django.test import Client

from hapwhite.players.models import Player
from relays.services.vouching import make_relay
from tests.chat.community import Community, Moderator, say, tell
from tests.support.cups import Cup
from tournaments.admin.pages import admin_url
from tournaments.models import Tournament

RULINGS = [
    "?extend 5m",
    "?pause",
    "?resume",
    "?win nobody left",
    "?replace 1",
    "?replay",
    "?dismiss",
    "?win {} lag",
    "?settime {} 1 5s",
]
RUNNING = ["?add {}", "?kick {}", "?start", "?cancel", "?pause", "?resume", "?set open"]
HAND_OVER = {"relay": "hapbot", "channel": "lobby"}


def codes(host, texts, player, **where):
    return {host(text, *[player] * text.count("{}"), **where)["code"] for text in texts}


@pytest.fixture
def stranger(community):
    return Moderator(community.person("Stranger"), "elsewhere")


def test_a_moderator_has_no_say_in_another_community(mod, stranger, dee, eli):
    duel = mod.match(dee, eli)
    say(dee, "?review a secret")
    assert codes(stranger, [*RULINGS, "?cancel"], dee, match=duel.id) == {"not_your_channel"}
    assert stranger("?win {} lag", dee)["code"] == "no_match"
    assert "secret" not in stranger("?reviews")["reply"]
    mod("?new swiss Cup")
    assert codes(stranger, RUNNING, dee) == {"no_tournament"}
    assert stranger("?tournament cup")["code"] is None
    assert codes(stranger, RUNNING, dee) == {"not_your_channel"}
    press = mod("?cancel")["buttons"][0]["text"]
    assert mod(press, channel="elsewhere")["code"] == "nothing_to_confirm"


def test_another_relay_gains_nothing_by_using_the_same_id_for_its_channel(mod, dee, eli):
    duel, other = mod.match(dee, eli), Community("otherbot")
    make_relay(username="otherbot")
    assert codes(Moderator(other.person("Zed")), RULINGS, dee, match=duel.id) == {"not_your_channel"}


def test_nobody_rules_on_their_own_match(mod, dee):
    duel = mod.match(mod.person, dee)
    assert codes(mod, RULINGS, mod, match=duel.id) == {"has_a_seat"}
    assert mod("?cancel", match=duel.id)["code"] == "wrong_phase"
    mod("?new single Cup")
    mod("?add {} {}", mod, dee)
    mod("?start")
    assert mod.confirm(mod("?kick {}", dee))["code"] == "own_opponent"


def test_a_named_host_hosts_in_that_channel_alone_and_names_nobody(mod, people):
    dee, eli, fay, _ = people
    assert mod("?hosts {}", fay)["reply"].endswith("Fay.")
    assert tell(fay, "?match {} {}", dee, eli)["code"] is None
    assert tell(fay, "?match {} {}", dee, eli, channel="elsewhere")["code"] == "not_a_moderator"
    assert tell(fay, "?hosts {}", dee)["code"] == "not_a_moderator"
    mod("?hosts off")
    assert tell(fay, "?match {} {}", dee, eli)["code"] == tell(mod.person, "?start")["code"] == "not_a_moderator"


def test_a_tie_gives_no_say_until_the_organizer_hands_the_tournament_over(mod, stranger, organizer, dee, eli, bo):
    cup = Cup.start(organizer, [dee, eli])
    match = cup.match_of("id-dee")
    mod("?tournament winter")
    stranger("?tournament winter")
    assert codes(mod, RULINGS, dee, match=match) | codes(mod, RUNNING, dee) == {"not_your_channel"}
    assert cup.refused("channel", HAND_OVER, by=bo)[0] == 403
    assert cup.refused("channel", {**HAND_OVER, "channel": "typo"}) == (400, "invalid")
    assert cup.post("channel", HAND_OVER) == organizer.get(f"{cup.path}channel/") == HAND_OVER
    assert [host("?extend 5m", match=match)["code"] for host in (mod, stranger)] == [None, "not_your_channel"]
    organizer.delete(f"{cup.path}channel/")
    assert mod("?extend 5m", match=match)["code"] == "not_your_channel"


def test_a_private_tournament_is_known_only_in_the_channel_that_holds_it(community, mod, stranger, organizer, dee, eli):
    cup = Cup.create(organizer, [dee, eli], public=False)
    assert "The relay is hapbot, and the channel is lobby." in mod("?tournament")["reply"]
    admin, page = Client(), admin_url(Tournament.objects.get(), "channel")
    admin.force_login(Player.objects.get(username="olga"))
    assert b"Take it back" in admin.post(page, HAND_OVER, follow=True).content
    assert {stranger(text)["code"] for text in ("?tournament winter", "?standings winter")} == {"invalid"}
    mod("?start")
    assert {each["channel"] for each in community.news()} == {"lobby"}
    match = cup.match_of("id-dee")
    assert [host("?extend 5m", match=match)["code"] for host in (mod, stranger)] == [None, "not_found"]
    admin.post(page, {"take_back": "yes"})
    assert mod("?standings")["code"] == "no_tournament"


def test_a_tournament_that_is_made_private_is_not_played_in_a_channel_that_tied_it(community, mod, organizer, dee, eli):
    cup = Cup.create(organizer, [dee, eli])
    mod("?tournament winter")
    cup.post("settings", {"public": False})
    community.news()
    cup.post("start")
    assert {each["channel"] for each in community.news()} == {None}


def test_hosts_start_each_round_that_is_released_by_hand(mod, organizer, people):
    cup = Cup.create(organizer, people, release="manual")
    mod("?tournament winter")
    cup.post("channel", HAND_OVER)
    assert "type ?start again" in mod("?start")["reply"]
    stale = mod("?start")
    assert ("Dee" in stale["reply"], cup.view()["rounds"][0]["state"]) == (False, "draft")
    cup.post("rounds/1/pairings", {"pairings": [["id-dee", "id-eli"], ["id-fay", "id-gus"]]})
    assert mod.confirm(stale)["code"] == "preview_out_of_date"
    for number in (1, 2):
        assert mod.confirm(mod("?start"))["reply"] == f"Round {number} of Winter Cup has started."
        assert mod("?start")["code"] == "already_started"
        cup.play_round()
    assert cup.view()["winner"] == "id-dee"


def test_an_organizers_match_between_a_channels_people_is_told_there(community, mod, organizer, dee, eli):
    def channels(**body):
        match = organizer.post("matches/", {"players": ["id-dee", "id-eli"], **body})["id"]
        return {each["channel"] for each in community.news()}, match

    tell(dee, "?rules")
    assert channels()[0] == {None}
    tell(eli, "?rules")
    assert channels(public=False)[0] == {None}
    told, match = channels()
    assert (told, mod("?pause", match=match)["code"]) == ({"lobby"}, "not_your_channel")
    say(eli, "?concede", match=match)
    assert community.posts()[-1] == ("lobby", "Dee v Eli: Dee wins by concession.")
