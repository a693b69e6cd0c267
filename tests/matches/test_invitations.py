import pytest

from matches.services import creating
from tests.support.callers import Caller
from tests.support.duel import Duel, seat

PIECES = [
    {"shape": shape, "color": color, "background": "gray"}
    for shape in ("circle", "triangle", "square")
    for color in ("red", "blue", "yellow")
]


def invite(inviter, opponent, **body):
    return Duel(inviter.post("matches/", {"opponent": opponent, **body})["id"])


def listed(caller, **query):
    return [match["id"] for match in caller.get("matches/", **query)["results"]]


def test_only_the_invited_player_answers_and_only_the_inviter_cancels(ann, bo, outsider):
    duel = invite(ann, "BO")
    assert (duel.view(ann)["actions"], duel.view(bo)["actions"]) == (["cancel"], ["accept", "decline"])
    for caller, move in [(ann, "accept"), (outsider, "accept"), (ann, "decline"), (bo, "cancel")]:
        assert duel.refused(caller, move) == (403, "not_your_invitation")
    for move in ("concede", "boards/1/open"):
        assert duel.refused(ann, move) == (409, "wrong_phase")
    assert duel.post(bo, "accept")["phase"] == "solving"
    assert duel.refused(ann, "cancel") == (409, "wrong_phase")


def test_a_declined_or_cancelled_invitation_is_over(ann, bo):
    for caller, move in [(bo, "decline"), (ann, "cancel")]:
        duel = invite(ann, "bo")
        ended = duel.post(caller, move)
        assert (ended["phase"], ended["result"]) == ("cancelled", None)
        assert duel.refused(bo, "accept") == (409, "match_over")


@pytest.mark.parametrize("public", [True, False])
def test_the_first_to_accept_an_open_invitation_gets_it(ann, bo, outsider, visitor, public):
    duel = invite(ann, None, public=public)
    assert (duel.view(bo)["actions"], duel.view(visitor)["actions"]) == (["accept"], [])
    assert listed(bo, open="true") == ([duel.id] if public else [])
    assert duel.post(bo, "accept")["you"] == "bo"
    assert duel.refused(outsider, "accept") == (409, "invitation_taken")
    assert outsider.send("GET", duel.path).status_code == (200 if public else 404)
    assert listed(bo, open="true") == []


@pytest.mark.parametrize(
    ("body", "attr"),
    [
        ({}, "opponent"),
        ({"opponent": "nobody"}, "opponent"),
        ({"opponent": "Ann"}, "opponent"),
        ({"opponent": "bo", "pubic": False}, "pubic"),
        ({"opponent": "bo", "public": "no"}, "public"),
        ({"opponent": "bo", "boards": [PIECES] * 8}, "boards"),
        ({"opponent": "bo", "options": {"round": [8]}}, "options.round"),
        ({"opponent": "bo", "options": {"rounds": [4, 3]}}, "options.rounds"),
        ({"opponent": "bo", "options": {"rounds": [8, 0]}}, "options.rounds.1"),
        ({"opponent": "bo", "options": {"solve_seconds": 4}}, "options.solve_seconds"),
        ({"opponent": "bo", "options": {"move_seconds": 30 * 86400 + 1}}, "options.move_seconds"),
        ({"opponent": "bo", "options": {"penalty_seconds": 3601}}, "options.penalty_seconds"),
        ({"opponent": "house", "options": {"house_pace": "brisk"}}, "options.house_pace"),
    ],
)
def test_a_bad_invitation_names_its_field_and_makes_no_match(ann, bo, body, attr):
    answer = ann.send("POST", "matches/", body)
    assert (answer.status_code, answer.json()["errors"][0]["attr"]) == (400, attr)
    assert listed(ann) == []


@pytest.mark.parametrize(
    ("body", "rated"),
    [
        ({}, True),
        ({"options": {"rounds": [8], "penalty_seconds": 400}}, True),
        ({"rated": False}, False),
        ({"seed": "again"}, False),
        ({"options": {"penalty_seconds": 399}}, False),
    ],
)
def test_only_the_usual_game_is_rated(ann, bo, body, rated):
    assert invite(ann, "bo", **body).view(ann)["rated"] is rated


def test_a_guest_makes_a_match_unrated(ann, visitor):
    guest = Caller(**visitor.post("guests/"))
    assert invite(ann, None).post(guest, "accept")["rated"] is False


def test_a_chosen_seed_repeats_the_boards_and_both_players_see_it(ann, bo, visitor):
    one, other = (Duel.start(ann, bo, seed="again") for _ in range(2))
    assert [one.view(caller)["seed"] for caller in (ann, bo, visitor)] == ["again", "again", None]
    first, second = (seat(duel.post(bo, "boards/1/open"))["boards"][0]["pieces"] for duel in (one, other))
    assert first == second


def test_an_organizer_starts_a_match_on_their_own_boards(organizer, ann, bo):
    body = {"players": ["ann", "bo"], "boards": [PIECES] * 8, "public": False}
    assert ann.refused("POST", "matches/", body) == (403, "not_an_organizer")
    assert organizer.refused("POST", "matches/", body | {"boards": [PIECES[:1] * 9] * 8}) == (400, "invalid")
    assert organizer.refused("POST", "matches/", body | {"players": ["ann", "ANN"]}) == (400, "invalid")
    started = organizer.post("matches/", body)
    assert (started["phase"], started["you"], started["rated"]) == ("solving", None, False)
    assert len(Duel(started["id"]).open(ann, 5)) == 12
    assert listed(organizer) == [started["id"]]


def test_lists_filter_and_page_newest_first(clock, ann, bo, outsider):
    waiting, running, hidden = invite(ann, "bo"), Duel.start(ann, outsider), invite(bo, "ann", public=False)
    assert set(listed(ann, player="ann")) == {waiting.id, running.id, hidden.id}
    assert set(listed(outsider, player="ann")) == {waiting.id, running.id}
    assert set(listed(ann, waiting_for="ann")) == {running.id, hidden.id}
    assert listed(ann, player="bo", waiting_for="ann") == [hidden.id]
    assert (listed(ann, phase="solving"), listed(ann, player="nobody")) == ([running.id], [])
    clock.advance(seconds=1)
    newest = invite(ann, None)
    page = ann.get("matches/", limit=3)
    assert page["results"][0]["id"] == newest.id
    assert "rounds" not in page["results"][0]
    assert "boards" not in page["results"][0]["players"][0]
    rest = ann.get(page["next"])
    assert (len({match["id"] for match in page["results"] + rest["results"]}), rest["next"]) == (4, None)
    assert ann.refused("GET", "matches/?cursor=abc") == (400, "invalid")


def test_a_player_can_start_only_so_many_matches(ann, settings, monkeypatch):
    monkeypatch.setattr(creating, "UNFINISHED_MATCHES", 2)
    first, _ = invite(ann, None), invite(ann, "house")
    assert ann.refused("POST", "matches/", {"opponent": None}) == (409, "too_many_matches")
    first.post(ann, "cancel")
    invite(ann, None)
    settings.THROTTLE = False
    invite(ann, None)
