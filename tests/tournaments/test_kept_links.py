"""An organizer passes a link on, and may keep a copy or open it first."""

import pytest
from django.contrib.auth.hashers import make_password

from tests.support.callers import PASSWORD, new_player
from tests.support.cups import Cup
from tests.support.duel import Duel
from tests.support.links import device, opens, works
from tournaments.models import Event

FAILED = (401, "sign_in_failed")


def link(cup, username, by=None, **body):
    return cup.post(f"entrants/{username}/link", body, by=by)["link"]


@pytest.fixture
def oscar(db):
    return new_player("oscar", is_organizer=True)


@pytest.fixture
def root(db):
    return new_player("root", is_superuser=True)


@pytest.fixture
def cup(organizer, oscar):
    """Not yet started. Oscar is a co-host."""
    cup = Cup.create(organizer, ["zed", "yan"])
    cup.post("organizers", {"username": "oscar"})
    return cup


def admin_page(cup):
    return f"/admin/tournaments/tournament/{Event.objects.get(slug=cup.slug).pk}"


def test_using_a_link_ends_every_link_of_that_account_and_each_says_so(cup, oscar, visitor):
    sent, kept, neighbors = link(cup, "zed"), link(cup, "zed", by=oscar), link(cup, "yan")
    zed = device(sent)
    for signed_in in (True, False):
        for each in (sent, kept):
            answer = visitor.send("POST", "tokens/", {"link": each})
            assert (answer.status_code, "has been used" in answer.text) == (401, True)
        if signed_in:
            zed.delete("tokens/current/")
    assert opens(neighbors)


def test_a_look_names_the_account_and_does_not_use_the_link(cup, visitor):
    body = {"link": link(cup, "zed")}
    seen = visitor.post("sign-in-links/look/", body)
    assert (seen["player"]["username"], seen["used"], seen["removes_password"]) == ("zed", False, False)
    device(body["link"]).post("me/password/", {"password": PASSWORD})
    assert visitor.post("sign-in-links/look/", body)["used"]
    assert visitor.refused("POST", "sign-in-links/look/", {"link": "wrong"}) == FAILED


def test_an_account_that_is_signed_in_gets_a_link_only_by_signing_everyone_out(cup):
    spy = device(link(cup, "zed"))
    assert [bool(each["link"]) for each in cup.post("links")["results"]] == [False, True]
    assert cup.refused("entrants/zed/link") == (409, "already_signed_in")
    assert works(spy)
    fresh = link(cup, "zed", revoke_others=True)
    assert (works(spy), works(device(fresh))) == (False, True)


def test_revoking_ends_the_unused_links_of_that_account_alone(cup):
    lost, neighbors = link(cup, "zed"), link(cup, "yan")
    link(cup, "zed", revoke_others=True)
    assert (opens(lost), opens(neighbors)) == (False, True)


@pytest.mark.parametrize("signs_out_first", [False, True])
def test_a_password_that_a_superuser_set_is_no_way_back_in(cup, root, visitor, signs_out_first):
    spy = device(link(cup, "zed"))
    spy.post("me/password/", {"password": PASSWORD})
    if signs_out_first:
        spy.delete("tokens/current/")
    zed = device(link(cup, "zed", by=root, revoke_others=not signs_out_first))
    assert visitor.refused("POST", "tokens/", {"username": "zed", "password": PASSWORD}) == FAILED
    assert zed.post("me/password/", {"password": "one of his own"})["has_password"]


def test_signing_in_by_password_ends_a_link_that_was_waiting(organizer, ann, root, visitor):
    ann.delete("tokens/current/")
    kept = link(Cup.create(organizer, [ann]), "ann", by=root)
    assert visitor.post("sign-in-links/look/", {"link": kept})["removes_password"]
    visitor.post("tokens/", {"username": "ann", "password": PASSWORD})
    assert visitor.refused("POST", "tokens/", {"link": kept}) == FAILED


