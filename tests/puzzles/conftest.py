from dataclasses import replace
from functools import cache

import pytest

from puzzles.rules.dealer import ProvenBoard, deal_session
from puzzles.rules.levels import BOARD_NUMBERS
from puzzles.rules.moves import Action, Move
from tests.puzzles.sitting import Sitting
from tests.puzzles.sketches import board_from

_dealt_once = cache(deal_session)


@pytest.fixture(autouse=True)
def _deal_each_seed_once(monkeypatch):
    monkeypatch.setattr("puzzles.services.board_sets.deal_session", _dealt_once)


@pytest.fixture
def tiny_boards(monkeypatch):
    """Sessions on `ybr`, started in the middle. Two dyes clear a board, so `turns` sets the score: 20 * (turns - 2)."""

    def use(turns):
        board = board_from("ybr", starts=(1,), turns=turns)
        line = (Move(Action.DYE, 0), Move(Action.DYE, 2))
        boards = [ProvenBoard(replace(board, number=number), line) for number in BOARD_NUMBERS]
        monkeypatch.setattr("puzzles.services.board_sets.deal_session", lambda seed, variant: boards)

    use(turns=4)
    return use


@pytest.fixture
def novice(ann):
    return Sitting.start(ann, seed="novice")


@pytest.fixture
def expert(ann):
    return Sitting.start(ann, level="expert", seed="expert")
