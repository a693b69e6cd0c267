"""A phone's keyboard leaves a space after a word, and a copied name can bring unseen marks along."""

from io import StringIO
from urllib.parse import quote

import pytest
from django.core.management import call_command

from tests.support.callers import PASSWORD


@pytest.mark.parametrize("typed", ["ann ", " Ann\n", "ann\u00a0", "ann\u3000", "\u200eann\u200b ", "\ufeffann"])
def test_wherever_a_username_is_typed(typed, ann, bo, visitor):
    assert visitor.post("tokens/", {"username": typed, "password": PASSWORD})["username"] == "ann"
    assert visitor.refused("POST", "players/", {"username": typed, "password": PASSWORD}) == (400, "username_taken")
    assert visitor.get(f"players/{quote(typed)}/")["username"] == "ann"
    invitation = bo.post("matches/", {"opponent": typed})
    assert [match["id"] for match in visitor.get("matches/", player=typed)["results"]] == [invitation["id"]]
    assert bo.post("me/blocks/", {"username": typed})["username"] == "ann"


def test_a_new_name_is_stored_without_them(ann, visitor):
    assert visitor.post("players/", {"username": "dee ", "password": PASSWORD})["username"] == "dee"
    assert ann.post("me/managed-players/", {"username": " eve"})["username"] == "eve"
    assert ann.send("GET", "me/", headers={"Acting-As": "eve%20"}).json()["username"] == "eve"
    same_name = {"username": "ann ", "password": PASSWORD, "old_password": PASSWORD}
    assert ann.post("me/password/", same_name)["username"] == "ann"


def test_a_command_takes_the_name_too(monkeypatch, ann):
    monkeypatch.setattr("hapwhite.players.management.commands.link.migrate", lambda: None)
    call_command("link", "ann ", revoke_others=True, stdout=StringIO())
    assert ann.player.sign_in_links.count() == 1


def test_blanks_alone_invite_nobody_and_a_password_keeps_its_own(ann, visitor):
    assert ann.refused("POST", "matches/", {"opponent": " "}) == (400, "blank")
    assert visitor.refused("POST", "tokens/", {"username": "ann", "password": f"{PASSWORD} "})[1] == "sign_in_failed"
