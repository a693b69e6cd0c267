import json
import os
import subprocess
import sys

import pytest

from tests.support.duel import Duel
from tests.support.practice import EVENS, award, practice

OF_EVENS = {"tiles": EVENS, "chance": 0.797, "tiebreak_chance": 0.783}


def say(duel, player, text):
    return player.post("commands/", {"text": text, "match": duel.id})


def test_anyone_may_ask_what_a_hand_is_worth_in_any_order(visitor):
    assert visitor.get("odds/", tiles="2,4,6,8,10, 12,14,16") == OF_EVENS
    assert visitor.get("odds/", tiles="16,15,14,5,4,3,2,1")["chance"] == 1


@pytest.mark.parametrize(
    "tiles",
    ["1,2,3", "1,2,3,4,5,6,7,7", "1,2,3,4,5,6,7,8,8", "0,1,2,3,4,5,6,7", "1,2,3,4,5,6,7,17", "1,2,3,4,5,6,7,x", ","],
)
def test_only_a_whole_hand_has_odds(visitor, tiles):
    assert visitor.refused("GET", "odds/", params={"tiles": tiles}) == (400, "invalid_tiles")


def test_the_command_needs_no_database_and_a_server_no_library_that_it_may_never_use(tmp_path):
    script = """if True:
        import sys, hapwhite.cli
        hapwhite.cli.main()
        import hapwhite.urls, matches.tasks
        assert not {"numpy", "highspy", "redis", "cryptography"} & sys.modules.keys()"""
    environment = os.environ | {"HAPWHITE_DATA_DIR": str(tmp_path), "DJANGO_SETTINGS_MODULE": "hapwhite.settings"}
    environment.pop("REDIS_URL", None)
    command = [sys.executable, "-c", script, "odds", *map(str, EVENS)]
    assert json.loads(subprocess.check_output(command, env=environment)) == OF_EVENS
    assert not list(tmp_path.glob("*.sqlite3"))


def test_odds_come_with_the_tiles_and_move_only_when_a_round_is_settled(clock, duel, ann, bo, visitor):
    assert duel.view(ann)["odds"] is None
    assert "not been awarded" in say(duel, ann, "?odds")["reply"]
    at_award = award(duel, clock, EVENS).view(visitor)["odds"]
    assert at_award == {"ann": 0.797, "bo": 0.203}
    assert say(duel, bo, "?odds")["reply"].startswith(
        "With these tiles: ann 80%, bo 20%. That is if both bid perfectly"
    )
    for player in (ann, bo):
        duel.post(player, "proceed")
    assert duel.bid(ann)["odds"] == duel.view(bo)["odds"] == at_award
    assert duel.bid(bo)["odds"] != at_award


def test_hidden_odds_show_nowhere_until_the_end(clock, ann, bo):
    duel = award(Duel.start(ann, bo, options={"show_odds": False}), clock, EVENS)
    picture = ann.send("GET", f"{duel.path}tiles/picture.png").content
    answer = say(duel, ann, "?odds")
    assert (answer["match"]["odds"], answer["reply"]) == (None, "This match hides its odds until it is over.")
    ended = duel.post(bo, "concede")
    assert (ended["odds"], ended["why_no_odds"]) == ({"ann": 0.797, "bo": 0.203}, None)
    assert ann.send("GET", f"{duel.path}tiles/picture.png").content != picture


def test_a_match_with_other_rounds_says_why_it_has_no_odds(ann):
    duel = practice(ann, rounds=[4, 4])
    view = duel.post(ann, "concede")
    assert view["odds"] is None
    assert "2, 2 and 4" in view["why_no_odds"]
    assert say(duel, ann, "?odds")["reply"] == say(duel, ann, "?analysis")["reply"] == view["why_no_odds"]
    assert ann.refused("GET", f"{duel.path}analysis/") == (409, "no_analysis")
