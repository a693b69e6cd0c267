import pytest

from hapwhite.players.models import Player
from tests.support.callers import PASSWORD, new_player
from tests.support.cups import Cup

NOT_YOURS = (403, "link_not_yours")


@pytest.fixture
def oscar(db):
    return new_player("oscar", is_organizer=True)


def test_a_link_signs_its_player_in_and_leads_to_the_event(organizer):
    cup = Cup.create(organizer, ["zed"])
    assert cup.caller("zed").get("me/")["username"] == "zed"
    assert "/sign-in?next=/tournaments/winter#" in cup.post("entrants/ZED/link", {"revoke_others": True})["link"]


def test_entering_an_existing_player_gives_no_way_into_their_account(organizer, oscar, ann, bo):
    Cup.create(oscar, ["zed"], slug="spring")
    cup = Cup.create(organizer, [ann, bo, "zed", "yan"])
    assert {cup.refused(f"entrants/{name}/link") for name in ("ann", "bo", "zed")} == {NOT_YOURS}
    assert [each["username"] for each in cup.post("links")["results"] if each["link"]] == ["yan"]


def test_an_account_is_its_owners_once_they_set_a_password(organizer):
    cup = Cup.create(organizer, ["zed"])
    cup.caller("zed").post("me/password/", {"password": PASSWORD})
    assert cup.refused("entrants/zed/link") == NOT_YOURS


@pytest.mark.parametrize("role", ["is_organizer", "is_superuser"])
def test_there_is_no_link_for_an_account_that_has_gained_powers(organizer, role):
    cup = Cup.create(organizer, ["zed"])
    Player.objects.filter(username="zed").update(**{role: True})
    assert cup.refused("entrants/zed/link") == NOT_YOURS


def test_a_cohost_has_the_links_only_while_they_are_one(organizer, oscar):
    cup, own = Cup.create(organizer, ["zed"]), Cup.create(oscar, ["zed"], slug="spring")
    cup.post("organizers", {"username": "oscar"})
    assert own.post("entrants/zed/link")["link"]
    organizer.delete(f"{cup.path}organizers/oscar/")
    assert own.refused("entrants/zed/link") == NOT_YOURS


def test_an_organizer_who_plays_gets_no_link_into_their_opponents_view(organizer):
    cup = Cup.start(organizer, [organizer, "p02", "p03", "p04"])
    assert cup.refused("entrants/p04/link") == cup.refused("entrants/p04/withdraw") == (403, "own_opponent")
    assert [each["username"] for each in cup.post("links")["results"] if each["link"]] == ["p02", "p03"]
    assert not cup.rows("entrants")[3]["withdrawn"]


def test_a_superuser_gets_a_link_for_one_named_player_but_not_for_all_by_accident(organizer, ann):
    cup, root = Cup.create(organizer, [ann, "zed"]), new_player("root", is_superuser=True)
    assert cup.post("entrants/ann/link", {"revoke_others": True}, by=root)["link"]
    assert [bool(each["link"]) for each in cup.post("links", by=root)["results"]] == [False, True]


def test_an_entrant_gets_no_links(organizer):
    cup = Cup.create(organizer, ["zed", "yan"])
    for action in ("links", "entrants/yan/link", "entrants/zed/link"):
        assert cup.refused(action, by=cup.caller("zed")) == (403, "not_your_event")
