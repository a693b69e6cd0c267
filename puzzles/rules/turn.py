"""The account of one move: where it led, and each thing that happened on the way, in order."""

from dataclasses import dataclass
from enum import StrEnum

from puzzles.rules.board import Position
from puzzles.rules.grid import Cells
from puzzles.rules.markers import MarkerKind
from puzzles.rules.score import Rating


class StepKind(StrEnum):
    CLAIM = "claim"
    LOSE = "lose"
    SHUFFLE = "shuffle"
    SET_OFF = "set_off"
    EXPIRE = "expire"
    APPEAR = "appear"


@dataclass(frozen=True, slots=True)
class Step:
    """`colors` are the area's after a claim, and each cell's new color, in row order, after a loss or a shuffle."""

    kind: StepKind
    cells: Cells
    colors: tuple[int, ...] = ()
    marker: MarkerKind | None = None


@dataclass(frozen=True, slots=True)
class Turn:
    position: Position
    steps: tuple[Step, ...]
    rating: Rating | None = None
    clear_bonus: bool = False

    @property
    def gained(self) -> Cells:
        return sum(step.cells for step in self.steps if step.kind is StepKind.CLAIM)

    @property
    def lost(self) -> Cells:
        return sum(step.cells for step in self.steps if step.kind is StepKind.LOSE)

    @property
    def set_off(self) -> list[MarkerKind]:
        return [step.marker for step in self.steps if step.kind is StepKind.SET_OFF and step.marker]
