import re
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from relays.presenters.wording import safe_name
from tests.support.callers import new_player
from tests.support.duel import Duel, highest_bids
from tests.support.jobs import run_jobs


def test_whatever_tells_of_a_board_is_private(say, ann):
    assert [say(ann, text)["private"] for text in ("?board1", "126", "?status", "gyul", "?help ?board1")] == [True] * 5
    assert not say(ann, "?help")["private"]


def test_part_one_does_not_show_in_anyone_elses_replies(clock, say, ann, bo, outsider):
    before = [say(reader, "?status") for reader in (bo, outsider)]
    say(ann, "?board1")
    say(ann, "126 gyul ?board2")
    run_jobs()
    assert [say(reader, "?status") for reader in (bo, outsider)] == before


def test_status_gives_the_verdict(clock, duel, say, ann):
    haps = duel.open(ann, 1)
    wrong = next(call for call in map("".join, combinations("123456789", 3)) if call not in haps)
    clock.advance(seconds=31.204)
    say(ann, f"{wrong} gyul")
    run_jobs()
    missed = f"; missed {', '.join(haps)}" if haps else ""
    assert say(ann, "?status")["reply"].startswith(f"Board 1: 31.204 s + 400 s, wrong {wrong}{missed}.\nType ?board2")


def test_a_sealed_bid_is_private_and_a_settled_round_is_not(duel, say, ann, bo):
    sealed = " ".join(f"{bid['card']}={bid['tile']}" for bid in highest_bids(duel.to_bidding().view(ann)))
    for answer in (say(ann, f"?bid {sealed}"), say(ann, "?status")):
        assert answer["private"]
        assert sealed in answer["reply"]
    assert not re.search(r"\d=\d", say(bo, "?status")["reply"])
    duel.bid(bo)
    answer = say(ann, "?status")
    assert (answer["private"], answer["image"].endswith("/rounds/1/picture.png")) == (False, True)
    assert answer["reply"].count(" goes to ") == 2


def test_the_longest_replies_fit_a_discord_message(db):
    players = new_player("ann", display_name="a" * 80), new_player("bo", display_name="b" * 80)
    duel = Duel.start(*players, options={"rounds": [7, 1]})
    everything = " ".join(map("".join, combinations("123456789", 3)))
    for number in range(1, 8):
        duel.open(duel.players[0], number)
        duel.players[0].post("commands/", {"text": f"{everything} gyul", "match": duel.id})
    run_jobs()
    assert len(duel.players[0].post("commands/", {"text": "?status ?help ?board8", "match": duel.id})["reply"]) <= 2000
    duel.solve(players[0], [8])
    duel.solve(players[1])
    run_jobs()
    for player in players:
        duel.post(player, "proceed")
    for player in players:
        duel.bid(player)
    assert len(players[0].post("commands/", {"text": "?status ?help ?board1", "match": duel.id})["reply"]) <= 2000


@pytest.mark.parametrize(
    ("text", "ending"), [("?decline", "bo declined"), ("?accept ?concede", "ann wins by concession")]
)
def test_endings_are_told(ann, bo, text, ending):
    match_id = ann.post("matches/", {"opponent": "bo"})["id"]
    assert ending in bo.post("commands/", {"text": text, "match": match_id})["reply"]


@pytest.mark.parametrize(
    ("username", "display_name", "markup"),
    [
        ("eve", "@everyone <@123> <!channel> <#1>", "[@<>#!]"),
        ("eve", "**a** ~~b~~ `c` ||d|| :smile:", r"[*~`|]|:smile"),
        ("eve", "[e](https://example.org)", r"[\[\]/]|example\.org"),
        ("__eve__", "", "_"),
        ("www.example.org", "", r"www\.|\.org"),
        ("eve", "- item", "(?m)^-"),
        ("eve", "?concede", r"\?concede"),
    ],
)
def test_a_name_cannot_mention_link_or_format(bo, username, display_name, markup):
    eve = new_player(username, display_name=display_name)
    duel = Duel(eve.post("matches/", {"opponent": "bo"})["id"], eve, bo)
    for text in ("?status", "?accept", "?status", "?concede"):
        reply = bo.post("commands/", {"text": text, "match": duel.id})["reply"]
        assert safe_name(display_name or username) in reply
        assert not re.search(markup, reply)


@given(st.text(st.characters(max_codepoint=127) | st.characters()))
def test_no_name_keeps_a_character_that_chat_services_act_on(name):
    assert not set(safe_name(name)) & set("@#<>*_~`|[]:/\\&.\u202e")


def test_ordinary_names_stay_as_they_are():
    names = ["Max Müller", "O'Neil-Smith", "김철수", "👩\u200d🔬"]
    assert [safe_name(name) for name in names] == names
    assert safe_name("שרה") == "\u2068שרה\u2069"


def test_a_player_cannot_pass_for_the_opponent(ann):
    duel = Duel.start(ann, new_player("eve", display_name="Ann\u200d"))
    assert "ann wins" in duel.players[1].post("commands/", {"text": "?concede", "match": duel.id})["reply"]
    assert "(2)" in ann.post("commands/", {"text": "?status", "match": Duel.start(*duel.players).id})["reply"]
