"""Does whatever a tournament is waiting for, in short transactions with the slow work between them."""

from contextlib import suppress
from datetime import timedelta

from hapwhite.core import clock, jobs
from hapwhite.core.database import let_moves_in
from tournaments.loading import read_tournament
from tournaments.models import Round, Tournament
from tournaments.rules.choices import Release
from tournaments.services import rounds, table_matches
from tournaments.services.event_lock import Stale, event_locked
from tournaments.services.may_start import is_moving, round_may_start

ADVANCE = "tournaments.advance"
# A few seconds' work, which is well inside the job's lease. The next run goes on from there.
STEPS_AT_ONCE = 32
HEAD_START = timedelta(seconds=5)


def advance(*, tournament_id: int) -> None:
    """Call it outside any transaction. What a few seconds do not finish is left to the job."""
    if all(_step_if_waiting(tournament_id) for _ in range(STEPS_AT_ONCE)):
        jobs.schedule(ADVANCE, tournament_id)


def advance_fully(*, tournament_id: int) -> None:
    """For an answer that must show every match. Several callers at once share the work."""
    while _step_if_waiting(tournament_id):
        pass


def advance_soon(tournament: Tournament) -> None:
    if _may_be_waiting(tournament):
        jobs.schedule(ADVANCE, tournament.pk)


def leave_to_caller(tournament: Tournament) -> None:
    """An organizer's request calls `advance` after its commit, so as to show the outcome. The job backs it up."""
    if _may_be_waiting(tournament):
        jobs.schedule(ADVANCE, tournament.pk, at=clock.now() + HEAD_START)


def _may_be_waiting(tournament: Tournament) -> bool:
    """This is asked under the lock, so it does not read a whole bracket to be sure."""
    return _rolls(tournament) or tournament.paused or _is_waiting(tournament)


def _is_waiting(tournament: Tournament) -> bool:
    return table_matches.need_updating(tournament) or _needs_round(tournament) or _due_draft(tournament) is not None


def _due_draft(tournament: Tournament) -> Round | None:
    """One that could not start by itself when it was drawn, and now may."""
    draft = rounds.draft_of(tournament)
    return draft if draft and round_may_start(tournament, draft) else None


def _rolls(tournament: Tournament) -> bool:
    return is_moving(tournament) and tournament.release == Release.ROLLING


def _needs_round(tournament: Tournament) -> bool:
    if tournament.paused:
        return _needs_waiting_draft(tournament)
    return is_moving(tournament) and (rounds.all_complete(tournament) or _needs_round_early(tournament))


def _needs_waiting_draft(tournament: Tournament) -> bool:
    """A pause starts nothing and ends nothing. But a round that waits as a draft anyway is there to be looked at."""
    has_a_time = tournament.rounds.count() + 1 in tournament.schedule.later_rounds
    if not (tournament.release == Release.MANUAL or has_a_time) or rounds.draft_of(tournament):
        return False
    if rounds.all_complete(tournament):
        return not tournament.rules.is_over(read_tournament(tournament.pk).field)
    return _needs_round_early(tournament)


def _needs_round_early(tournament: Tournament) -> bool:
    can_pair_early = tournament.rules.can_pair_early
    if not (can_pair_early and tournament.release == Release.ROLLING) or rounds.draft_of(tournament):
        return False
    return can_pair_early(read_tournament(tournament.pk).field)


def _step_if_waiting(tournament_id: int) -> bool:
    tournament = Tournament.objects.get(pk=tournament_id)
    if waiting := _is_waiting(tournament):
        let_moves_in()
        _take_step(tournament)
    return waiting


def _take_step(tournament: Tournament) -> None:
    if table_matches.need_updating(tournament):
        with event_locked(tournament):
            table_matches.update_some(tournament)
        return
    if _due_draft(tournament):
        with event_locked(tournament):
            if draft := _due_draft(tournament):
                rounds.release(tournament, draft)
        return
    loaded = read_tournament(tournament.pk)
    # Asked after the reading, so that the answer still holds if the lock finds the same revision.
    if _needs_round(loaded.tournament):
        plan = rounds.plan_next(loaded)
        with suppress(Stale), event_locked(tournament, unchanged_since=loaded.tournament.revision):
            rounds.follow_plan(tournament, plan)
