"""What an organizer does to a tournament. Each wants `advancing.advance` called after its transaction."""

from hapwhite.core import clock
from hapwhite.players.models import Player
from matches.models import Board
from matches.rules.phases import UNDER_WAY
from tournaments.errors import (
    AlreadyStarted,
    OwnOpponent,
    TooFewEntrants,
    TooManyEntrants,
)
from tournaments.feed_events import TournamentFeedEvent
from tournaments.loading import read_tournament
from tournaments.models import Tournament
from tournaments.presenters.attendance import goes_by_check_in, would_play
from tournaments.rules.choices import Phase, RoundState
from tournaments.services import places, rounds, table_matches
from tournaments.services.advancing import leave_to_caller
from tournaments.services.event_lock import announce, check_ongoing, check_running, event_locked


def start(*, tournament: Tournament) -> None:
    with event_locked(tournament):
        check_ongoing(tournament)
        if tournament.phase != Phase.REGISTERING:
            raise AlreadyStarted
        entrants = would_play(tournament).count()
        if entrants < 2:
            raise TooFewEntrants("Fewer than two entrants have checked in." if goes_by_check_in(tournament) else None)
        check_size(tournament, entrants)
        places.close_the_field(tournament)
        tournament.phase, tournament.start_problem = Phase.RUNNING, ""
        if tournament.starts_at:
            tournament.starts_at = min(tournament.starts_at, clock.now())
        tournament.save(update_fields=["phase", "start_problem", "starts_at"])
        announce(tournament, TournamentFeedEvent.TOURNAMENT_STARTED)
        # Round 1 has no rematch to avoid, so it is quick enough to pair under the lock.
        rounds.follow_plan(tournament, rounds.plan_next(read_tournament(tournament.pk)))
        leave_to_caller(tournament)


def check_size(tournament: Tournament, entrants: int) -> None:
    rules = tournament.rules
    if rules.most_entrants and entrants > rules.most_entrants:
        raise TooManyEntrants(
            f"A {rules.title.lower()} takes {rules.most_entrants} entrants at most. A Swiss takes any number."
        )


def set_paused(*, tournament: Tournament, paused: bool) -> None:
    """Players can still move in a pause. It holds the deadlines and the next round."""
    with event_locked(tournament):
        check_running(tournament)
        if tournament.paused != paused:
            tournament.paused = paused
            tournament.save(update_fields=["paused"])
            announce(
                tournament, TournamentFeedEvent.TOURNAMENT_PAUSED if paused else TournamentFeedEvent.TOURNAMENT_RESUMED
            )
        if paused:
            table_matches.stop_deadlines(tournament)
        leave_to_caller(tournament)


def cancel(*, tournament: Tournament, by: Player | None = None) -> None:
    """Finished matches keep their results, and the others are called off."""
    with event_locked(tournament):
        check_ongoing(tournament)
        if by and _has_begun_a_match(by, tournament):
            raise OwnOpponent(
                "This would call off a match that you have begun. Finish or concede it, or ask a co-host."
            )
        tournament.phase, tournament.paused, tournament.ended_at = Phase.CANCELLED, False, clock.now()
        tournament.save(update_fields=["phase", "paused", "ended_at"])
        tournament.rounds.filter(state=RoundState.DRAFT).delete()
        announce(tournament, TournamentFeedEvent.TOURNAMENT_CANCELLED)
        table_matches.stop_deadlines(tournament)
        leave_to_caller(tournament)


def _has_begun_a_match(player: Player, tournament: Tournament) -> bool:
    opened = Board.objects.filter(seat__player=player, match__committee=tournament.committee_id)
    return opened.filter(match__phase__in=UNDER_WAY).exists()
