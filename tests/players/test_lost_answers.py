import zlib
from uuid import uuid4

import pytest

from hapwhite.core.models import KeptAnswer
from hapwhite.players.models import Player, Token
from hapwhite.players.services.accounts import create_player
from hapwhite.players.services.links import make_links
from tests.support.callers import PASSWORD, Caller

KEY = uuid4().hex
KEYED = {"headers": {"Idempotency-Key": KEY}}
ENDED = (401, "sign_in_failed")


@pytest.fixture(params=["player", "guest", "password", "link"])
def asked(request, ann):
    return {
        "player": ("players/", {"username": "dee", "password": PASSWORD}),
        "guest": ("guests/", {}),
        "password": ("tokens/", {"username": "ann", "password": PASSWORD}),
        "link": ("tokens/", {"link": make_links(players=[create_player(username="linked")])[0]}),
    }[request.param]


def test_a_repeat_gets_the_same_working_token_and_nothing_is_stored_in_the_clear(asked, visitor):
    first = visitor.post(*asked, **KEYED)
    counts = Player.objects.count(), Token.objects.count()
    again = visitor.send("POST", *asked, **KEYED)
    assert (again.status_code, again.json()) == (201, first)
    assert (Player.objects.count(), Token.objects.count()) == counts
    assert Caller(token=first["token"]).get("me/")["username"] == first["username"]
    (kept,) = KeptAnswer.objects.values()
    stored = f"{kept} {zlib.decompress(kept['packed_json'])} {list(Token.objects.values())}"
    assert [secret for secret in (KEY, PASSWORD, first["token"]) if secret in stored] == []


def test_a_repeat_is_no_way_back_in_once_the_token_is_ended(asked, visitor):
    Caller(token=visitor.post(*asked, **KEYED)["token"]).delete("tokens/current/")
    assert visitor.refused("POST", *asked, **KEYED) == ENDED


def test_nor_once_a_password_is_set_with_that_very_token(asked, visitor):
    caller = Caller(token=visitor.post(*asked, **KEYED)["token"])
    caller.post("me/password/", {"password": "another long password", "old_password": PASSWORD})
    assert visitor.refused("POST", *asked, **KEYED) == ENDED


def test_the_key_alone_fetches_nothing(ann, visitor):
    visitor.post("tokens/", {"username": "ann", "password": PASSWORD}, **KEYED)
    wrong = {"username": "ann", "password": "a wrong password"}
    assert visitor.refused("POST", "tokens/", wrong, **KEYED) == (409, "idempotency_key_reused")


def test_a_key_that_could_be_guessed_is_ignored(visitor):
    first, second = (visitor.post("guests/", headers={"Idempotency-Key": KEY[:31]}) for _ in range(2))
    assert first["username"] != second["username"]


def test_a_refused_try_leaves_its_key_free_and_so_does_a_day(clock, visitor):
    assert visitor.refused("POST", "players/", {"username": "dee", "password": "x"}, **KEYED) == (400, "weak_password")
    first = visitor.post("guests/", **KEYED)
    clock.advance(hours=24)
    second = visitor.post("guests/", **KEYED)
    assert (second["username"] == first["username"], second["token"] == first["token"]) == (False, False)
