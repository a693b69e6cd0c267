"""The last step of every change to a match."""

from django.conf import settings
from django.db import transaction
from django.dispatch import Signal

from hapwhite.core import jobs, outages, rows
from hapwhite.feeds.services.publishing import publish
from matches.models import Match
from matches.models.loaded_match import LoadedMatch, Side
from matches.models.no_shows import next_deadline
from matches.services import turns

ENFORCE_DEADLINE = "matches.enforce_deadline"

# A service refuses before it writes, and a request is one transaction already, so a savepoint would only cost time.
in_transaction = transaction.atomic(savepoint=False)

# For a match with a managed player, just before its events are written. A receiver may add to them.
relayed_match_changed = Signal()

_COLUMNS = [field.attname for field in Match._meta.concrete_fields]


def save(loaded: LoadedMatch) -> None:
    """Write what changed in the match's own row, who it now waits for, its deadline's job, and its events."""
    match = loaded.match
    changes = {name: getattr(match, name) for name in _COLUMNS if getattr(match, name) != loaded.stored[name]}
    if changes:
        rows.update(match, *changes)
        _save_awaited(loaded)
        turns.tell_whose_turn(loaded)
        loaded.stored.update(changes)
    if changes.keys() & {"ending", "winner_position"}:
        for task in settings.TASKS_AFTER_RESULT_CHANGED:
            jobs.schedule(task, match.pk)
    if "deadline" in changes:
        plan_enforcement(loaded)
    if loaded.unpublished and any(side.manager_id for side in loaded.sides):
        relayed_match_changed.send(Match, loaded=loaded)
    publish(loaded.unpublished)
    loaded.unpublished = []
    loaded.moved = True


def plan_enforcement(loaded: LoadedMatch) -> None:
    """One job serves a deadline twice: first to warn of it, and then to enforce it."""
    if (deadline := loaded.match.deadline) and (first := next_deadline(loaded)):
        enforce_at = outages.when_to_enforce(first)
        at = min(turns.when_to_warn(loaded, deadline) or enforce_at, enforce_at)
        jobs.schedule(ENFORCE_DEADLINE, loaded.match.pk, at=at)
    else:
        jobs.cancel(ENFORCE_DEADLINE, loaded.match.pk)


def note_private_change(loaded: LoadedMatch, side: Side) -> None:
    """For a change that only this player can see. It must leave the match's own row, and so every other view, alone."""
    side.seat.revision += 1
    rows.update(side.seat, "revision")
    loaded.moved = True


def _save_awaited(loaded: LoadedMatch) -> None:
    awaited = loaded.awaited()
    for side in loaded.sides:
        if side.seat.awaited != (side in awaited):
            side.seat.awaited = side in awaited
            rows.update(side.seat, "awaited")
