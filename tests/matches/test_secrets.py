"""Two worlds that differ only in a secret must look the same, byte for byte, to everyone else."""

from uuid import UUID, uuid4

import pytest

from matches.models import Match
from tests.support.callers import undone_afterwards
from tests.support.duel import Duel, seat
from tests.support.jobs import run_jobs
from tests.support.routes import api_routes, fill


def everything_shown(caller, duel):
    """The answer of every GET route that can be filled in with this match and its players."""
    paths = {
        fill(route.path, match_id=duel.id, username=username, number=number)
        for route in api_routes()
        if route.method == "GET" and route.operation.name != "get_schema"
        for username in ("ann", "bo")
        for number in (1, 2)
    }
    paths |= {"matches/?player=ann", "matches/?waiting_for=ann", f"{duel.path}events/?after=1"}
    answers = {path: caller.send("GET", path) for path in sorted(paths - {None})}
    return {
        path: (answer.status_code, sorted(answer.headers.items()), answer.content) for path, answer in answers.items()
    }


@pytest.fixture
def look_alike(clock, duel, bo, outsider, visitor):
    def compare(*worlds):
        sights = []
        for world in worlds:
            with undone_afterwards():
                world()
                run_jobs()
                sights.append([everything_shown(caller, duel) for caller in (bo, outsider, visitor)])
        assert sights[0][0][duel.path][0] == 200
        for other in sights[1:]:
            assert other == sights[0]

    return compare


def test_the_comparison_notices_a_public_difference(look_alike, duel, ann):
    with pytest.raises(AssertionError):
        look_alike(lambda: None, lambda: duel.solve(ann))


def test_nothing_of_part_one_shows_before_the_player_is_done(look_alike, duel, ann):
    def call_two():
        duel.open(ann, 1)
        duel.post(ann, "boards/1/haps", {"haps": ["123", "456"]})

    look_alike(lambda: None, call_two, lambda: duel.solve(ann, range(1, 8)))


def test_a_finished_players_calls_and_penalties_stay_secret(look_alike, duel, ann):
    def call_nothing():
        for number in range(8, 0, -1):
            duel.open(ann, number)
            duel.post(ann, f"boards/{number}/gyul")

    look_alike(lambda: duel.solve(ann), call_nothing)


def test_a_sealed_bid_shows_only_that_it_was_made(look_alike, duel, ann):
    def lowest_bids(view):
        return [{"card": card, "tile": seat(view)["tiles"][-1 - n]} for n, card in enumerate(view["round"]["cards"])]

    duel.to_bidding()
    look_alike(lambda: duel.bid(ann), lambda: duel.bid(ann, lowest_bids))


def redeal(duel, **changes):
    match = Match.objects.get(pk=UUID(duel.id))
    match.stored_deal |= {name: change(match.stored_deal[name]) for name, change in changes.items()}
    match.save()


def test_unopened_boards_stay_secret(look_alike, duel, ann, bo):
    duel.open(bo, 1)
    duel.solve(ann, [2])
    look_alike(lambda: None, lambda: redeal(duel, boards=lambda boards: boards[:1] + boards[:0:-1]))


def test_later_cards_stay_secret(look_alike, duel):
    duel.to_bidding()
    look_alike(
        lambda: None,
        lambda: redeal(duel, cards=lambda cards: cards[:2] + cards[:1:-1], tiebreak_cards=lambda cards: cards[::-1]),
    )


def test_no_route_shows_a_live_seed(duel, ann):
    seed = Match.objects.get().seed.encode()
    duel.to_bidding()
    assert not [path for path, (_, _, body) in everything_shown(ann, duel).items() if seed in body]


def test_a_private_match_answers_like_one_that_does_not_exist(ann, bo, outsider, organizer, visitor):
    duel = Duel.start(ann, bo, public=False).to_bidding()
    routes = [route for route in api_routes() if "{match_id}" in route.path]
    assert len(routes) > 10
    for caller in (outsider, organizer, visitor):
        assert caller.get("matches/")["results"] == []
        for route in routes:
            hidden, missing = (
                caller.send(
                    route.method, fill(route.path, match_id=match_id, number=1, username="bo"), route.sample_body
                )
                for match_id in (duel.id, uuid4())
            )
            assert (hidden.status_code, hidden.content) == (missing.status_code, missing.content), route
            assert hidden.status_code in ((404,) if caller.token else (401, 404)), route


def test_revision_grows_exactly_when_the_view_changes(clock, duel, ann, bo, visitor):
    last = {caller: duel.view(caller) for caller in (ann, bo, visitor)}
    steps = [lambda: duel.open(ann, 1), lambda: duel.open(ann, 1)]
    steps += [lambda: duel.post(ann, "boards/1/haps", {"haps": ["123"]})] * 2
    steps += [lambda: duel.post(ann, "boards/1/gyul"), run_jobs, run_jobs, lambda: duel.solve(ann, range(2, 9))]
    steps += [lambda: duel.solve(bo), run_jobs, lambda: duel.post(ann, "proceed"), lambda: duel.post(bo, "proceed")]
    steps += [lambda: duel.bid(bo), lambda: duel.bid(bo), lambda: duel.bid(ann), lambda: duel.post(bo, "concede")]
    for step in steps:
        step()
        for caller, before in last.items():
            last[caller] = now = duel.view(caller)
            changed = now | {"revision": 0} != before | {"revision": 0}
            assert now["revision"] > before["revision"] if changed else now["revision"] == before["revision"]
