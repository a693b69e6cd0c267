"""A session is five boards at one level. The turn limit falls by one a board."""

from dataclasses import dataclass
from enum import StrEnum

from puzzles.rules.markers import MarkerKind

BOARD_NUMBERS = range(1, 6)


class Level(StrEnum):
    NOVICE = "novice"
    INTERMEDIATE = "intermediate"
    EXPERT = "expert"


@dataclass(frozen=True)
class LevelRules:
    """Each pair is a least and a most."""

    cells: tuple[int, int]
    colors: tuple[int, int]
    hole_size: tuple[int, int]
    duals: tuple[int, int]
    starts: int
    first_turn_limit: int
    markers: frozenset[MarkerKind]

    def turn_limit(self, board_number: int) -> int:
        return self.first_turn_limit - (board_number - 1)


LEVELS = {
    Level.NOVICE: LevelRules(
        cells=(150, 200),
        colors=(4, 4),
        hole_size=(1, 2),
        duals=(0, 0),
        starts=1,
        first_turn_limit=20,
        markers=frozenset({MarkerKind.BONUS}),
    ),
    Level.INTERMEDIATE: LevelRules(
        cells=(200, 250),
        colors=(5, 5),
        hole_size=(1, 2),
        duals=(1, 2),
        starts=4,
        first_turn_limit=24,
        markers=frozenset(MarkerKind) - {MarkerKind.BROWN},
    ),
    Level.EXPERT: LevelRules(
        cells=(251, 330),
        colors=(6, 7),
        hole_size=(3, 6),
        duals=(1, 2),
        starts=4,
        first_turn_limit=30,
        markers=frozenset(MarkerKind),
    ),
}
