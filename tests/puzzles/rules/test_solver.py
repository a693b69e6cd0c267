import pytest

from benchmarks.solver import clears
from hapwhite.core.chance import Chance
from puzzles.rules import flood_it, regions
from puzzles.rules.dyes import dyes_on_offer
from puzzles.rules.regions import RegionMap
from puzzles.rules.solver import solve
from tests.puzzles.sketches import board_from


def random_cells(seed, size, colors):
    chance = Chance(str(seed))
    return "".join(chance.choice(colors) for _ in range(size))


def fewest_dyes(board):
    areas, dyes = {board.opening().area}, 0
    while board.grid.cells not in areas:
        dyes += 1
        areas = {area | dye.gains for area in areas for dye in dyes_on_offer(board.grid, board.painting, area)}
    return dyes


def planned(board, **options):
    origins = [board.grid.only(start) for start in board.starts]
    plan = solve(RegionMap(board.grid, board.painting), origins, width=16, **options)
    return [board.grid.ids(cells) for cells in (plan.origin, *plan.gains)]


def test_a_wide_beam_matches_an_exhaustive_search():
    for seed in range(25):
        cells = random_cells(seed, 36, "rbyg")
        board = board_from(" ".join(cells[row : row + 6] for row in range(0, 36, 6)))
        assert len(flood_it.solution(cells)) == fewest_dyes(board)


@pytest.mark.parametrize("width", [1, 8])
@pytest.mark.parametrize(
    ("side", "colors"), [(2, "01"), (3, "123456789"), (9, "12"), (12, "0123456789"), (24, "123456")]
)
def test_solutions_clear_boards_of_any_size_and_palette(side, colors, width):
    cells = random_cells(side, side * side, colors)
    assert clears(cells, flood_it.solution(cells, width=width))


@pytest.mark.parametrize("cells", ["1", "7777"])
def test_a_board_of_one_color_needs_no_move(cells):
    assert flood_it.solution(cells) == []


def test_a_board_too_large_for_all_its_distances_is_still_solved(monkeypatch):
    monkeypatch.setattr(regions, "_MOST_REACH_BITS", 1)
    cells = random_cells(0, 100, "12345")
    assert clears(cells, flood_it.solution(cells, width=4))


def test_the_solver_picks_the_best_start():
    assert planned(board_from("gybrbyg", starts=(0, 3))) == [[3], [2, 4], [1, 5], [0, 6]]


def test_the_solver_chains_through_a_dual():
    assert planned(board_from("g*rbyby", starts=(2,), duals=["by"])) == [[2], [1, 3, 4, 5, 6], [0]]


def test_the_solver_steps_around_cells_to_avoid_when_it_can():
    board = board_from("yrb", starts=(1,))
    assert planned(board, avoid=[board.grid.only(2)]) == [[1], [0], [2]]
    assert planned(board, avoid=[board.grid.only(0)]) == [[1], [2], [0]]
    assert len(planned(board, avoid=[board.grid.cells])) == 3
