import io

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from hapwhite.players.models import Player, Token
from hapwhite.players.services.accounts import create_player
from hapwhite.players.services.links import make_links
from tests.support.callers import PASSWORD, Caller, new_player
from tests.support.duel import Duel

NEW_PASSWORD = "another long password"


def sign_up(username, **fields):
    return Caller().send("POST", "players/", {"username": username, "password": PASSWORD, **fields})


def sign_in(**body):
    return Caller(token=Caller().post("tokens/", body)["token"])


def works(caller):
    return caller.send("GET", "me/").is_success


@pytest.mark.parametrize("username", ["ann", "a.b-c_9", "결합", "हिन्दी", "Zoë", "x" * 40, "٣٤"])
def test_a_username_may_be_in_any_script(db, username):
    answer = sign_up(username, bot=True)
    assert answer.status_code == 201
    me = Caller(**answer.json())
    assert (me.get("me/")["username"], me.get(f"players/{username}/")["bot"]) == (username, True)


@pytest.mark.parametrize(
    "username",
    ["a b", ".a", "a.", "a/b", "<b>", "@all", "x" * 41, "\u0301a", "a\u200bb", "ann\u3164", "😀", "a\nb"],
)
def test_anything_else_is_no_username(db, username):
    assert sign_up(username).json()["errors"][0]["code"] == "invalid_username"


@pytest.mark.parametrize("username", ["STRASSE", "ｓｔｒａßｅ", "ZOE\u0308", "House"])
def test_a_username_is_taken_whatever_its_case_or_encoding(db, username):
    sign_up("Straße")
    sign_up("zoë")
    assert sign_up(username).json()["errors"][0]["code"] == "username_taken"


def test_a_short_password_is_refused(db):
    assert sign_up("ann", password="short").json()["errors"][0]["code"] == "weak_password"


def test_tokens_are_stored_hashed_listed_without_secrets_and_can_be_ended(ann, bo):
    phone = sign_in(username="ANN", password=PASSWORD, name="phone")
    assert phone.token not in str(list(Token.objects.values())) + ann.send("GET", "tokens/").text
    listed = ann.get("tokens/")["results"]
    assert [(token["name"], token["current"]) for token in listed] == [("phone", False), ("", True)]
    assert bo.refused("DELETE", f"tokens/{listed[0]['id']}/") == (404, "not_found")
    ann.delete(f"tokens/{listed[0]['id']}/")
    assert (works(ann), works(phone)) == (True, False)
    ann.delete("tokens/current/")
    assert not works(ann)


def test_a_wrong_name_and_a_wrong_password_answer_alike(ann, bo, visitor):
    answers = {
        visitor.send("POST", "tokens/", {"username": name, "password": "!"}) for name in ("ann", "bo", "house", "x")
    }
    assert len({(answer.status_code, answer.content) for answer in answers}) == 1


def test_a_new_password_needs_the_old_one_and_ends_other_tokens(ann):
    phone = sign_in(username="ann", password=PASSWORD)
    assert ann.refused("POST", "me/password/", {"password": NEW_PASSWORD}) == (400, "wrong_old_password")
    change = {"password": NEW_PASSWORD, "old_password": PASSWORD}
    assert ann.refused("POST", "me/password/", change | {"username": "anna"}) == (400, "invalid")
    assert works(phone)
    for _ in range(2):
        ann.post("me/password/", change, headers={"Idempotency-Key": "k"})
    assert (works(ann), works(phone), works(sign_in(username="ann", password=NEW_PASSWORD))) == (True, False, True)


def test_a_guest_becomes_a_player_and_keeps_their_games(ann, visitor):
    guest = Caller(**visitor.post("guests/", {"display_name": " <b>Max</b>  M "}))
    duel = Duel.start(ann, guest)
    before = duel.view(ann)
    assert before["players"][1]["display_name"] == "<b>Max</b> M"
    assert guest.refused("POST", "me/password/", {"password": PASSWORD, "username": "Ann"}) == (400, "username_taken")
    assert guest.get("me/")["guest"]
    assert not guest.post("me/password/", {"password": PASSWORD, "username": "max"})["guest"]
    assert duel.view(sign_in(username="max", password=PASSWORD))["you"] == "max"
    assert duel.view(ann)["revision"] > before["revision"]


def test_the_first_device_has_a_name(visitor):
    for path, body in (("guests/", {}), ("players/", {"username": "dee", "password": PASSWORD})):
        newcomer = Caller(**visitor.post(path, {**body, "token_name": "Phone"}))
        assert [token["name"] for token in newcomer.get("tokens/")["results"]] == ["Phone"]


