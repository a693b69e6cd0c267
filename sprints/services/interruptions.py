"""As in a match, a board that was open during an outage is replaced. The sprint keeps its other times and its rank.

The new board comes from the seed, so all whose daily board was interrupted get the same one, and none has seen it.
"""

from datetime import datetime
from functools import partial
from uuid import UUID

from django.db import transaction

from hapwhite.core import outages
from hapwhite.core.errors import MendFirst
from matches.errors import BoardNotOpen
from sprints.loading import LoadedSprint
from sprints.models import Sprint, SprintBoard
from sprints.rules.phases import SprintPhase
from sprints.rules.training import deal_replacement


def check_clock(loaded: LoadedSprint, number: int, arrived_at: datetime) -> None:
    """For a call, which may come before the job below has run."""
    board = loaded.boards.get(number)
    if board is None and number in loaded.sprint.replacements:
        raise BoardNotOpen(f"Board {number} was open while the server was down, so it has been replaced.")
    if board and outages.interrupted(board.opened_at, arrived_at):
        raise MendFirst(partial(_replace, board.sprint_id, board.pk))


def replace_interrupted_boards() -> None:
    until = outages.watched_until()
    for board in list(SprintBoard.objects.filter(elapsed_ms=None, sprint__phase=SprintPhase.SOLVING)):
        if outages.interrupted(board.opened_at, until):
            _replace(board.sprint_id, board.pk)


@transaction.atomic
def _replace(sprint_id: UUID, board_id: int) -> None:
    sprint = Sprint.objects.select_for_update(no_key=True).filter(pk=sprint_id, phase=SprintPhase.SOLVING).first()
    board = SprintBoard.objects.filter(pk=board_id, elapsed_ms=None).first()
    if sprint and board:
        board.delete()
        sprint.replacements.append(board.number)
        count = sprint.replacements.count(board.number)
        sprint.dealt[board.number - 1] = deal_replacement(sprint.seed, sprint.trained_kind, board.number, count)
        sprint.revision += 1
        sprint.save(update_fields=["replacements", "dealt", "revision"])
