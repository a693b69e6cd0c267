from dataclasses import dataclass
from enum import StrEnum


class Action(StrEnum):
    START = "start"
    DYE = "dye"
    RANDOMIZE = "randomize"


@dataclass(frozen=True, slots=True)
class Move:
    """A start names a cell, a dye names a cell or a color, and a randomize names nothing."""

    action: Action
    cell: int | None = None
    color: int | None = None
