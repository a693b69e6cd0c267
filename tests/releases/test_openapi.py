"""A program written to a pinned release's OpenAPI document keeps working."""

from functools import reduce
from operator import getitem

import pytest

from tests.releases.changelog import unannounced
from tests.releases.openapi import api_broken
from tests.releases.pinned import RELEASES

GONE = object()
BIDS, OPEN = "/api/v1/matches/{match_id}/bids/", "/api/v1/matches/{match_id}/boards/{number}/open/"
RATINGS = "/api/v1/leaderboards/hap-and-white/"
TEXT, WHOLE = {"type": "string"}, {"type": "integer"}


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_nothing_in_a_releases_api_is_lost(release, visitor):
    assert unannounced(api_broken(release.read("openapi"), visitor.get("schema/")), release) == []


def edited(edits):
    """The first release's document, changed. A key is the way to a value, from a route's path or a schema's name."""
    document = RELEASES[0].read("openapi")
    for way, value in edits.items():
        *steps, last = (int(step) if step.isdigit() and len(step) == 1 else step for step in way.split())
        start = document["paths"] if way.startswith("/") else document["components"]["schemas"]
        holder = reduce(getitem, steps, start)
        if value is GONE:
            del holder[last]
        else:
            holder[last] = value
    return document


def named(name):
    return {"$ref": f"#/components/schemas/{name}"}


def shape(**fields):
    return {"type": "object", "properties": fields, "required": list(fields)}


def event(kind, **data):
    return shape(id=WHOLE, type={"const": kind}, at=TEXT | {"format": "date-time"}, data=shape(**data))


def events(*variants):
    return {"FeedEvent": {"oneOf": list(variants), "discriminator": {"propertyName": "type"}}}


def parameter(method_of_path, name):
    path, method = method_of_path.split()
    names = [each["name"] for each in edited({})["paths"][path][method]["parameters"]]
    return f"{method_of_path} parameters {names.index(name)}"


NUMBER, LIMIT = parameter(f"{OPEN} post", "number"), parameter(f"{RATINGS} get", "limit")

HARMLESS = {
    "a board's number is an integer": {f"{NUMBER} schema": WHOLE | {"minimum": 1, "maximum": 8}},
    "a string lists its values": {"ErrorItem properties code": {"type": "string", "enum": ["invalid"]}},
    "an enum gains a name and a value": {
        "Outcome": {"enum": ["cleared", "botched", "skipped"]},
        "BoardResult properties outcome": {"allOf": [named("Outcome")], "description": "How it ended."},
    },
    "an input is no longer required": {"BidsInputRequest required": ["bids"]},
    "an input allows more": {"BidInputRequest properties card": {"type": ["number", "null"], "maximum": 9}},
    "a default goes unsaid": {"NewMatchInputRequest properties public default": GONE},
    "null is worded otherwise": {"ErrorItem properties attr": {"type": ["string", "null"]}},
    "an answer is never null": {"ErrorItem properties attr": TEXT},
    "an answer gains a field": {"Error properties reply": TEXT},
    "events get types": events(event("invited", player=TEXT), event("graded", score=WHOLE)),
    "a spreadsheet is declared otherwise": {f"{RATINGS} get responses 200 content text/csv": {}},
    "a shape loses its name": {
        "Error properties errors items": edited({})["components"]["schemas"]["ErrorItem"],
        "ErrorItem": GONE,
    },
    "a route is new": {"/api/v1/new/": {"get": {}}},
}

BREAKS = [
    ({BIDS: GONE}, f"POST {BIDS} is gone"),
    ({"/api/v1/matches/ post": GONE}, "POST /api/v1/matches/ is gone"),
    ({f"{BIDS} post operationId": "place_bids"}, f"POST {BIDS} is no longer named bid"),
    ({f"{RATINGS} get security": [{"token": []}]}, f"GET {RATINGS} no longer lets in callers with no token"),
    ({LIMIT: GONE}, f"GET {RATINGS} query limit is gone"),
    ({f"{LIMIT} required": True}, f"GET {RATINGS} query limit is now required"),
    ({f"{LIMIT} schema maximum": 50}, f"GET {RATINGS} query limit is narrowed by maximum"),
    ({f"{NUMBER} schema": WHOLE | {"minimum": 1, "maximum": 7}}, f"POST {OPEN} path number is narrowed by maximum"),
    ({f"{BIDS} post responses 409": GONE}, f"POST {BIDS} 409 is gone"),
    ({f"{RATINGS} get responses 200 content text/csv": GONE}, f"GET {RATINGS} 200 text/csv is gone"),
    ({f"{BIDS} post requestBody": GONE}, f"POST {BIDS} body application/json is gone"),
    ({"/api/v1/guests/ post requestBody required": True}, "POST /api/v1/guests/ body is now required"),
    ({"SeatView properties points": GONE}, "SeatView.points is gone"),
    ({"BidView required": ["card"]}, "BidView.tile is now optional"),
    ({"BidView properties tile type": ["integer", "null"]}, "BidView.tile may now be null"),
    ({"BidView properties tile": TEXT}, "BidView.tile may now be string"),
    ({"BidView properties tile": {}}, "BidView.tile may now be anything"),
    ({"MatchRecord properties cards items": TEXT}, "MatchRecord.cards[] may now be string"),
    ({"MatchRecord properties checksums additionalProperties": WHOLE}, "MatchRecord.checksums[] may now be integer"),
    ({"FeedEvent properties at format": "date"}, "FeedEvent.at is no longer a date-time"),
    ({"BoardResult properties outcome enum": ["cleared"]}, "BoardResult.outcome has lost the value botched"),
    ({"BoardResult properties outcome": TEXT}, "BoardResult.outcome no longer lists its values"),
    (events(event("invited"), event("graded") | {"required": ["id", "type", "at"]}), "FeedEvent.data is now optional"),
    ({"NewMatchInputRequest properties seed": GONE}, "NewMatchInputRequest.seed is gone"),
    ({"NewMatchInputRequest required": ["rated"]}, "NewMatchInputRequest.rated is now required"),
    ({"NewMatchInputRequest properties seed type": "string"}, "NewMatchInputRequest.seed no longer takes null"),
    ({"NewMatchInputRequest properties rated default": False}, "NewMatchInputRequest.rated has another default"),
    ({"ReviewInputRequest properties reason minLength": 9}, "ReviewInputRequest.reason is narrowed by minLength"),
    ({"ReviewInputRequest properties reason enum": ["lag"]}, "ReviewInputRequest.reason is narrowed by enum"),
    ({"PuzzleMoveRequest properties action enum 2": GONE}, "PuzzleMoveRequest.action has lost the value randomize"),
    ({"HapsInputRequest properties haps items anyOf 1": GONE}, "HapsInputRequest.haps[] no longer takes integer"),
]


@pytest.mark.parametrize("change", HARMLESS)
def test_a_document_may_grow_and_be_corrected(change):
    assert api_broken(edited({}), edited(HARMLESS[change])) == []


@pytest.mark.parametrize(("edits", "complaint"), BREAKS, ids=[complaint for _, complaint in BREAKS])
def test_a_break_is_noticed(edits, complaint):
    assert api_broken(edited({}), edited(edits)) == [complaint]


def test_a_released_union_keeps_each_variant_whole():
    pinned = edited(HARMLESS["events get types"])
    assert api_broken(pinned, pinned) == []
    assert api_broken(pinned, edited(events(event("graded"), event("ruling", player=TEXT, score=WHOLE)))) == [
        "FeedEvent has lost its variant with type=invited",
        "FeedEvent(type=graded).data.score is gone",
    ]
