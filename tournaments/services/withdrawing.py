from functools import partial

from django.db.models import Q, QuerySet

from hapwhite.core.refusals import NotFound
from hapwhite.players.models import Player
from hapwhite.players.rules.names import username_key
from matches.models.loaded_match import LoadedMatch
from matches.rules.phases import Ending
from matches.rules.walkovers import Walkover
from matches.services.endings import finish
from tournaments.errors import OwnOpponent
from tournaments.models import Entrant, Event, Pairing, Tournament
from tournaments.rules.choices import Phase, RoundState
from tournaments.rules.field import Table, seat
from tournaments.services import bracket_seats, corrections, drafts, places, rounds, table_matches
from tournaments.services.advancing import leave_to_caller
from tournaments.services.event_lock import check_ongoing, event_locked, note_entrants_changed


def find_entrant(event: Event, username: str) -> Entrant:
    entrant = event.entrants.select_related("player").filter(player__username_key=username_key(username)).first()
    if entrant is None:
        raise NotFound
    return entrant


def withdraw(*, event: Event, username: str, by: Player) -> Entrant:
    """Before a tournament starts, this strikes the name out. Later, the results so far stay in the standings."""
    with event_locked(event):
        check_ongoing(event)
        entrant = find_entrant(event, username)
        if entrant.withdrawn:
            return entrant
        entrant.withdrawn = True
        entrant.save(update_fields=["withdrawn"])
        note_entrants_changed(event)
        if event.phase == Phase.REGISTERING:
            event.entrants.filter(pk=entrant.pk).delete()
            places.share_out(event)
        elif isinstance(event, Tournament):
            _leave_tables(event, entrant, by)
        return entrant


def _leave_tables(tournament: Tournament, entrant: Entrant, by: Player) -> None:
    under_way = _tables_ahead(entrant).exclude(round__state=RoundState.DRAFT)
    if by != entrant.player and under_way.filter(Q(first__player=by) | Q(second__player=by)).exists():
        raise OwnOpponent
    draft = rounds.draft_of(tournament)
    if draft and tournament.rules.pairs_by_standings and not draft.paired_by_hand:
        draft.delete()
    # Each is read afresh, as leaving one table can change the next.
    for pk in list(_tables_ahead(entrant).values_list("pk", flat=True)):
        pairing = _tables_ahead(entrant).filter(pk=pk).first()
        if pairing and pairing.match_id:
            for match_id in pairing.match_ids:
                table_matches.change_match(match_id, partial(_give_up, pairing=pairing, entrant=entrant, by=by))
            corrections.result_changed(pairing.match_id)
        elif pairing:
            _leave_seat(tournament, pairing, entrant)
    if draft and draft.paired_by_hand and tournament.rules.byes_are_rationed and draft == rounds.draft_of(tournament):
        drafts.mend_hand_pairings(tournament, draft)
    leave_to_caller(tournament)


def _tables_ahead(entrant: Entrant) -> QuerySet[Pairing]:
    """The latest first, so that a replay that is given up finds the bracket already without them."""
    own = Pairing.objects.filter(Q(first=entrant) | Q(second=entrant))
    return (
        own.filter(Q(decided=False) | Q(round__state=RoundState.DRAFT))
        .select_related("round")
        .order_by("-round__number")
    )


def _give_up(loaded: LoadedMatch, *, pairing: Pairing, entrant: Entrant, by: Player) -> None:
    player = entrant.player
    opponent = next(side for side in loaded.sides if side.seat.player_id != player.pk)
    began = any(side.boards for side in loaded.sides if side is not opponent)
    if not began:
        Pairing.objects.filter(pk=pairing.pk).update(given_up_by=entrant)
    loaded.match.noted_walkover = Walkover.WITHDRAWAL
    # Leaving a match that one has begun is conceding it, or withdrawing would be a way to save one's rating.
    finish(loaded, opponent, Ending.CONCESSION if by == player and began else Ending.FORFEIT)


def _leave_seat(tournament: Tournament, pairing: Pairing, entrant: Entrant) -> None:
    was = pairing.as_table
    others = tuple(each for each in was.players if each != entrant.pk)
    if others and tournament.rules.byes_are_rationed and pairing.round.state != RoundState.DRAFT:
        # Its match had yet to start. It is won all the same, or the round could have a second bye.
        pairing.take(Table(pairing.table, was.players, others[0], decided=True)).save()
    elif others:
        pairing.take(seat(pairing.table, others)).save()
    elif pairing.decided:
        pairing.delete()
    else:
        pairing.take(Table(pairing.table, ())).save()
    rounds.update_state(tournament, pairing.round)
    bracket_seats.carry_on(tournament, pairing, was)
