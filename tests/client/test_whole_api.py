"""The client and the server against the OpenAPI document."""

import json
import os
import re

import httpx
import pytest
from jsonschema import Draft202012Validator

from client.write_shapes import answer_shapes
from hapwhite.core.api.openapi.finishing import EXAMPLES, media_of
from hapwhite.feeds.feed_events import FeedEventType
from hapwhite_client import shapes
from tests.client.examples import shortened, sides_of
from tests.client.tour import tour_everything


@pytest.fixture
def document(visitor):
    return visitor.get("schema/", format="json")


def operations_in(document):
    return {
        (method.upper(), path): each for path, methods in document["paths"].items() for method, each in methods.items()
    }


def faults(value, schema, document):
    checker = Draft202012Validator({**schema, "components": document["components"]})
    return [fault.message for fault in checker.iter_errors(value)]


def download_each_list_both_ways(wire, document):
    with httpx.Client(base_url="http://localhost", transport=wire) as http:
        for path in (path for path in document["paths"] if path.endswith(".csv/")):
            path = path.format(slug="spring" if "/seasons/" in path else "winter")
            assert http.get(path).content == http.get(path.replace(".csv/", "/?format=csv")).content


def exchanges_by_operation(wire, document):
    found = {}
    for (method, path), operation in operations_in(document).items():
        pattern = re.compile(re.sub("{.*?}", "[^/]+", path) + "?")
        found[operation["operationId"]] = [
            list(sides_of(operation, request, answer))
            for request, answer in wire.exchanges
            if request.method == method and pattern.fullmatch(request.url.path) and answer.is_success
        ]
    return found


def renew_examples(exchanges, document):
    """An example that still holds is kept, so that its ids and times do not churn."""
    old, new = json.loads(EXAMPLES.read_bytes()), {"get_schema": {"answer": {"openapi": document["openapi"]}}}
    for name, seen in sorted(exchanges.items()):
        for side, body, schema in (each for sides in seen for each in sides):
            kept = old.get(name, {}).get(side)
            still_holds = kept is not None and not faults(kept, schema, document)
            new.setdefault(name, {}).setdefault(side, kept if still_holds else shortened(body))
    EXAMPLES.write_text("{\n" + ",\n".join(f'"{name}": {json.dumps(new[name])}' for name in sorted(new)) + "\n}\n")


def test_the_client_uses_every_operation_as_the_document_says(connect, wire, document, ann, bo, organizer, tmp_path):
    tour_everything(connect, ann, bo, organizer, tmp_path)
    download_each_list_both_ways(wire, document)

    exchanges = exchanges_by_operation(wire, document)
    unused = [name for name, seen in exchanges.items() if not seen]
    assert unused == ["get_schema"], "Give the client a method for each, and call it in tour.py."
    for name, seen in exchanges.items():
        for side, body, schema in (each for sides in seen for each in sides):
            assert faults(body, schema, document) == [], (name, side)
    if os.environ.get("REGENERATE"):
        renew_examples(exchanges, document)


def test_every_operation_has_an_example_that_keeps_to_its_schema(document):
    for operation in operations_in(document).values():
        for side, media in media_of(operation).items():
            if side == "answer" or "example" in media or operation["requestBody"].get("required"):
                assert "example" in media, f"{operation['operationId']} has no example. Run `make generated`."
                assert faults(media["example"], media["schema"], document) == [], "Run `make generated`."


def test_a_refused_command_keeps_to_the_document(document, duel, ann):
    answer = ann.send("POST", "commands/", {"text": "?proceed", "match": duel.id})
    described = operations_in(document)["POST", "/api/v1/commands/"]["responses"]["409"]
    shape = described["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
    assert answer.json().keys() == document["components"]["schemas"][shape]["properties"].keys()


def test_every_type_of_feed_event_has_a_shape(document):
    described = document["components"]["schemas"]["FeedEvent"]["discriminator"]["mapping"]
    assert described.keys() == {member for kind in FeedEventType.__subclasses__() for member in kind}
    assert [member for kind in FeedEventType.__subclasses__() for member in kind if not member.meaning] == []


def test_no_two_shapes_share_a_description(document):
    descriptions = [each["description"] for each in document["components"]["schemas"].values() if "description" in each]
    assert len(descriptions) == len(set(descriptions))


def test_the_clients_types_are_those_of_the_document(document):
    served = {f"{name}.{field}" for name, shape in answer_shapes(document).items() for field in shape["properties"]}
    typed = {name: shape for name, shape in vars(shapes).items() if hasattr(shape, "__required_keys__")}
    fields = {f"{name}.{field}" for name, shape in typed.items() for field in shape.__annotations__}
    assert fields == served, "Run `make generated`."
