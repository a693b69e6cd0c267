from puzzles.rules.play import choices, move_for
from tests.puzzles.sketches import Sketch, picture


def test_chance_falls_as_it_did_when_this_game_was_recorded():
    """Replays run stored moves through the rules again. If this fails, stored games no longer replay."""
    rows = "@bygrbyg " + "ygrbygrb rbygrbyg " * 3
    game, set_off = Sketch(rows, seed="recorded 9", turns=12, clumping=0.3).with_markers_appearing(), []
    while dyes := choices(game.board, game.position):
        set_off += game.play(move_for(game.board, dyes[0])).set_off
    assert set_off == ["randomizer", "brown", "randomizer"]
    assert game.drawn == picture("""
        @@@@@@@y
        @@@@@@@g
        @@@ggg@g
        @@@@g@@@
        @@@@@y@@
        @@@@gyyy
        @@@@gyyg
    """)
