"""The order within a turn: brown; claim; bonus and extra turn; randomizer; spend the turn; clear bonus; cleared or
botched; markers age; a new marker may appear.

A shuffle repaints the unclaimed cells but the duals, and the area absorbs what is then connected to it in its colors.
Absorbed cells collect a bonus, and any other marker on them just goes.
"""

from dataclasses import replace

from puzzles.rules import markers
from puzzles.rules.board import Board, Position
from puzzles.rules.brown import cells_lost
from puzzles.rules.dyes import Dye
from puzzles.rules.grid import Cells
from puzzles.rules.markers import Marker, MarkerKind
from puzzles.rules.painting import Painting, paint
from puzzles.rules.score import Outcome, Tally, earns_clear_bonus, rating_of
from puzzles.rules.turn import Step, StepKind, Turn


def dye(board: Board, position: Position, chosen: Dye) -> Turn:
    draft = _Draft(board, position)
    reached = markers.set_off_by(board.grid, position.markers, chosen.gains)
    kinds = {marker.kind for marker in reached}
    if MarkerKind.BROWN in kinds:
        draft.set_off(reached)
        draft.lose_area()
    else:
        draft.claim(chosen.gains, chosen.colors)
        draft.set_off(reached)
        if MarkerKind.RANDOMIZER in kinds:
            draft.shuffle()
    return draft.finish()


def randomize(board: Board, position: Position) -> Turn:
    draft = _Draft(board, position)
    draft.shuffle()
    return draft.finish(randomizations=1)


class _Draft:
    """The next position, while a turn works on it."""

    def __init__(self, board: Board, before: Position) -> None:
        self.board, self.grid, self.before = board, board.grid, before
        self.painting, self.area, self.area_colors = before.painting, before.area, before.area_colors
        self.markers = list(before.markers)
        self.earned: list[MarkerKind] = []
        self.steps: list[Step] = []

    def claim(self, cells: Cells, colors: tuple[int, ...]) -> None:
        self.area |= cells
        self.area_colors = colors
        self.painting = self.painting.without(self.grid, cells)
        self.steps.append(Step(StepKind.CLAIM, cells, colors))

    def set_off(self, reached: list[Marker]) -> None:
        self.earned += [marker.kind for marker in reached]
        self._remove(StepKind.SET_OFF, reached)

    def lose_area(self) -> None:
        assert self.before.start is not None
        chance = self.board.chance(self.before, "brown")
        lost = cells_lost(self.grid, self.area, self.grid.only(self.before.start), chance)
        by_color = list(self.painting.by_color)
        allowed = [color for color in range(len(by_color)) if color not in self.area_colors]
        for cell in self.grid.ids(lost):
            by_color[chance.choice(allowed)] |= self.grid.only(cell)
        self.area ^= lost
        self._repaint(StepKind.LOSE, lost, tuple(by_color))

    def shuffle(self) -> None:
        cells, chance = self.painting.ordinary, self.board.chance(self.before, "shuffle")
        color_count = len(self.painting.by_color)
        by_color = paint(self.grid, cells, color_count=color_count, clumping=self.board.clumping, chance=chance)
        self._repaint(StepKind.SHUFFLE, cells, by_color)
        if absorbed := self.grid.flood(self.area, self.painting.of_colors(self.area_colors)) ^ self.area:
            self.claim(absorbed, self.area_colors)
            covered = [marker for marker in self.markers if self.grid.only(marker.cell) & absorbed]
            self.set_off([marker for marker in covered if marker.kind is MarkerKind.BONUS])
            self._remove(StepKind.EXPIRE, [marker for marker in covered if marker.kind is not MarkerKind.BONUS])

    def finish(self, *, randomizations: int = 0) -> Turn:
        size_before, size = self.before.area.bit_count(), self.area.bit_count()
        clear_bonus = earns_clear_bonus(size_before, size)
        tally = self._tally(randomizations, clear_bonus)
        if not tally.outcome:
            self._age_markers()
            self._roll_marker()
        position = Position(
            painting=self.painting,
            tally=tally,
            turns_played=self.before.turns_played + 1,
            start=self.before.start,
            area=self.area,
            area_colors=self.area_colors,
            markers=tuple(self.markers),
        )
        return Turn(position, tuple(self.steps), rating_of(size - size_before, self.grid.size), clear_bonus)

    def _tally(self, randomizations: int, clear_bonus: bool) -> Tally:
        before = self.before.tally
        turns_left = before.turns_left + self.earned.count(MarkerKind.EXTRA_TURN) - 1
        unless_cleared = None if turns_left else Outcome.BOTCHED
        return Tally(
            turns_left=turns_left,
            outcome=Outcome.CLEARED if self.area == self.grid.cells else unless_cleared,
            bonuses=before.bonuses + self.earned.count(MarkerKind.BONUS),
            randomizations=before.randomizations + randomizations,
            clear_bonuses=before.clear_bonuses + clear_bonus,
        )

    def _age_markers(self) -> None:
        self._remove(StepKind.EXPIRE, [marker for marker in self.markers if marker.turns == 1])
        self.markers = [replace(marker, turns=marker.turns - 1) for marker in self.markers]

    def _roll_marker(self) -> None:
        chance = self.board.chance(self.before, "marker")
        kind = markers.roll(chance)
        if kind is None or kind not in self.board.marker_kinds:
            return
        if marker := markers.place(kind, self.grid, self.painting, self.area, tuple(self.markers), chance):
            self.markers.append(marker)
            self.steps.append(Step(StepKind.APPEAR, self.grid.only(marker.cell), marker=kind))

    def _remove(self, why: StepKind, gone: list[Marker]) -> None:
        for marker in gone:
            self.markers.remove(marker)
            self.steps.append(Step(why, self.grid.only(marker.cell), marker=marker.kind))

    def _repaint(self, why: StepKind, cells: Cells, by_color: tuple[Cells, ...]) -> None:
        self.painting = Painting(by_color, self.painting.duals)
        if cells:
            colors = {cell: color for color, some in enumerate(by_color) for cell in self.grid.ids(some & cells)}
            self.steps.append(Step(why, cells, tuple(colors[cell] for cell in self.grid.ids(cells))))
