from collections import Counter

import pytest

from puzzles.rules.markers import MarkerKind
from tests.puzzles.sketches import Sketch


def appearances(text, seeds, kinds=MarkerKind, **options):
    """The markers that appear after dyeing blue, over that many seeds."""
    found = []
    for seed in range(seeds):
        game = Sketch(text, seed=str(seed), **options).with_markers_appearing(kinds)
        if game.dye("b").steps[-1].kind == "appear":
            found.append(game.position.markers[-1])
    return found


def test_a_bonus_needs_its_own_cell_and_stays_for_two_turns():
    game = Sketch("@byg", markers=[("bonus", 2, 2)])
    assert game.dye("b").set_off == []
    assert game.dye("y").set_off == ["bonus"]
    assert (game.tally.bonuses, game.position.markers) == (1, ())


def test_a_marker_expires_after_its_last_turn():
    game = Sketch("@bygb", markers=[("bonus", 3, 2)])
    game.dye("b")
    assert [(step.kind, step.marker) for step in game.dye("y").steps] == [("claim", None), ("expire", "bonus")]
    assert game.dye("g").set_off == []


@pytest.mark.parametrize("cell", [1, 2], ids=["its own cell", "a neighbor"])
def test_an_extra_turn_won_on_the_last_turn_keeps_the_board_alive(cell):
    game = Sketch("@by", turns=1, markers=[("extra_turn", cell, 1)])
    game.dye("b")
    assert (game.tally.outcome, game.tally.turns_left) == (None, 1)
    game.dye("y")
    assert (game.tally.outcome, game.tally.turns_left) == ("cleared", 0)


def test_the_clearing_dye_still_collects_every_marker():
    markers = [("randomizer", 1, 1), ("extra_turn", 2, 1), ("extra_turn", 3, 1), ("bonus", 4, 1)]
    game = Sketch("@bbbb", turns=1, markers=markers)
    assert game.dye("b").set_off == ["extra_turn", "extra_turn", "bonus", "randomizer"]
    assert (game.tally.outcome, game.tally.turns_left, game.tally.bonuses) == ("cleared", 2, 1)


def test_markers_appear_at_their_rates_and_for_their_spans():
    found = appearances("@bygb", 12_000)
    assert len(found) / 12_000 == pytest.approx(0.15, abs=0.01)
    shares = {kind: times / len(found) for kind, times in Counter(marker.kind for marker in found).items()}
    assert shares == pytest.approx({"bonus": 0.4, "brown": 0.3, "randomizer": 0.2, "extra_turn": 0.1}, abs=0.03)
    spans = {kind: {marker.turns for marker in found if marker.kind is kind} for kind in MarkerKind}
    assert spans == {"bonus": {2}, "brown": {1, 2, 3}, "randomizer": {1, 2, 3}, "extra_turn": {1, 2, 3}}


def test_a_kind_that_the_level_lacks_appears_as_nothing():
    bonuses = [marker for marker in appearances("@bygb", 300) if marker.kind == "bonus"]
    assert bonuses
    assert appearances("@bygb", 300, kinds=[MarkerKind.BONUS]) == bonuses


def test_a_marker_appears_off_the_area_within_two_dyes_on_a_free_ordinary_cell():
    # After blue, the dual claims cells 2-4, and then red claims 5-7 or the second dual claims itself.
    found = appearances("@b*ygrrrb ....*....", 400, duals=["yg", "by"], markers=[("bonus", 6, 2)])
    assert {marker.cell for marker in found} == {3, 4, 5, 7}


@pytest.mark.parametrize(("text", "turns"), [("@by", 5), ("@bygb", 1)], ids=["no room", "board over"])
def test_sometimes_nothing_can_appear(text, turns):
    assert appearances(text, 100, turns=turns) == []
