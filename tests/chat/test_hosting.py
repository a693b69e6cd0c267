"""A host's matches, tournaments and seasons, by chat alone."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.chat.community import Moderator, say, tell
from tests.support.callers import Caller
from tests.support.jobs import run_jobs


def token_for(name):
    call_command("relay", name, stdout=(printed := StringIO()))
    (token,) = printed.getvalue().splitlines()
    return token


def test_the_operator_vouches_for_a_relay(community, dee, eli, monkeypatch):
    monkeypatch.setattr("relays.management.commands.relay.migrate", lambda: None)
    mod = Moderator(community.person("Mod"))
    asked = [lambda: mod("?match {} {}", dee, eli), lambda: mod("?new swiss Cup"), lambda: mod("?season new Spring")]
    assert {each()["code"] for each in asked} == {"not_a_relay"}
    assert [Caller(name, token_for(name)).get("me/")["username"] for name in ("hapbot", "fresh")] == ["hapbot", "fresh"]
    assert {each()["code"] for each in asked} == {None}
    assert community.relay.refused("POST", "tournaments/", {"slug": "own", "name": "Own", "format": "swiss"})[0] == 403
    for name in ("id-dee", "house", "no spaces"):
        with pytest.raises(CommandError):
            token_for(name)


def test_a_match_starts_at_once_and_its_result_is_posted(community, mod, dee, eli):
    answer = mod("?match {} {}", dee, eli)
    link = {"match": answer["match"]["id"], "player": "id-dee", "line": 0}
    assert (answer["match"]["phase"], answer["match"]["rated"], answer["links"]) == ("solving", True, [link])
    assert [place for place, _ in community.posts()] == ["match", "id-dee", "id-eli"]
    say(eli, "?concede")
    posted = community.news()[-1]
    assert (posted["channel"], posted["match"], posted["links"]) == ("lobby", None, [link])
    assert posted["text"] == "Dee v Eli: Dee wins by concession."


def test_a_match_is_between_two_of_the_relays_people(mod, people, bo):
    dee, eli, fay, _ = people
    asked = [(dee,), (dee, dee), (dee, eli, fay), (dee, bo)]
    codes = [mod("?match" + " {}" * len(each), *each)["code"] for each in asked]
    assert codes == ["invalid_command", "invalid", "invalid_command", "not_your_channel"]
    assert not mod("?match {} {}", mod, dee)["match"]["rated"]


def test_a_season_of_two_events(community, mod, people):
    dee, eli, fay, gus = people
    assert mod("?season")["code"] == "no_season"
    mod("?season new Spring")
    mod("?new single First Cup")
    assert (tell(dee, "?join")["code"], mod("?new swiss Too Soon")["code"]) == ("signup_closed", "tournament_ongoing")
    assert mod("?add {} {} {} {}", *people)["reply"] == "Entered in First Cup: Dee, Eli, Fay, Gus."
    assert mod("?kick {}", gus)["reply"] == "Taken out of First Cup: Gus."
    community.news()
    mod("?start")
    (paired,) = (each for each in community.news() if not each["player"])
    assert paired["text"] == "First Cup, round 1:\nTable 2: Eli v Fay\nTable 1: Dee has a bye"
    assert paired["links"] == [{"match": say(eli, "?status")["match"]["id"], "player": "id-eli", "line": 1}]
    assert mod("?pairings")["links"] == [{**paired["links"][0], "line": 2}]
    for loser in (fay, eli):
        say(loser, "?concede")
        run_jobs()
    told = [text for place, text in community.posts() if place == "lobby"]
    assert [text for text in told if "beat" in text] == ["First Cup: Eli beat Fay.", "First Cup: Dee beat Eli."]
    mod("?new roundrobin Second Cup")
    mod("?set open")
    for person in (dee, gus):
        tell(person, "?join")
    mod("?start")
    say(gus, "?concede")
    run_jobs()
    assert [line.split(":")[0] for line in tell(fay, "?season")["reply"].splitlines()[1:-1]] == [
        *("1) Dee", "2) Eli", "2) Gus", "4) Fay")
    ]
    assert "first-cup" in tell(fay, "?season")["reply"]
    assert tell(fay, "?standings first-cup")["reply"].startswith("First Cup, standings:\n1) Dee")


def test_many_people_are_added_in_as_few_queries_as_two(community, mod):
    crowd, counts = [community.person(f"P{number}") for number in range(13)], []
    assert "short name is a-big-cup." in mod("?new swiss A _big_ Cup max=12")["reply"]
    for some in (crowd[:1], crowd[1:3], crowd[3:12]):
        with CaptureQueriesContext(connection) as queries:
            mod("?add" + " {}" * len(some), *some)
        counts.append(len(queries))
    assert counts[2] <= counts[1]
    assert mod("?add {} {}", crowd[12], crowd[0])["reply"].startswith("On its waiting list: P12.\nIn A")


def test_one_command_brings_people_back_and_enters_others(community, mod, people):
    dee, eli, fay, gus = people
    mod("?new swiss Cup")
    mod("?add {} {} {} {}", *people)
    mod("?start")
    mod.confirm(mod("?kick {} {}", fay, gus))
    added = mod("?add {} {} {} {}", gus, community.person("Hal"), dee, fay)["reply"]
    assert added == "Entered in Cup: Gus, Hal, Fay.\nIn Cup already: Dee."
    assert tell(eli, "?entrants")["reply"].splitlines()[1:] == ["Dee", "Eli", "Fay", "Gus", "Hal"]


def test_a_match_that_a_kick_forestalls_is_not_told_as_played(community, mod):
    crowd = [community.person(f"P{number}") for number in range(18)]
    mod("?new swiss Cup")
    mod("?add" + " {}" * len(crowd), *crowd)
    mod("?start")
    mod.confirm(mod("?kick {}", crowd[-1]))
    assert "Table 9: P8 wins, as P17 withdrew." in mod("?pairings")["reply"]


def test_a_running_tournament_is_paused_thinned_and_cancelled(mod, people):
    dee, eli, _, gus = people
    mod("?new swiss Cup live")
    mod("?add {} {} {} {}", *people)
    mod("?start")
    held = []
    for text in ("?pause", "?resume"):
        mod(text)
        run_jobs()
        held.append(say(dee, "?status")["match"]["held"])
    assert held == [["event_paused"], []]
    kick = mod("?kick {}", gus)
    assert "withdrew" not in mod("?entrants")["reply"]
    mod.confirm(kick)
    assert "Gus, withdrew" in mod("?entrants")["reply"]
    assert mod("?cancel", match=say(dee, "?status")["match"]["id"])["code"] == "invalid_command"
    mod.confirm(mod("?cancel"))
    run_jobs()
    assert "cancelled" in tell(eli, "?schedule")["reply"]
    assert say(dee, "?status")["match"]["phase"] == "cancelled"


def test_cancel_withdraws_a_hosts_own_invitation_before_it_means_anything_else(mod, dee, eli):
    mod("?new swiss Cup")
    mod("?challenge {}", dee)
    assert mod("?cancel")["match"]["cancellation"] == "withdrawn"
    duel = mod.match(dee, eli)
    assert mod.confirm(mod("?cancel", match=duel.id))["match"]["cancellation"] == "ruling"
    assert "cancelled" not in mod("?schedule")["reply"]


def test_an_early_start_asks_before_it_leaves_anyone_out(mod, people):
    mod("?new swiss Cup start=10m checkin=15m")
    mod("?add {} {} {} {}", *people)
    for person in people[:2]:
        tell(person, "?checkin")
    asked = mod("?start")
    assert ("Of 4 entrants, 2 would play" in asked["reply"], "no pairings" in mod("?pairings")["reply"]) == (True, True)
    assert mod.confirm(asked)["reply"] == "Cup has started."


def test_a_check_in_that_was_typed_in_time_counts(clock, mod, people):
    dee, eli, fay, gus = people
    mod("?new swiss Cup start=10m checkin=15m")
    mod("?add {} {} {} {}", *people)
    for person in (dee, eli):
        tell(person, "?checkin")
    clock.advance(minutes=12)
    run_jobs()
    assert tell(fay, "?checkin", sent_at="2030-03-30T12:09:00Z")["code"] is None
    assert tell(gus, "?checkin", sent_at="2030-03-30T12:11:00Z")["code"] == "check_in_closed"


def test_a_move_that_was_typed_in_time_counts(clock, community, dee, eli):
    duel = community.duel(dee, eli, options={"move_seconds": 60}).to_bidding()
    clock.advance(seconds=63)
    menus = [say(each, "?status")["menu"] for each in (dee, eli)]
    bids = ["?bid " + " ".join(map("{}={}".format, menu["cards"], menu["tiles"])) for menu in menus]
    assert say(dee, bids[0], match=duel.id, sent_at="2030-03-30T12:00:59Z")["code"] is None
    assert say(eli, bids[1], match=duel.id, sent_at="2030-03-30T12:01:02Z")["code"] == "deadline_passed"
