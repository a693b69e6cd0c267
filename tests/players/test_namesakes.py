"""Nobody shows as another player, as the house, as a deleted player, or as nothing."""

import pytest

from tests.support.callers import PASSWORD, Caller, new_player
from tests.support.cups import Cup
from tests.support.jobs import run_jobs

CYRILLIC_A, CYRILLIC_O, JOINER = "\u0430", "\u043e", "\u200d"
LIKE_BILL_MOOR_OR_ANN = [
    *("Bill Moor", "BILL MOOR", "BiII Moor", "Bill Rnoor", "Bi11 M00r", "BillMoor", f"Bill M{CYRILLIC_O}or"),
    *(f"Bill{JOINER} Moor", "Bill\u2800Moor", "\uff22ill Moor", "\u0392ill Moor", "Bi\u0307ll Moor"),
    *("ann", f"{CYRILLIC_A}nn"),
]


def show_as(caller, name):
    return caller.post("me/profile/", {"display_name": name})["display_name"]


def shown_in(cup):
    return [row["display_name"] or row["username"] for row in cup.rows("entrants")]


@pytest.mark.parametrize("name", LIKE_BILL_MOOR_OR_ANN, ids=ascii)
def test_whoever_comes_later_to_a_name_that_looks_alike_gets_a_number(ann, bo, name):
    show_as(ann, "Bill Moor")
    assert show_as(bo, name) == f"{name} (2)"
    assert show_as(ann, "Bill Moor") == "Bill Moor"


@pytest.mark.parametrize(("one", "other"), [("Zoë", "Zoe"), ("Sam", "Sam B."), ("김철수", "김철순"), ("🎲", "🎯")])
def test_names_that_look_different_stay(ann, bo, one, other):
    assert (show_as(ann, one), show_as(bo, other)) == (one, other)


def test_a_number_is_kept_cannot_be_copied_and_is_free_once_given_up(ann, bo, outsider):
    assert [show_as(each, "Sam") for each in (ann, bo, bo)] == ["Sam", "Sam (2)", "Sam (2)"]
    assert show_as(outsider, "Sam (2)") == "Sam (3)"
    ann.post("me/delete/", {"password": PASSWORD})
    assert show_as(outsider, "Sam") == "Sam"


def test_the_longest_name_and_the_thirtieth_namesake_get_one_too(db):
    names = [new_player(f"p{number}", display_name="x" * 80).player.display_name for number in range(30)]
    assert (len(set(names)), {len(name) for name in names}, names[-1][-6:]) == (30, {80}, "x (30)")


@pytest.mark.parametrize("name", ["The house", "THE HOUSE.", f"The h{CYRILLIC_O}use", "Deleted pIayer"], ids=ascii)
def test_the_servers_own_names_are_refused_but_a_relays_person_still_plays(ann, visitor, name):
    for caller, path in ((ann, "me/profile/"), (visitor, "guests/")):
        assert caller.refused("POST", path, {"display_name": name}) == (400, "reserved_name")
    assert ann.post("me/managed-players/", {"username": "kim", "display_name": name})["display_name"] == "kim"
    assert ann.post("me/managed-players/kim/rename/", {"display_name": name})["display_name"] == "kim"


@pytest.mark.parametrize("name", ["\u3164", "\u2800\u2800", JOINER, "\u0301", "\u200b \ufeff", "\U000e0020"], ids=ascii)
def test_a_name_that_prints_as_nothing_shows_the_username(ann, name):
    assert show_as(ann, name) == "ann"


@pytest.mark.parametrize("username", [f"{CYRILLIC_A}nn", f"h{CYRILLIC_O}use", "the_house", "deleted.player"], ids=ascii)
def test_a_username_cannot_do_it_either(ann, visitor, username):
    guest = Caller(**visitor.post("guests/"))
    assert guest.post("me/password/", {"password": PASSWORD, "username": username})["display_name"] == f"{username} (2)"
    assert show_as(guest, "") == f"{username} (2)"


def test_a_roster_takes_namesakes_and_knows_them_again(organizer):
    new_player("earlier", display_name="Sam Lee")
    cup = Cup.create(organizer)
    rows = [{"username": "Sam Lee"}, {"username": "kim", "display_name": "Sam Lee"}]
    for _ in range(2):
        cup.post("roster", {"rows": rows})
        assert shown_in(cup) == ["Sam Lee", "Sam Lee (2)"]
    elsewhere = [organizer.get(f"players/{name}/")["display_name"] for name in ("sam-lee", "kim")]
    assert elsewhere == ["Sam Lee (2)", "Sam Lee (3)"]


def test_an_events_own_names_are_told_apart_however_they_meet(organizer, ann, bo, outsider):
    cup = Cup.create(organizer, [bo], signup=True)
    cup.post("entrants", {"username": "cy", "display_name": "Robert"})
    cup.post("entrants", {"display_name": "olga"}, by=ann)
    show_as(bo, "Robert")
    run_jobs()
    assert shown_in(cup) == ["Robert (2)", "Robert", "olga (2)"]
