"""A stronger Isinglass bot than isinglass_bot.py, which takes the same arguments.

It plans the whole board with a beam search: at each depth it keeps only the few most promising areas. It plans anew
each turn, as markers and shuffles change the board.
"""

from collections.abc import Iterable

from isinglass_bot import main

from hapwhite_client.shapes import PuzzlePosition

BEAM = 12

Cells = frozenset[int]


class Cloth:
    """The board as patches of one color. An area is a set of patches, each known by its lowest cell."""

    def __init__(self, board: PuzzlePosition, neighbors: list[list[int]]) -> None:
        self.colors, self.patch_of = board["colors"], dict[int, int]()
        for first in range(len(neighbors)):
            reached = [first]
            for cell in reached:
                if cell not in self.patch_of:
                    self.patch_of[cell] = first
                    reached += [each for each in neighbors[cell] if self.colors[each] == self.colors[first]]
        self.touching: dict[int, set[int]] = {patch: set() for patch in self.patch_of.values()}
        for cell, patch in self.patch_of.items():
            self.touching[patch].update(self.patch_of[each] for each in neighbors[cell])

    def area_of(self, cells: Iterable[int]) -> Cells:
        return frozenset(self.patch_of[cell] for cell in cells)

    def rim(self, area: Iterable[int]) -> set[int]:
        return set().union(*(self.touching[patch] for patch in area))

    def after_each_dye(self, area: Cells) -> list[Cells]:
        rim = self.rim(area) - area
        colors = dict.fromkeys(self.colors[patch] for patch in sorted(rim))
        return [area | {patch for patch in rim if self.colors[patch] == color} for color in colors]

    def work_left(self, area: Cells) -> int:
        """The distances to all unclaimed patches. It makes the search reach for far corners before it fills in."""
        total, reached, edge = 0, set(area), set(area)
        while edge := self.rim(edge) - reached:
            total += len(self.touching) - len(reached)
            reached |= edge
        return total


def best_first_move(cloth: Cloth, moves: dict[Cells, int]) -> int:
    """`moves` has the cell to pick for each area that this turn can give."""
    while True:
        beam = sorted(moves, key=cloth.work_left)[:BEAM]
        if len(beam[0]) == len(cloth.touching) or len({moves[area] for area in beam}) == 1:
            return moves[beam[0]]
        moves = {after: moves[area] for area in reversed(beam) for after in cloth.after_each_dye(area)}


def choose(board: PuzzlePosition, neighbors: list[list[int]]) -> dict[str, object]:
    cloth = Cloth(board, neighbors)
    if board["start"] is None:
        starts = {cloth.area_of([cell]): cell for cell in board["starts"]}
        return {"action": "start", "cell": best_first_move(cloth, starts)}
    safe = [choice for choice in board["choices"] if "brown" not in choice["sets_off"]]
    if not safe:
        return {"action": "randomize"}
    dyes = {cloth.area_of(board["area"] + choice["gains"]): choice["cell"] for choice in safe}
    return {"action": "dye", "cell": best_first_move(cloth, dyes)}


if __name__ == "__main__":
    main(choose)