def test_a_common_password_is_refused(visitor):
    assert visitor.refused("POST", "players/", {"username": "dee", "password": "Password"}) == (400, "weak_password")


def link_to(username):
    return make_links(players=[create_player(username=username)])[0]


def test_a_link_signs_in_one_device_and_a_password_the_next(visitor):
    path = link_to("dee")
    laptop = sign_in(link=f"https://games.example{path}")
    assert visitor.refused("POST", "tokens/", {"link": path.partition("#")[2]}) == (401, "sign_in_failed")
    laptop.post("me/password/", {"password": NEW_PASSWORD})
    assert (works(laptop), works(sign_in(username="dee", password=NEW_PASSWORD))) == (True, True)
    assert laptop.refused("POST", "me/password/", {"password": PASSWORD}) == (400, "wrong_old_password")


def test_a_link_lasts_thirty_days(clock, visitor):
    early, late = link_to("dee"), link_to("eve")
    clock.advance(days=29)
    assert works(sign_in(link=early))
    clock.advance(days=1)
    assert visitor.refused("POST", "tokens/", {"link": late}) == (401, "sign_in_failed")


@pytest.fixture
def command(monkeypatch, db):
    def run(name, username, typed="", **options):
        monkeypatch.setattr(f"hapwhite.players.management.commands.{name}.migrate", lambda: None)
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        call_command(name, username, stdout=(printed := io.StringIO()), **options)
        return printed.getvalue()

    return run


def signs_in_to_admin(username, password=PASSWORD):
    return Client().post("/admin/login/", {"username": username, "password": password}).status_code == 302


def test_the_organizer_command_opens_the_admin_to_a_player_or_a_new_account(command, ann):
    assert not signs_in_to_admin("ann")
    assert command("organizer", "ann").endswith("/admin/\n")
    command("organizer", "newbie", f"{NEW_PASSWORD}\n")
    assert signs_in_to_admin("ann")
    assert signs_in_to_admin("newbie", NEW_PASSWORD)


def test_the_first_person_to_organize_is_the_superuser(command, ann):
    new_player("program", is_bot=True)
    assert "superuser" not in command("organizer", "program", PASSWORD)
    assert "superuser" in command("organizer", "ann")
    assert "superuser" not in command("organizer", "second", PASSWORD)
    assert [player.username for player in Player.objects.filter(is_superuser=True)] == ["ann"]


@pytest.mark.parametrize(("username", "typed"), [("house", PASSWORD), ("a b", PASSWORD), ("new", ""), ("new", "short")])
def test_the_organizer_command_explains_what_it_cannot_do(command, visitor, username, typed):
    with pytest.raises(CommandError):
        command("organizer", username, typed)
    assert visitor.refused("GET", "players/new/") == (404, "not_found")


def test_the_link_command_prints_a_working_link(command):
    create_player(username="dee")
    assert sign_in(link=command("link", "dee").strip()).get("me/")["username"] == "dee"


def test_the_link_command_signs_anyone_out_only_if_asked(command, ann):
    with pytest.raises(CommandError, match="--revoke-others"):
        command("link", "ann")
    assert works(ann)
    again = sign_in(link=command("link", "ann", revoke_others=True).strip())
    assert (works(ann), again.get("me/")["has_password"]) == (False, False)


def test_the_admin_lists_players_without_secrets_or_edits(organizer, ann, admin_as):
    admin = admin_as(organizer)
    found = admin.get("/admin/players/player/", {"q": "an"})
    page = admin.get(f"/admin/players/player/{ann.player.pk}/change/")
    assert [player.username for player in found.context["cl"].result_list] == ["ann"]
    assert (page.status_code, ann.player.password in page.text) == (200, False)
    assert admin.get("/admin/players/player/", {"password__startswith": "m"}).status_code == 400
    assert admin.post(f"/admin/players/player/{ann.player.pk}/change/", {"is_superuser": "on"}).status_code == 403


def test_only_a_superuser_makes_links_for_anybody_and_is_asked_first(organizer, ann, admin_as):
    action = {"action": "download_sign_in_links", "_selected_action": ann.player.pk}
    confirmed, root = {**action, "revoke_others": ""}, admin_as(new_player("root", is_superuser=True))
    assert "sign-in#" not in admin_as(organizer).post("/admin/players/player/", confirmed).text
    assert "Sign them out?" in root.post("/admin/players/player/", action).text
    assert works(ann)
    assert "sign-in#" in root.post("/admin/players/player/", confirmed).text
    assert not works(ann)


def test_a_password_changed_in_the_admin_ends_the_tokens(organizer, admin_as):
    form = {"old_password": PASSWORD, "new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    assert admin_as(organizer).post("/admin/password_change/", form).status_code == 302
    assert not works(organizer)
