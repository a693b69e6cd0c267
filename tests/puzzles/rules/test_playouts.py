"""Dealt boards and random play on them, at all 18 combinations. Connection is checked on the polygons alone."""

from collections import defaultdict
from functools import cache
from itertools import combinations, product

import networkx as nx
import pytest

from hapwhite.core.chance import Chance
from puzzles.rules import pictures
from puzzles.rules.dealer import Variant, deal
from puzzles.rules.levels import LEVELS, Level
from puzzles.rules.moves import Action, Move
from puzzles.rules.outlines import Outline, lay_out
from puzzles.rules.play import choices, move_for, play, replay
from puzzles.rules.tilings import Tiling

VARIANTS = [Variant(*three) for three in product(Level, Tiling, Outline)]
pytestmark = pytest.mark.parametrize("variant", VARIANTS, ids=lambda v: f"{v.level}-{v.tiling}-{v.outline}")


@cache
def dealt(variant):
    return [deal(f"playout {variant.tiling}", variant, number) for number in (1, 5)]


def cells_by_edge(grid):
    found = defaultdict(list)
    for cell in range(grid.size):
        points = grid.points(cell)
        for edge in zip(points, points[1:] + points[:1], strict=True):
            found[frozenset(edge)].append(cell)
    return found


def graph_of(grid):
    return nx.Graph(cells for cells in cells_by_edge(grid).values() if len(cells) == 2)


def borders_of(grid):
    """The corners of the outer border, and then those of each hole."""
    lone_edges = nx.Graph(tuple(edge) for edge, cells in cells_by_edge(grid).items() if len(cells) == 1)
    return sorted(nx.connected_components(lone_edges), key=len, reverse=True)


def random_move(board, position, chance):
    if position.start is None:
        return Move(Action.START, chance.choice(board.starts))
    return Move(Action.RANDOMIZE) if chance.below(12) == 0 else move_for(board, chance.choice(choices(board, position)))


def test_a_layout_is_one_piece_of_the_right_size_with_inner_holes(variant):
    least, most = {"novice": (150, 200), "intermediate": (200, 250), "expert": (251, 330)}[variant.level]
    for seed in range(4):
        grid, rim = lay_out(LEVELS[variant.level], variant.tiling, variant.outline, Chance(str(seed)))
        graph = graph_of(grid)
        outer, *holes = borders_of(grid)
        assert least <= grid.size <= most
        assert nx.is_connected(graph)
        assert [tuple(sorted(graph[cell])) for cell in range(grid.size)] == list(grid.neighbors)
        assert 2 <= len(holes) <= 4
        assert all(len(outer.intersection(grid.points(cell))) >= 2 for cell in grid.ids(rim))


def test_a_board_has_what_its_level_promises(variant):
    first, last = (proven.board for proven in dealt(variant))
    limits, colors, starts, duals = {
        "novice": ((20, 16), {4}, 1, {0}),
        "intermediate": ((24, 20), {5}, 4, {1, 2}),
        "expert": ((30, 26), {6, 7}, 4, {1, 2}),
    }[variant.level]
    assert (first.turn_limit, last.turn_limit) == limits
    assert len(first.painting.by_color) == len(last.painting.by_color) in colors
    for board in (first, last):
        graph = graph_of(board.grid)
        assert len({board.started_at(start).area for start in board.starts}) == starts
        assert all(nx.shortest_path_length(graph, *pair) > 3 for pair in combinations(board.starts, 2))
        assert len(board.painting.duals) in duals
        assert not {dual.cell for dual in board.painting.duals} & set(board.starts)
        if variant.level == "novice":
            assert borders_of(board.grid)[0] & set(board.grid.points(board.starts[0]))


def test_the_stored_line_clears_its_board(variant):
    for proven in dealt(variant):
        *_, last = replay(proven.board, proven.line)
        assert last.position.tally.outcome == "cleared"


def test_the_same_seed_deals_the_same_board(variant):
    again, first = deal(f"playout {variant.tiling}", variant, 1), dealt(variant)[0]
    assert again == first


def test_random_play_keeps_the_invariants(variant):
    for proven, attempt in product(dealt(variant), range(2)):
        board, grid, chance = proven.board, proven.board.grid, Chance("random play", attempt)
        graph, position, moves, turns = graph_of(grid), board.opening(), [], []
        while not position.tally.outcome:
            moves.append(random_move(board, position, chance))
            turns.append(turn := play(board, position, moves[-1]))
            assert turn.position.area == position.area + turn.gained - turn.lost
            position = turn.position
            area, painting = grid.ids(position.area), position.painting
            assert position.start in area
            assert nx.is_connected(graph.subgraph(area))
            parts = [area, [dual.cell for dual in painting.duals], *map(grid.ids, painting.by_color)]
            assert sorted(cell for part in parts for cell in part) == list(range(grid.size))
            assert not grid.touching(position.area) & painting.of_colors(position.area_colors)
            assert all(grid.only(marker.cell) & painting.ordinary for marker in position.markers)
            assert {marker.kind for marker in position.markers} <= board.marker_kinds
            assert position.tally.outcome or choices(board, position)
        assert list(replay(board, moves)) == turns
        drawn = pictures.draw(grid, painting, position.area)
        assert pictures.painting_in(drawn, len(painting.by_color), painting.duals) == painting
        assert (pictures.plan_in(drawn), pictures.area_in(drawn)) == (grid.plan, position.area)
