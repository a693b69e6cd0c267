import pytest

from hapwhite.core import clock as server_clock
from hapwhite.core.models import Job
from hapwhite.players.models import Block
from matches.models import Match, QuickWait, Rating
from notices.presenters.for_players import notice_of
from tests.support.callers import new_player
from tests.support.duel import Duel
from tests.support.jobs import run_jobs


def ask(caller, **terms):
    return caller.post("matches/", {"opponent": None, "quick": True, **terms})


def waiting(caller, **terms):
    view = ask(caller, **terms)
    assert view["phase"] == "invited"
    return Duel(view["id"], caller)


def players_in(view):
    return [each["username"] for each in view["players"]]


def rated(username, rating):
    caller = new_player(username)
    figures = {"mu": 25, "sigma": 1, "wins": 1, "losses": 1, "reached_at": server_clock.now()}
    Rating.objects.create(player=caller.player, rating=rating, **figures)
    return caller


def keep_apart(*callers):
    for place, one in enumerate(callers):
        for other in callers[:place]:
            one.post("me/blocks/", {"username": other.username})


def test_the_first_waits_and_the_second_starts_a_live_match(ann, bo):
    wait = waiting(ann)
    assert (wait.view(ann)["quick"], wait.view(ann)["actions"]) == (True, ["cancel"])
    view = ask(bo)
    assert (view["id"], view["phase"], view["rated"], players_in(view)) == (wait.id, "solving", True, ["ann", "bo"])
    assert (view["options"]["solve_seconds"], view["options"]["move_seconds"]) == (2700, 180)
    assert [event["type"] for event in ann.get("me/events/")["results"]] == ["started", "your_turn"]
    assert Duel(wait.id, ann, bo).to_bidding().bid_to_the_end()["result"]["reason"] == "points"


def test_a_wait_is_no_open_invitation_and_takes_none(ann, bo, outsider):
    invitation = outsider.post("matches/", {"opponent": None})
    wait = waiting(ann)
    assert [match["id"] for match in bo.get("matches/", open="true")["results"]] == [invitation["id"]]
    assert wait.view(bo)["actions"] == []
    assert wait.refused(bo, "accept") == (403, "not_your_invitation")
    status = ann.post("commands/", {"text": "?status", "match": wait.id})
    assert status["reply"].startswith("ann is looking for an opponent.")


@pytest.mark.parametrize(("own", "nearest"), [(1, "low"), (9, "middle"), (16, "high"), (15, "middle"), (None, "low")])
def test_the_nearest_in_rating_is_chosen_and_of_two_the_longer_waiting(db, own, nearest):
    waiters = [rated("middle", 10), rated("high", 20), new_player("low")]
    keep_apart(*waiters)
    for waiter in waiters:
        waiting(waiter)
    assert players_in(ask(new_player("me") if own is None else rated("me", own))) == [nearest, "me"]


@pytest.mark.parametrize("blocker_waits", [True, False])
@pytest.mark.parametrize("managed", [True, False])
def test_a_block_keeps_two_apart_whoever_asks_first(ann, bo, blocker_waits, managed):
    ann.post("me/blocks/", {"username": "bo"})
    if managed:
        new_player("puppet", manager=bo.player)
        bo.http.headers["Acting-As"] = "puppet"
    first, second = (ann, bo) if blocker_waits else (bo, ann)
    wait, other_wait = waiting(first), waiting(second)

    Block.objects.all().delete()
    assert (ask(second)["id"], other_wait.view(second)["cancellation"]) == (wait.id, "withdrawn")


def test_asking_again_gives_the_same_wait_and_then_the_same_match(ann, bo, outsider):
    wait = waiting(ann)
    assert waiting(ann).id == ask(bo)["id"] == wait.id
    waiting(outsider)
    assert ask(ann)["id"] == ask(bo)["id"] == wait.id
    assert Match.objects.count() == 2

    wait.post(bo, "concede")
    assert players_in(ask(ann)) == ["cy", "ann"]


