import pytest
from jsonschema import Draft202012Validator


@pytest.fixture
def fits(visitor):
    schemas = visitor.get("schema/")["components"]["schemas"]
    return lambda name, value: Draft202012Validator(schemas[name]).is_valid(value)


def test_the_document_allows_just_the_moves_that_the_server_reads(fits, novice):
    targets = [{}, {"cell": 0}, {"color": "red"}, {"cell": 0, "color": "red"}]
    for body in [
        {"action": action, "move": 9, **target} for action in ("start", "dye", "randomize") for target in targets
    ]:
        assert fits("PuzzleMoveRequest", body) == (novice.refused(body) == (409, "stale_move")), body


def test_a_corner_is_a_pair(fits):
    cells = [{"id": 0, "neighbors": [], "points": [[0.5] * size]} for size in (1, 2, 3)]
    assert [fits("CellShape", cell) for cell in cells] == [False, True, False]
