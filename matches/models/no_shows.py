"""In a quick match, whoever opens no board in the first minutes has not come."""

from datetime import datetime, timedelta

from matches.models.loaded_match import LoadedMatch, Side
from matches.rules.phases import Phase
from matches.rules.quick import TIME_TO_SHOW


def open_by(loaded: LoadedMatch, side: Side) -> datetime | None:
    """Counted back from the deadline, so that it moves with it. A replaced board may have been their first."""
    match = loaded.match
    if not (match.quick and match.deadline and loaded.phase is Phase.SOLVING) or side.boards or match.replaced_boards:
        return None
    return match.deadline - timedelta(seconds=loaded.options.solve_seconds) + TIME_TO_SHOW


def yet_to_show(loaded: LoadedMatch) -> list[Side]:
    return [side for side in loaded.sides if open_by(loaded, side)]


def next_deadline(loaded: LoadedMatch) -> datetime | None:
    absent = yet_to_show(loaded)
    return open_by(loaded, absent[0]) if absent else loaded.match.deadline
