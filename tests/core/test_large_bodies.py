import json

import pytest

from hapwhite.core import rates
from hapwhite.core.api import idempotency
from hapwhite.core.api.json import MAX_DIGITS, MAX_FIELDS, MAX_VALUES
from hapwhite.core.body_limits import JSON_BODY_BYTES, LARGE_BODY_WAITS
from tests.support.callers import Caller
from tests.support.cups import Cup
from tests.support.routes import api_routes, fill

KEYED = {"Content-Type": "application/json", "Idempotency-Key": "once"}


@pytest.fixture
def cup(organizer):
    return Cup.create(organizer)


@pytest.fixture
def no_fingerprints(monkeypatch):
    monkeypatch.setattr(idempotency, "attempt_of", lambda *_: pytest.fail("The body was fingerprinted."))


def padded(text):
    return {"content": text.encode().ljust(JSON_BODY_BYTES + 1), "headers": KEYED}


def test_each_route_for_large_bodies_admits_its_organizer_alone_and_counts_only_refusals(
    cup, organizer, outsider, monkeypatch
):
    organizer.post("isinglass/contests/", {"slug": cup.slug, "name": "Winter Contest"})
    counted = []
    monkeypatch.setattr(rates.Rate, "count", lambda _, who: counted.append(who))
    large = [route for route in api_routes() if route.operation.max_body > JSON_BODY_BYTES]
    assert large
    for route in large:
        for caller, status in [(organizer, 100), (outsider, 403)]:
            asking = Caller(caller.username, caller.token, **{LARGE_BODY_WAITS: True})
            assert asking.send("POST", fill(route.path, slug=cup.slug, number=1)).status_code == status, route
    assert set(counted) == {str(outsider.player.pk)}


def test_a_strangers_body_is_neither_parsed_nor_fingerprinted(cup, outsider, no_fingerprints):
    assert cup.refused("roster", by=outsider, **padded("not JSON")) == (403, "not_your_event")


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        (json.dumps({"rows": [[]] * MAX_VALUES}), (413, "body_too_large")),
        (json.dumps(dict.fromkeys(range(MAX_FIELDS + 1))), (400, "parse_error")),
        (f'{{"rows": [{"9" * (MAX_DIGITS + 1)}]}}', (400, "parse_error")),
        (f'{{"rows": [0.{"9" * MAX_DIGITS}]}}', (400, "parse_error")),
    ],
    ids=["values", "fields", "digits", "decimals"],
)
def test_a_costly_shape_is_refused_before_it_is_fingerprinted(cup, no_fingerprints, text, refusal):
    assert cup.refused("roster", **padded(text)) == refusal


def test_a_large_roster_sent_twice_is_imported_once(cup):
    first, again = (cup.post("roster", **padded('{"rows": ["ann", "bo"]}')) for _ in range(2))
    assert (first["added"], again) == (2, first)
    assert cup.refused("roster", **padded('{"rows": ["cy"]}')) == (409, "idempotency_key_reused")
