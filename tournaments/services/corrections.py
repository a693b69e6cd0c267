"""Carries a match's result into its tournament: the first one, and any that a ruling puts in its place."""

from functools import partial
from uuid import UUID

from matches.models import Match
from matches.rules import phases
from matches.services import timing
from tournaments.feed_events import TournamentFeedEvent
from tournaments.loading import read_tournament
from tournaments.models import Event, Pairing, Tournament
from tournaments.presenters.table_news import has_played
from tournaments.rules.choices import Phase, Release, RoundState
from tournaments.rules.field import Table
from tournaments.services import bracket_seats, results, rounds, table_matches
from tournaments.services.advancing import advance_soon
from tournaments.services.event_lock import announce, event_locked

NOTHING_FURTHER = "No further round is paired, and the tournament does not end, until this match has a result."
SERIES_CUT_SHORT = (
    "{first} v {second} in round {round} has already begun, so the bracket goes on by the old result. One more match "
    "could not change that, so the series ends as it stands. At a level score it keeps its old result."
)


def lock_event_of(match_id: UUID) -> None:
    """Lock the match's tournament, if it has one. That comes before the match's own lock."""
    committee = Match.objects.filter(pk=match_id).values("committee_id")
    list(Event.objects.select_for_update(no_key=True).filter(committee__in=committee).values_list("pk"))


def is_overtaken(match_id: UUID) -> bool:
    """Whether its bracket has gone on, so that no new result could reach it. Under the tournament's lock."""
    tournament = Tournament.objects.filter(committee__matches=match_id).first()
    return bool(tournament and (pairing := _pairing_of(match_id)) and bracket_seats.begun_after(tournament, pairing))


def result_changed(match_id: UUID) -> list[str]:
    """Call it once the match is saved. Returns a sentence for each thing that stays as the old result made it."""
    tournament = Tournament.objects.filter(committee__matches=match_id).first()
    if tournament is None:
        return []
    with event_locked(tournament):
        # Even if the table has no news: a match can be replayed before its first result was recorded.
        if tournament.paused:
            table_matches.change_match(match_id, partial(timing.hold, reason=phases.Hold.EVENT_PAUSED))
        pairing = _pairing_of(match_id)
        if pairing is None:
            return []
        was = pairing.as_table
        not_undone, overtaken_by = results.record(tournament, pairing, match_id)
        if overtaken_by:
            bracket_seats.go_on_as_before(pairing, was, overtaken_by)
            not_undone.append(SERIES_CUT_SHORT.format_map(bracket_seats.blanks_for(overtaken_by)))
        elif (pairing.as_table != was or _is_put_back(pairing)) and tournament.phase != Phase.CANCELLED:
            not_undone += _reach_later_rounds(tournament, pairing, was)
            if tournament.phase == Phase.FINISHED:
                _finish_again(tournament)
        table_matches.start_some(tournament, most=2)  # Its winner's next match, and its loser's.
        advance_soon(tournament)
        return not_undone


def _pairing_of(match_id: UUID) -> Pairing | None:
    """None for a match that was called off to seat its table again."""
    pairings = Pairing.objects.select_related("round", "first__player", "second__player")
    return pairings.filter(has_played(match_id)).first()


def _is_put_back(pairing: Pairing) -> bool:
    """A series that was cut short has again been won outright, by the player who went on."""
    return pairing.overturned and pairing.decided and pairing.winner_id == pairing.advanced_id


def _reach_later_rounds(tournament: Tournament, pairing: Pairing, was: Table) -> list[str]:
    later = list(tournament.rounds.filter(number__gt=pairing.round.number).order_by("number"))
    not_undone = []
    if later and later[-1].state == RoundState.DRAFT and (tournament.rules.pairs_by_standings or not pairing.decided):
        draft = later.pop()
        if draft.paired_by_hand:
            not_undone.append(f"Your own pairings for round {draft.number} are dropped, and it will be paired again.")
        draft.delete()
    not_undone += bracket_seats.carry_on(tournament, pairing, was)
    if tournament.rules.pairs_by_standings:
        not_undone += [f"Round {each.number} was paired on the old result, and its pairings stand." for each in later]
    if later and not pairing.decided:
        if tournament.release == Release.ROLLING:
            not_undone.append("The tournament does not end until this match has a result.")
        else:
            not_undone.append(NOTHING_FURTHER)
    return not_undone


def _finish_again(tournament: Tournament) -> None:
    if rounds.all_complete(tournament) and tournament.rules.is_over(read_tournament(tournament.pk).field):
        rounds.finish(tournament)
    else:
        tournament.phase, tournament.winner, tournament.ended_at = Phase.RUNNING, None, None
        tournament.save(update_fields=["phase", "winner", "ended_at"])
        announce(tournament, TournamentFeedEvent.TOURNAMENT_REOPENED)
