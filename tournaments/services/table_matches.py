"""Brings a tournament's matches into line with it: starts them, holds them, lets them go on, or calls them off.

On SQLite every transaction holds up every move, so this is done a few matches at a time. Only stopping the deadlines
cannot wait its turn.
"""

from collections.abc import Callable
from functools import partial
from uuid import UUID

from django.db.models import Q, QuerySet

from matches.loading import lock_match
from matches.models import Match
from matches.models.loaded_match import LoadedMatch
from matches.rules.phases import UNDER_WAY, Cancellation, Hold
from matches.services import saving, timing
from matches.services.creating import MatchSetup, start_match
from matches.services.endings import call_off
from matches.services.holding import hold_all
from tournaments.feed_events import TournamentFeedEvent
from tournaments.models import EarlierMatch, Pairing, Tournament
from tournaments.rules.brackets.layout import Place
from tournaments.rules.choices import Phase
from tournaments.services.event_lock import announce, restamp
from tournaments.services.may_start import tables_that_may_start

MATCHES_AT_ONCE = 8

_HELD = Q(holds__icontains=Hold.EVENT_PAUSED.value)  # SQLite cannot look inside a JSON list.


def need_updating(tournament: Tournament) -> bool:
    return any(each(tournament).exists() for each in (tables_that_may_start, _untold, _out_of_line))


def stop_deadlines(tournament: Tournament) -> None:
    """All of them at this moment, under the tournament's lock. The batches then tell the players."""
    running = _under_way(tournament).exclude(_HELD)
    Pairing.objects.filter(match__in=running).update(pause_untold=True)
    hold_all(running, Hold.EVENT_PAUSED)


def update_some(tournament: Tournament) -> None:
    """One batch, under the tournament's lock."""
    match_ids = list(_out_of_line(tournament).order_by("pk").values_list("pk", flat=True)[:MATCHES_AT_ONCE])
    remedy = _remedy(tournament)
    if not match_ids:
        match_ids = list(_untold(tournament).values_list("match", flat=True)[:MATCHES_AT_ONCE])
        remedy = timing.announce_deadline
    for match_id in match_ids:
        change_match(match_id, remedy)
    Pairing.objects.filter(match__in=match_ids).update(pause_untold=False)
    start_some(tournament, MATCHES_AT_ONCE - len(match_ids))


def start_some(tournament: Tournament, most: int = MATCHES_AT_ONCE) -> None:
    due = tables_that_may_start(tournament).select_related("round", "first__player", "second__player")
    if pairings := list(due.order_by("round__number", "table")[:most]):
        announce(
            tournament, TournamentFeedEvent.MATCHES_STARTED, matches=[_start(tournament, each) for each in pairings]
        )


def _start(tournament: Tournament, pairing: Pairing) -> UUID:
    if pairing.match_id is None:
        pairing.best_of = tournament.best_of_at(Place(pairing.round.number, pairing.table))
        pairing.score = [0, 0] if pairing.best_of > 1 else None
    seated = [entrant for entrant in (pairing.first, pairing.second) if entrant]
    players = [entrant.player for entrant in seated]
    setup = MatchSetup(tournament.options, tournament.public, names=tuple(each.display_name for each in seated))
    match_id = start_match(players=players, setup=setup, committee=tournament.committee).match.pk
    list_matches(pairing, [*pairing.match_ids, match_id])
    pairing.next_match_due = False
    pairing.save(update_fields=["match", "best_of", "score", "next_match_due"])
    restamp(pairing.round_id)
    return match_id


def list_matches(pairing: Pairing, match_ids: list[UUID]) -> None:
    """The caller saves the pairing."""
    *earlier, pairing.match_id = match_ids
    if pairing.best_of > 1:
        pairing.earlier_matches.all().delete()
        EarlierMatch.objects.bulk_create(
            EarlierMatch(pairing=pairing, match_id=match_id, number=number)
            for number, match_id in enumerate(earlier, 1)
        )


def change_match(match_id: UUID, change: Callable[[LoadedMatch], None]) -> None:
    """Does nothing to a match that has just ended."""
    loaded = lock_match(match_id)
    if not loaded.is_over:
        change(loaded)
        saving.save(loaded)


def _remedy(tournament: Tournament) -> Callable[[LoadedMatch], None]:
    if tournament.phase == Phase.CANCELLED:
        return partial(call_off, why=Cancellation.RULING)
    return partial(timing.hold if tournament.paused else timing.release, reason=Hold.EVENT_PAUSED)


def _under_way(tournament: Tournament) -> QuerySet[Match]:
    return Match.objects.filter(committee_id=tournament.committee_id, phase__in=UNDER_WAY)


def _untold(tournament: Tournament) -> QuerySet[Pairing]:
    return Pairing.objects.filter(round__tournament=tournament, pause_untold=True, match__isnull=False)


def _out_of_line(tournament: Tournament) -> QuerySet[Match]:
    under_way = _under_way(tournament)
    if tournament.phase == Phase.CANCELLED:
        return under_way
    return under_way.filter(~_HELD if tournament.paused else _HELD)
