"""Carries a change at one table of a bracket to the later tables that are already drawn."""

from functools import cache, partial
from typing import NamedTuple

from matches.loading import lock_match
from matches.rules.phases import Cancellation
from matches.services.endings import call_off
from tournaments.models import Pairing, Tournament
from tournaments.presenters.entrant_blanks import blank_for
from tournaments.rules.brackets.layout import Place
from tournaments.rules.brackets.seating import knock_on, unreached
from tournaments.rules.field import Table
from tournaments.services import rounds, table_matches
from tournaments.services.event_lock import restamp

_AS_IF_ONE_HAD_WON = (
    "{first} v {second} in round {round} has already begun, so it stands, and so does the bracket from there on: "
    "it goes on as if {advanced} had won here. The new result counts in their wins and losses."
)
_AS_IF_NEITHER_HAD_WON = (
    "{first} v {second} in round {round} has already begun, so it stands, and so does the bracket from there on: "
    "it goes on as if neither player had won here. The new result counts in their wins and losses."
)


class _Reach(NamedTuple):
    """The later tables that a change would seat anew: the row of each, unsaved if it has none, and its new seating."""

    changes: list[tuple[Pairing, Table]]

    @property
    def begun(self) -> Pairing | None:
        return next((pairing for pairing, _ in self.changes if _has_begun(pairing)), None)


def carry_on(tournament: Tournament, changed: Pairing, was: Table) -> list[str]:
    """To all of those tables or to none, or a player could sit on both sides. Returns a sentence if to none."""
    reach = _reach(tournament, changed, was, now=changed.as_table._replace(overturned=False))
    if begun := reach.begun:
        go_on_as_before(changed, was, begun)
        return [_why_it_goes_on(changed, begun)]
    if changed.overturned:
        _note_overturned(changed, overturned=False)
    for pairing, table in reach.changes:
        _seat_again(pairing, table)
        rounds.update_state(tournament, pairing.round)
    return []


def begun_after(tournament: Tournament, pairing: Pairing) -> Pairing | None:
    """A later table whose match has begun, so that no new result of this one could reach the bracket."""
    was = pairing.as_table
    return _reach(tournament, pairing, was, now=Table(was.number, was.players)).begun


def go_on_as_before(changed: Pairing, was: Table, begun: Pairing) -> None:
    # A replay that was stored without a note of who had gone on.
    seen_later = next((each for each in was.players if each in begun.as_table.players), None)
    _note_overturned(changed, overturned=True, advanced=was.sends_on.winner if was.sends_on else seen_later)


def blanks_for(pairing: Pairing) -> dict[str, object]:
    return {"first": blank_for(pairing.first_id), "second": blank_for(pairing.second_id), "round": pairing.round.number}


def _reach(tournament: Tournament, changed: Pairing, was: Table, *, now: Table) -> _Reach:
    bracket = tournament.bracket
    later = {each.number: each for each in tournament.rounds.filter(number__gt=changed.round.number)} if bracket else {}
    if not (bracket and later):
        return _Reach([])
    origin = Place(changed.round.number, changed.table)

    @cache
    def pairing_at(place: Place) -> Pairing | None:
        found = Pairing.objects.filter(round__tournament=tournament, round__number=place.round, table=place.table)
        return found.first()

    def table_at(place: Place) -> Table:
        if place == origin:
            return now
        return pairing.as_table if (pairing := pairing_at(place)) else unreached(place.table)

    def row_at(place: Place) -> Pairing:
        pairing = pairing_at(place) or Pairing()
        pairing.round = later[place.round]
        return pairing

    withdrawn = frozenset(tournament.entrants.filter(withdrawn=True).values_list("pk", flat=True))
    changes = knock_on(bracket, origin, was, table_at, withdrawn=withdrawn, last_round=max(later))
    return _Reach([(row_at(place), table) for place, table in changes.items()])


def _has_begun(pairing: Pairing) -> bool:
    if pairing.match_id is None:
        return False
    loaded = lock_match(pairing.match_id)
    return pairing.earlier_matches.exists() or loaded.is_over or any(side.boards for side in loaded.sides)


def _why_it_goes_on(changed: Pairing, begun: Pairing) -> str:
    sentence = _AS_IF_ONE_HAD_WON if changed.advanced_id else _AS_IF_NEITHER_HAD_WON
    return sentence.format(advanced=blank_for(changed.advanced_id), **blanks_for(begun))


def _note_overturned(pairing: Pairing, *, overturned: bool, advanced: int | None = None) -> None:
    pairing.overturned, pairing.advanced_id = overturned, advanced
    pairing.save(update_fields=["overturned", "advanced"])
    restamp(pairing.round_id)


def _seat_again(pairing: Pairing, table: Table) -> None:
    if pairing.match_id:
        table_matches.change_match(pairing.match_id, partial(call_off, why=Cancellation.RULING))
    pairing.match, pairing.score, pairing.given_up_by = None, None, None
    pairing.take(table).save()
    if table == unreached(table.number):
        pairing.delete()
