from tests.puzzles.sketches import Sketch, picture


def test_a_dual_chains_through_both_of_its_colors():
    game = Sketch(
        """
        @*byb
        ggggy
        bygby
        """,
        duals=["by"],
    )
    game.pick(1)
    assert game.drawn == picture("""
        @@@@@
        gggg@
        byg@@
    """)
    assert game.position.area_colors == (1, 2)


def test_a_dual_also_claims_its_colors_on_the_far_side_of_the_area():
    game = Sketch("gyb@*g", duals=["by"])
    game.pick(4)
    assert game.drawn == picture("g@@@@g")


def test_a_dual_is_claimed_only_by_picking_it():
    game = Sketch("@b*b*b", duals=["by", "by"])
    game.dye("b")
    assert game.drawn == picture("@@*b*b")
    game.pick(2)
    assert game.drawn == picture("@@@@*b")


def test_the_area_keeps_both_colors_until_its_next_successful_dye():
    game = Sketch("@@@@*gy .r.....", duals=["by"], markers=[("brown", 6, 2)])
    game.pick(4)
    game.dye("g")
    assert game.position.area_colors == (1, 2)
    game.pick(game.board.grid.first(game.board.grid.touching(game.position.area)))
    assert len(game.position.area_colors) == 1


def test_a_lost_dual_is_an_ordinary_cell():
    game = Sketch("@@@@*gr", duals=["by"], markers=[("brown", 6, 2)])
    game.pick(4)
    assert game.ids(game.dye("g").lost) == [4]
    assert game.position.painting.duals == ()
    assert game.drawn[4] in "rg"