def test_an_opponent_who_never_plays_does_not_keep_one_from_asking_again(ann, bo):
    duel = waiting(ann)
    ask(bo)
    duel.solve(ann)
    assert waiting(ann).id != duel.id
    assert ask(bo)["id"] == duel.id


def test_nobody_is_paired_with_one_who_cancelled(ann, bo):
    assert waiting(ann).post(ann, "cancel")["cancellation"] == "withdrawn"
    waiting(bo)


def test_silence_ends_a_wait_and_nobody_elses_reading_keeps_it_up(clock, ann, bo, visitor):
    wait = waiting(ann)
    clock.advance(seconds=19)
    for onlooker in (bo, visitor):
        wait.view(onlooker), onlooker.get(f"{wait.path}events/")
    ann.get("me/events/")
    clock.advance(seconds=1)
    wait.view(ann)
    waiting(bo).post(bo, "cancel")
    run_jobs()
    assert wait.view(ann)["cancellation"] == "expired"
    assert [notice_of(event, ann.player) for event in ann.get("me/events/")["results"]] == [None]

    clock.advance(seconds=20)
    run_jobs()
    assert not QuickWait.objects.exists()
    assert not Job.objects.filter(task__startswith="matches.").exists()


@pytest.mark.parametrize("sign", ["", "events/", "asking"])
def test_reading_following_or_asking_keeps_a_wait_up_and_changes_no_view(clock, ann, bo, sign):
    wait = waiting(ann)
    before = wait.view(bo)
    for _ in range(4):
        clock.advance(seconds=19)
        run_jobs()
        ask(ann) if sign == "asking" else ann.get(wait.path + sign)
    assert wait.view(bo) | {"server_time": 0} == before | {"server_time": 0}
    assert ask(bo)["id"] == wait.id

    clock.advance(seconds=60)
    run_jobs()
    assert wait.view(ann)["phase"] == "solving"


def test_even_an_attended_wait_ends_after_15_minutes(clock, ann, bo):
    wait = waiting(ann)
    for _ in range(50):
        clock.advance(seconds=18)
        wait.view(ann)
    waiting(bo).post(bo, "cancel")
    assert waiting(ann).id != wait.id


def test_bots_and_those_who_ask_for_privacy_meet_their_like(ann, bo, outsider, visitor):
    public, private, bots = waiting(ann), waiting(bo, public=False), waiting(new_player("bot1", is_bot=True))
    assert ask(new_player("bot2", is_bot=True))["id"] == bots.id
    assert ask(outsider, public=False)["id"] == private.id
    assert visitor.refused("GET", private.path) == (404, "not_found")
    assert public.view(ann)["phase"] == "invited"


def test_asking_on_other_terms_replaces_the_wait(ann, bo):
    first, second = waiting(ann), waiting(ann, rated=False)
    assert first.view(ann)["cancellation"] == "withdrawn"
    view = ask(bo)
    assert (view["id"], view["rated"]) == (second.id, False)


@pytest.mark.parametrize("guest", [True, False])
def test_a_guest_or_a_wish_makes_the_match_unrated(ann, guest):
    waiting(ann)
    view = ask(new_player("dee", is_guest=guest), rated=guest)
    assert (view["phase"], view["rated"]) == ("solving", False)


def test_a_guest_who_asks_twice_has_one_wait(db):
    guest = new_player("dee", is_guest=True)
    assert waiting(guest).id == waiting(guest).id


@pytest.mark.parametrize(
    "terms",
    [
        {"opponent": "house"},
        {"players": ["ann", "bo"]},
        {"seed": "known"},
        {"options": {"penalty_seconds": 0}},
        {"tiles": [1, 2, 3, 4, 5, 6, 7, 8]},
        {"quick": "yes"},
    ],
)
def test_terms_of_ones_own_are_refused(ann, terms):
    answer = ann.send("POST", "matches/", {"opponent": None, "quick": True, **terms})
    assert (answer.status_code, [error["attr"] for error in answer.json()["errors"]]) == (400, [*terms])
    assert not Match.objects.exists()
