"""Requests about accounts and invitations that reach two processes at the same instant."""

from uuid import uuid4

from tests.live.test_races import at_once, statuses
from tests.live.test_streams import following
from tests.support.callers import PASSWORD, Caller
from tests.support.cups import Cup
from tests.support.duel import Duel

ROUNDS = 3


def test_a_sign_up_sent_four_times_makes_one_account(two_processes):
    for path, body in (("guests/", {}), ("players/", {"username": "twin", "password": PASSWORD})):
        answers = at_once(two_processes, *[(Caller(), path, body, {"Idempotency-Key": str(uuid4())})] * 4)
        assert (statuses(answers), len({answer.text for answer in answers})) == ([201] * 4, 1)


def test_both_players_press_rematch_twice_and_get_one_match(two_processes, newcomer):
    ann, bo = newcomer(two_processes), newcomer(two_processes)
    duel = Duel.start(ann, bo)
    for _ in range(ROUNDS):
        duel.post(ann, "concede")
        answers = at_once(two_processes, *[(player, f"{duel.path}rematch/") for player in (ann, bo) * 2])
        (rematch,) = {answer.json()["id"] for answer in answers}
        duel = Duel(rematch, ann, bo)
        assert duel.view(ann)["phase"] == "solving"
    assert len(ann.get("matches/", player=ann.username)["results"]) == ROUNDS + 1


def test_no_invitation_slips_past_a_block(two_processes, newcomer):
    ann, bo = newcomer(two_processes), newcomer(two_processes)
    for _ in range(ROUNDS):
        invitations = [(bo, "matches/", {"opponent": ann.username})] * 3
        answers = at_once(two_processes, *invitations, (ann, "me/blocks/", {"username": bo.username}))
        assert set(statuses(answers)) <= {200, 201, 403}
        assert ann.get("matches/", waiting_for=ann.username)["results"] == []
        ann.delete(f"me/blocks/{bo.username}/")


def test_a_link_lets_one_in_and_no_sign_in_slips_past_a_new_one(two_processes):
    cup = Cup.create(two_processes.organizer("linker"), ["zed"], url=two_processes.url)
    renewal = (cup.organizer, f"{cup.path}entrants/zed/link/", {"revoke_others": True})
    with following(cup.caller("zed"), "me/events/") as events:
        link = cup.organizer.post(*renewal[1:])["link"]
        assert list(events) == []
    for _ in range(ROUNDS):
        renewed, *sign_ins = at_once(two_processes, renewal, *[(Caller(), "tokens/", {"link": link})] * 3)
        assert statuses(sign_ins) in ([201, 401, 401], [401] * 3)
        for token in (answer.json()["token"] for answer in sign_ins if answer.is_success):
            assert Caller(token=token, url=two_processes.url).refused("GET", "me/")[0] == 401
        link = renewed.json()["link"]
    links = [link, cup.post("entrants/zed/link")["link"]] * 2
    sign_ins = at_once(two_processes, *[(Caller(), "tokens/", {"link": each}) for each in links])
    assert statuses(sign_ins) == [201, 401, 401, 401]
