"""The tests solve boards at once, which would leave every match unrated and every sprint with the bots."""

from datetime import timedelta

import pytest

from matches.rules import too_fast

_THE_LINE = too_fast.MS_FOR_A_HAP


@pytest.fixture(autouse=True)
def _no_play_is_too_fast(monkeypatch):
    monkeypatch.setattr(too_fast, "MS_FOR_A_HAP", 0)


@pytest.fixture
def real_speed_limit(_no_play_is_too_fast, monkeypatch):
    monkeypatch.setattr(too_fast, "MS_FOR_A_HAP", _THE_LINE)


@pytest.fixture(autouse=True)
def _no_dye_is_hasty(monkeypatch):
    monkeypatch.setattr("puzzles.rules.haste.QUICKEST_MOVE", timedelta())
