"""A match's one running deadline: setting it, holding it, moving it, and holding moves to it.

These change a locked match in memory, and the caller then saves it.
"""

from datetime import datetime, timedelta

from hapwhite.core import clock, outages
from matches.errors import DeadlinePassed, MatchOver, WrongPhase
from matches.feed_events import MatchFeedEvent
from matches.models.loaded_match import LoadedMatch
from matches.rules.phases import Hold, Phase

# A hold can come just after the deadline, before it is enforced. Lifting it must not then forfeit at once.
AFTER_LATE_HOLD = timedelta(seconds=30)


def admit_move(loaded: LoadedMatch, arrived_at: datetime, *phases: Phase) -> None:
    """Refuse a move outside its phases, or one that came late, whether or not the deadline's job has run yet."""
    if loaded.is_over:
        raise MatchOver
    if loaded.phase not in phases:
        raise WrongPhase(f"That cannot be done while the match is in its {loaded.phase} phase.")
    check_in_time(loaded, arrived_at, loaded.match.deadline)


def check_in_time(loaded: LoadedMatch, arrived_at: datetime, deadline: datetime | None) -> None:
    if deadline and arrived_at > deadline and arrived_at > deadline + _time_lost(loaded, arrived_at):
        raise DeadlinePassed


def enter(loaded: LoadedMatch, phase: Phase, *, seconds: int | None = None) -> None:
    """Begin a phase or a round, with this long to act in it."""
    loaded.match.phase = phase
    _run_for(loaded, None if seconds is None else timedelta(seconds=seconds))


def hold(loaded: LoadedMatch, reason: Hold) -> None:
    if reason not in loaded.match.holds and not loaded.is_over:
        left = time_left(loaded)
        loaded.match.holds = sorted([*loaded.match.holds, reason])
        _change_deadline(loaded, left)


def release(loaded: LoadedMatch, reason: Hold, *, at_least: timedelta = timedelta()) -> None:
    if reason in loaded.match.holds:
        left = time_left(loaded)
        loaded.match.holds = [other for other in loaded.match.holds if other != reason]
        if left is not None:
            left = max(left, at_least) if left > timedelta() else AFTER_LATE_HOLD
        _change_deadline(loaded, left)


def extend(loaded: LoadedMatch, by: timedelta) -> None:
    left = time_left(loaded)
    if left is not None:
        _change_deadline(loaded, left + by)


def give_back(loaded: LoadedMatch, since: datetime, until: datetime) -> None:
    """Add what the deadline ran between two moments, less outages, which are made up for anyway. Tells nobody."""
    match = loaded.match
    if match.deadline and (since := max(since, match.outages_counted_until or since)) < until:
        match.deadline += until - since - outages.time_lost(since, until)


def make_up_for_outages(loaded: LoadedMatch, until: datetime) -> None:
    match = loaded.match
    if match.deadline and (lost := _time_lost(loaded, until)):
        match.deadline, match.outages_counted_until = match.deadline + lost, until
        announce_deadline(loaded)


def announce_deadline(loaded: LoadedMatch) -> None:
    loaded.announce(MatchFeedEvent.DEADLINE_CHANGED, deadline=loaded.match.deadline, held=loaded.match.holds)


def time_left(loaded: LoadedMatch) -> timedelta | None:
    match, now = loaded.match, clock.now()
    if match.deadline:
        return match.deadline + _time_lost(loaded, now) - now
    return None if match.held_ms is None else match.held_ms * clock.MILLISECOND


def _time_lost(loaded: LoadedMatch, until: datetime) -> timedelta:
    return outages.time_lost(loaded.match.outages_counted_until or until, until)


def _change_deadline(loaded: LoadedMatch, left: timedelta | None) -> None:
    _run_for(loaded, left)
    announce_deadline(loaded)


def _run_for(loaded: LoadedMatch, left: timedelta | None) -> None:
    match = loaded.match
    match.deadline = match.outages_counted_until = match.held_ms = None
    if left is not None and match.holds:
        match.held_ms = left // clock.MILLISECOND
    elif left is not None:
        match.outages_counted_until = clock.now()
        match.deadline = match.outages_counted_until + left
