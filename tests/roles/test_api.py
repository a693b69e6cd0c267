from uuid import uuid4

from tests.support.callers import undone_afterwards
from tests.support.routes import api_routes, fill


def answer(caller, route, parts):
    if route.operation.name in ("add_match_cohost", "remove_match_cohost", "make_match_links"):
        parts = parts | {"match_id": parts["single_match_id"]}
    with undone_afterwards():
        return caller.send(route.method, fill(route.path, **parts), route.sample_body)


def test_every_role_against_every_route(make_world, matches_table):
    roles, parts = make_world(public=True)
    rows = {
        repr(route): [answer(caller, route, parts).status_code for caller in roles.values()] for route in api_routes()
    }
    matches_table("api.txt", roles, rows)


def test_to_those_outside_a_private_event_it_does_not_exist(make_world):
    roles, parts = make_world(public=False)
    nowhere = parts | {"slug": "nowhere", "match_id": uuid4(), "single_match_id": uuid4(), "session_id": uuid4()}
    nowhere["sprint_id"] = uuid4()
    for role in ("visitor", "outsider", "rival"):
        for route in api_routes():
            if fill(route.path, **parts) != fill(route.path, **nowhere) and not route.path.startswith("seasons/"):
                hidden, missing = (answer(roles[role], route, each) for each in (parts, nowhere))
                assert (hidden.status_code, hidden.content) == (missing.status_code, missing.content), (role, route)
        for listing in ("tournaments/", "isinglass/contests/", "matches/"):
            assert roles[role].get(listing)["results"] == []
        assert roles[role].get(f"seasons/{parts['slug']}/")["events"] == []