def test_the_admin_says_what_a_new_link_ends_before_it_offers_one(cup, organizer, admin_as):
    finder, admin, entrants = cup.caller("zed"), admin_as(organizer), f"{admin_page(cup)}/entrants/"
    listed = admin.get(entrants).text
    assert ("yan/link/" in listed, "zed/link/" in listed, "zed/locked-out/" in listed) == (True, False, True)
    assert "signed in already" in admin.post(f"{admin_page(cup)}/links/").text
    assert "Sign them out, and make a link" in admin.get(f"{entrants}zed/locked-out/").text
    made = admin.post(f"{entrants}zed/link/", {"revoke_others": ""})
    assert (works(finder), opens(made.context["links"][0]["link"])) == (False, True)


def test_new_link_on_a_stale_page_signs_nobody_out(cup, organizer, admin_as):
    admin, zeds = admin_as(organizer), f"{admin_page(cup)}/entrants/zed/"
    first, second = (admin.post(f"{zeds}link/").context["links"][0]["link"] for _ in range(2))
    assert not opens(first)
    zed = device(second)
    asked = admin.post(f"{zeds}link/", follow=True)
    assert works(zed)
    assert "has signed in, so no link was made" in asked.text
    assert 'name="revoke_others">Sign them out, and make a link' in asked.text


def test_a_single_matchs_links_follow_the_same_rule(organizer, admin_as):
    match = organizer.post("matches/", {"players": [new_player("x").username, new_player("y").username]})
    assert [each["link"] for each in organizer.post(f"matches/{match['id']}/links/")["results"]] == [None, None]
    admin = admin_as(organizer)
    form = {"first": "zed", "second": "yan", "pace": "live"}
    page = admin.post("/admin/tournaments/tournament/start-a-match/", form)["Location"]
    zed, yan = (device(each["link"]) for each in admin.post(page).context["links"])
    path = f"matches/{page.split('/')[-2]}/links/"
    assert [each["link"] for each in organizer.post(path)["results"]] == [None, None]
    assert organizer.refused("POST", path, {"username": "olga"}) == (400, "unknown_player")
    organizer.post(path, {"username": "ZED", "revoke_others": True})
    assert (works(zed), works(yan)) == (False, True)
    assert "New link for yan" in admin.get(page).text
    (made,) = admin.post(page, {"username": "yan"}).context["links"]
    assert (works(yan), opens(made["link"])) == (False, True)


def test_a_cohost_who_leaves_locks_nobody_out_and_gets_in_beside_nobody(cup, oscar, organizer):
    kept, unused = link(cup, "zed", by=oscar), link(cup, "yan", by=oscar)
    zed = device(kept)
    organizer.delete(f"{cup.path}organizers/oscar/")
    assert (works(zed), opens(kept), opens(unused)) == (True, False, True)


def test_an_organizer_cannot_take_back_their_opponents_account_but_a_cohost_can(organizer, oscar):
    cup = Cup.create(organizer, [organizer, "zed"])
    cup.post("organizers", {"username": "oscar"})
    sent = link(cup, "zed")
    cup.post("start")
    zed = device(sent)
    assert cup.refused("entrants/zed/link", {"revoke_others": True}) == (403, "own_opponent")
    assert works(zed)
    assert opens(link(cup, "zed", by=oscar, revoke_others=True))


def test_a_superuser_who_plays_gets_no_link_for_anyone_with_a_part_in_the_match(organizer, root, ann, admin_as):
    managed = new_player("kim", manager=ann.player)
    other_root = new_player("rita", is_superuser=True, password_hash=make_password(PASSWORD))
    cup = Cup.start(organizer, [root, "zed"])
    everyone = Cup.create(organizer, [organizer, other_root, ann, "yan"], slug="spring")
    Duel.start(root, managed)
    assert cup.refused("entrants/zed/link", by=root) == (403, "own_opponent")
    assert cup.refused("entrants/root/link", {"revoke_others": True}, by=root) == (403, "link_not_yours")
    for name in ("olga", "rita", "ann"):
        assert everyone.refused(f"entrants/{name}/link", {"revoke_others": True}, by=root) == (403, "own_opponent")
    assert [each["link"] for each in cup.post("links", by=root)["results"]] == [None, None]
    assert opens(link(everyone, "yan", by=root))
    action = {"action": "download_sign_in_links", "_selected_action": ann.player.pk, "revoke_others": ""}
    answer = admin_as(root).post("/admin/players/player/", action, follow=True).text
    assert ("sign-in#" in answer, "No links were made" in answer, works(ann)) == (False, True, True)
