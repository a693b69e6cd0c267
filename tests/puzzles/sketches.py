"""Small boards drawn as text: a color's initial, `@` for the area, `*` for a dual, `.` for no cell."""

from dataclasses import replace

from puzzles.rules import pictures
from puzzles.rules.board import Board, Position
from puzzles.rules.grid import grid_of
from puzzles.rules.markers import Marker, MarkerKind
from puzzles.rules.moves import Action, Move
from puzzles.rules.painting import Dual
from puzzles.rules.play import play
from puzzles.rules.score import Tally
from puzzles.rules.tilings import Tiling


def picture(text):
    return "".join(f"{row}\n" for row in text.split())


def board_from(text, *, tiling=Tiling.SQUARE, starts=(0,), duals=(), turns=10, seed="sketch", clumping=0.0):
    """No marker ever appears on it. `duals` gives each `*` its two initials."""
    drawn = picture(text)
    grid = grid_of(tiling, pictures.plan_in(drawn))
    cells = [cell for cell, site in enumerate(grid.sites) if drawn[site] == pictures.DUAL]
    pairs = [tuple(map(pictures.INITIALS.index, initials)) for initials in duals]
    painting = pictures.painting_in(drawn, 4, [Dual(*dual) for dual in zip(cells, pairs, strict=True)])
    return Board(seed, 1, grid, painting, starts, turns, clumping, frozenset())


class Sketch:
    """A game in progress. Its area is red and began at the first `@`; `markers` are (kind, cell, turns)."""

    def __init__(self, text, *, markers=(), area_colors="r", start=None, **options):
        self.board = board_from(text, **options)
        area = pictures.area_in(picture(text))
        self.position = Position(
            self.board.painting,
            Tally(self.board.turn_limit),
            start=self.board.grid.first(area) if start is None else start,
            area=area,
            area_colors=tuple(map(pictures.INITIALS.index, area_colors)),
            markers=tuple(Marker(MarkerKind(kind), cell, turns) for kind, cell, turns in markers),
        )

    def play(self, move):
        turn = play(self.board, self.position, move)
        self.position = turn.position
        return turn

    def dye(self, initial):
        return self.play(Move(Action.DYE, color=pictures.INITIALS.index(initial)))

    def pick(self, cell):
        return self.play(Move(Action.DYE, cell))

    def randomize(self):
        return self.play(Move(Action.RANDOMIZE))

    def with_markers_appearing(self, kinds=MarkerKind):
        self.board = replace(self.board, marker_kinds=frozenset(kinds))
        return self

    def ids(self, cells):
        return self.board.grid.ids(cells)

    @property
    def drawn(self):
        return pictures.draw(self.board.grid, self.position.painting, self.position.area)

    @property
    def tally(self):
        return self.position.tally
