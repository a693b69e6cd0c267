"""A sprint's moves. With no opponent to wait for, a board is judged in the same step as its Gyul."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.conf import settings

from hapwhite.core import clock, days, rows
from hapwhite.players.models import Player
from matches.rules.haps import Hap, judge
from matches.rules.options import USUAL
from matches.rules.too_fast import Attempt, is_too_fast
from matches.services import runs
from matches.services.saving import in_transaction
from sprints.errors import SprintOver
from sprints.loading import LoadedSprint, best_sprint, lock_own_sprint, with_boards
from sprints.models import SprintBoard
from sprints.rules.phases import SprintPhase
from sprints.services import interruptions


@in_transaction
def open_board(*, sprint_id: UUID, player: Player, number: int) -> LoadedSprint:
    loaded = lock_own_sprint(sprint_id, player)
    if number not in loaded.boards:
        _admit_move(loaded)
        runs.check_none_is_open(loaded)
        _save(loaded)
        runs.start_clock(loaded, SprintBoard(sprint_id=sprint_id, number=number))
    return loaded


@in_transaction
def call_haps(
    *, sprint_id: UUID, player: Player, arrived_at: datetime, number: int, haps: Sequence[Hap], gyul: bool = False
) -> LoadedSprint:
    loaded = lock_own_sprint(sprint_id, player)

    def admit() -> None:
        _admit_move(loaded)
        interruptions.check_clock(loaded, number, arrived_at)

    calls = runs.take_calls(
        loaded,
        number,
        haps,
        gyul=gyul,
        arrived_at=arrived_at,
        game_is_over=loaded.sprint.is_over,
        admit=admit,
    )
    if calls is None:
        return loaded
    board = loaded.boards[number]
    board.calls += [[hap, (calls.at - board.opened_at) // clock.MILLISECOND] for hap in calls.haps]
    if gyul:
        verdict = judge(loaded.sprint.layouts[number - 1], loaded.calls[number])
        board.penalty_ms = verdict.penalty_ms(USUAL.penalty_seconds)
    rows.update(board, "calls", "penalty_ms")
    if loaded.done:
        _finish(loaded, arrived_at)
    else:
        _save(loaded)
    return loaded


@in_transaction
def abandon(*, sprint_id: UUID, player: Player) -> LoadedSprint:
    loaded = lock_own_sprint(sprint_id, player)
    if loaded.sprint.phase != SprintPhase.ABANDONED:
        _admit_move(loaded)
        _save(loaded, phase=SprintPhase.ABANDONED, ended_at=clock.now())
    return loaded


def _admit_move(loaded: LoadedSprint) -> None:
    if loaded.sprint.is_over:
        raise SprintOver


def _finish(loaded: LoadedSprint, arrived_at: datetime) -> None:
    sprint, best = loaded.sprint, best_sprint(loaded.sprint.player)
    # From midnight on, anyone can read the day's boards in the sprints of others.
    is_late = sprint.day is not None and days.day_of(arrived_at) > sprint.day
    _save(
        loaded,
        phase=SprintPhase.FINISHED,
        ended_at=arrived_at,
        total_ms=sum(loaded.times_ms),
        ranked=sprint.ranked and not is_late,
        too_fast=settings.THROTTLE and is_too_fast(_attempts(loaded)),
        best_before_ms=with_boards([best])[0].times_ms if best else None,
    )


def _attempts(loaded: LoadedSprint) -> list[Attempt]:
    layouts = loaded.sprint.layouts
    return [
        Attempt(layouts[number - 1], loaded.calls[number], board.elapsed_ms or 0)
        for number, board in loaded.boards.items()
    ]


def _save(loaded: LoadedSprint, **changes: object) -> None:
    changes["revision"] = loaded.sprint.revision + 1
    for name, value in changes.items():
        setattr(loaded.sprint, name, value)
    rows.update(loaded.sprint, *changes)
    loaded.moved = True
