import pytest

from tests.puzzles.sketches import Sketch, picture

SEEDS = [f"seed {number}" for number in range(40)]


@pytest.mark.parametrize("cell", [1, 2], ids=["its own cell", "a neighbor"])
def test_a_brown_fails_the_dye_and_still_costs_the_turn(cell):
    game = Sketch("@byg", markers=[("brown", cell, 3), ("bonus", 1 if cell == 2 else 3, 2)])
    turn = game.dye("b")
    assert game.drawn == picture("@byg")
    assert (turn.gained, turn.set_off, game.position.area_colors) == (0, ["brown"], (0,))
    assert (game.tally.turns_left, game.tally.bonuses) == (9, 0)
    assert [marker.kind for marker in game.position.markers] == ["bonus"]


def test_a_brown_further_off_is_harmless():
    game = Sketch("@byg", markers=[("brown", 3, 3)])
    assert game.dye("b").set_off == []


def test_a_brown_cuts_off_what_lay_behind_the_lost_cell():
    # The only cell on the edge is the one above the blue, and the four to its right hang on it.
    game = Sketch(
        """
        @@@@@@@
        ..b....
        ..y....
        """,
        markers=[("brown", 8, 1)],
    )
    assert game.ids(game.dye("b").lost) == [2, 3, 4, 5, 6]
    assert game.ids(game.position.area) == [0, 1]


def test_a_brown_peels_a_tenth_to_a_fifth_layer_by_layer_in_other_colors():
    sizes = set()
    for seed in SEEDS:
        game = Sketch("@@@@@ " * 10 + "ggggg yyyyy", markers=[("brown", 55, 1)], area_colors="rb", seed=seed)
        lost = game.ids(game.dye("g").lost)
        sizes.add(len(lost))
        assert lost[-5:] == [45, 46, 47, 48, 49]
        assert lost[0] >= 40
        assert set(game.drawn) == set("@gy\n")
    assert sizes == {5, 6, 7, 8, 9, 10}


@pytest.mark.parametrize(("text", "lost"), [("@by", []), ("@@by", [1])])
def test_a_brown_takes_at_least_one_cell_but_never_the_start(text, lost):
    game = Sketch(text, markers=[("brown", len(text) - 1, 1)])
    assert game.ids(game.dye("b").lost) == lost


def test_a_brown_takes_a_cell_even_when_the_start_is_the_whole_edge():
    game = Sketch("@@by", start=1, markers=[("brown", 3, 1)])
    assert game.ids(game.dye("b").lost) == [0]


def test_two_browns_cost_one_loss():
    text = "@@@@@ " * 10 + "ggggg yyyyy"
    one, two = Sketch(text, markers=[("brown", 55, 2)]), Sketch(text, markers=[("brown", 55, 2), ("brown", 59, 2)])
    assert one.dye("g").lost == two.dye("g").lost
    assert two.position.markers == ()
