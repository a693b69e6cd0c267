import pytest

from hapwhite.core.chance import Chance
from puzzles.rules.painting import paint
from tests.puzzles.sketches import Sketch, board_from


def randomized_until(wanted, text, **options):
    """The game and turn of the first seed whose shuffle has the wanted result."""
    for seed in range(200):
        game = Sketch(text, seed=str(seed), **options)
        turn = game.randomize()
        if wanted(game):
            return game, turn
    raise AssertionError("No seed gave that shuffle.")


def test_randomize_costs_a_turn_counts_against_the_score_and_spares_duals():
    game = Sketch("@*bbb bbbbb bbbbb", duals=["by"])
    turn = game.randomize()
    assert (game.tally.turns_left, game.tally.randomizations, game.tally.points) == (9, 1, -2)
    assert game.drawn.startswith("@*")
    assert game.ids(turn.steps[0].cells) == list(range(2, 15))
    assert len(set(turn.steps[0].colors)) > 1


def test_the_area_absorbs_connected_cells_of_either_of_its_colors():
    game, turn = randomized_until(lambda game: game.position.area == 0b111, "@gggg", area_colors="rb")
    shuffle, claim = turn.steps
    assert set(shuffle.colors[:2]) <= {0, 1}
    assert shuffle.colors[2] in {2, 3}
    assert (game.ids(turn.gained), claim.colors) == ([1, 2], (0, 1))


def test_absorbed_cells_collect_a_bonus_and_set_off_nothing_else():
    markers = [("bonus", 1, 2), ("brown", 2, 3), ("extra_turn", 3, 3), ("randomizer", 4, 3)]
    game, turn = randomized_until(lambda game: game.position.area == 0b1111, "@ggggg", markers=markers)
    assert turn.set_off == ["bonus"]
    assert (game.tally.bonuses, game.tally.turns_left) == (1, 9)
    assert [marker.kind for marker in game.position.markers] == ["randomizer"]


def test_a_shuffle_can_clear_the_board():
    game, _ = randomized_until(lambda game: game.drawn == "@@\n", "@b", turns=1)
    assert game.tally.outcome == "cleared"


@pytest.mark.parametrize("cell", [1, 2], ids=["its own cell", "a neighbor"])
def test_a_randomizer_shuffles_for_free_after_the_claim(cell):
    game = Sketch("@byyyyyyyy", markers=[("randomizer", cell, 1)])
    turn = game.dye("b")
    assert [step.kind for step in turn.steps[:3]] == ["claim", "set_off", "shuffle"]
    assert game.ids(turn.steps[2].cells) == list(range(2, 10))
    assert (game.tally.turns_left, game.tally.randomizations) == (9, 0)


def test_a_shuffle_clumps_as_the_deal_did():
    game = Sketch("@" + "b" * 60, clumping=-1.0)
    colors = game.randomize().steps[0].colors
    assert all(colors[cell] != colors[cell + 1] for cell in range(59))


@pytest.mark.parametrize(("clumping", "alike"), [(-0.6, 0.1), (0.0, 0.25), (0.6, 0.7)])
def test_clumping_is_the_chance_to_copy_or_avoid_a_neighbor(clumping, alike):
    grid = board_from("b" * 3000).grid
    by_color = paint(grid, grid.cells, color_count=4, clumping=clumping, chance=Chance("paint"))
    assert sum((cells & cells >> 1).bit_count() for cells in by_color) / 2999 == pytest.approx(alike, abs=0.03)
