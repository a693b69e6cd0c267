"""An Isinglass contest: one attempt for each entrant, at the same five boards with the same chance."""

from datetime import datetime
from typing import Any

from django.db import transaction

from hapwhite.core import clock, jobs, outages
from hapwhite.core.refusals import BadInput
from hapwhite.players.models import Player
from puzzles.loading import LoadedSession
from puzzles.services.board_sets import Deal, close_board_set, is_too_late, keep_boards, set_closing_time
from puzzles.services.sessions import start_session
from tournaments.access import check_not_barred, sees_scores
from tournaments.errors import EventOver, NotAnEntrant, NotYourEvent
from tournaments.feed_events import TournamentFeedEvent
from tournaments.models import Contest
from tournaments.rules.choices import Phase
from tournaments.services.event_lock import announce, check_ongoing, event_locked
from tournaments.services.event_settings import apply_settings, save_new_event

CLOSE_CONTEST = "tournaments.close_contest"


@transaction.atomic
def create_contest(*, organizer: Player, deal: Deal, **settings: Any) -> Contest:
    _check_closing_time(settings.get("closes_at"))
    contest = Contest(phase=Phase.RUNNING, board_set=keep_boards(deal=deal, shared=True), **settings)
    save_new_event(contest, organizer=organizer)
    _plan_closing(contest)
    return contest


def change_contest(*, contest: Contest, by: Player, **settings: Any) -> None:
    with event_locked(contest):
        if settings.keys() == {"season"}:
            apply_settings(contest, settings)
            return
        check_ongoing(contest)
        if settings.get("hide_scores") is False and not sees_scores(by, contest):
            raise NotYourEvent("You are an entrant, so only another organizer can show the scores.", attr="hide_scores")
        if settings.get("closes_at") != contest.closes_at:
            _check_closing_time(settings.get("closes_at"))
        apply_settings(contest, settings)
        _plan_closing(contest)


def start_attempt(*, contest: Contest, player: Player, arrived_at: datetime | None = None) -> LoadedSession:
    with event_locked(contest):
        if not contest.entrants.filter(player=player, withdrawn=False).exists():
            raise NotAnEntrant
        if not contest.is_ongoing or is_too_late(contest.board_set, arrived_at or clock.now()):
            raise EventOver("This contest has closed.")
        check_not_barred(player, contest)
        return start_session(player=player, board_set=contest.board_set)


def close(*, contest: Contest) -> None:
    """Unfinished attempts end with no score, and every attempt is opened for study. Closing twice changes nothing."""
    with event_locked(contest):
        if contest.is_ongoing:
            close_board_set(board_set=contest.board_set)
            contest.phase, contest.ended_at = Phase.FINISHED, clock.now()
            contest.save(update_fields=["phase", "ended_at"])
            announce(contest, TournamentFeedEvent.CONTEST_CLOSED)
            jobs.cancel(CLOSE_CONTEST, contest.pk)


def close_if_due(*, contest_id: int) -> None:
    contest = Contest.objects.get(pk=contest_id)
    with event_locked(contest):
        if contest.closes_at is None or not contest.is_ongoing:
            return
        watched_until = outages.watched_until()
        if (closes_at := outages.postponed(contest.closes_at, watched_until)) != contest.closes_at:
            apply_settings(contest, {"closes_at": closes_at})
        if outages.may_enforce(closes_at, watched_until):
            close(contest=contest)
        else:
            _plan_closing(contest)


def _check_closing_time(closes_at: datetime | None) -> None:
    if closes_at and closes_at <= clock.now():
        raise BadInput("That time has passed. Choose a later one.", attr="closes_at")


def _plan_closing(contest: Contest) -> None:
    set_closing_time(board_set=contest.board_set, closes_at=contest.closes_at)
    if contest.closes_at:
        jobs.schedule(CLOSE_CONTEST, contest.pk, at=outages.when_to_enforce(contest.closes_at))
    else:
        jobs.cancel(CLOSE_CONTEST, contest.pk)
