"""Carries a change at one table of a bracket to the later tables that are already drawn."""

from functools import cache, partial

from matches.loading import lock_match
from matches.rules.phases import Cancellation
from matches.services.endings import call_off
from tournaments.models import Pairing, Tournament
from tournaments.rules.brackets.layout import Place
from tournaments.rules.brackets.seating import knock_on, unreached
from tournaments.rules.field import Table
from tournaments.services import rounds, table_matches
from tournaments.services.event_lock import restamp


def carry_on(tournament: Tournament, changed: Pairing, was: Table) -> list[str]:
    """To all of those tables or to none, or a player could sit on both sides. Returns a sentence if to none."""
    bracket = tournament.bracket
    later = {each.number: each for each in tournament.rounds.filter(number__gt=changed.round.number)} if bracket else {}
    if not (bracket and later):
        return []
    origin = Place(changed.round.number, changed.table)

    @cache
    def pairing_at(place: Place) -> Pairing | None:
        found = Pairing.objects.filter(round__tournament=tournament, round__number=place.round, table=place.table)
        return found.select_related("first__player", "second__player").first()

    def table_at(place: Place) -> Table:
        pairing = pairing_at(place)
        table = pairing.as_table if pairing else unreached(place.table)
        return table._replace(overturned=False) if place == origin else table

    withdrawn = frozenset(tournament.entrants.filter(withdrawn=True).values_list("pk", flat=True))
    changes = knock_on(bracket, origin, was, table_at, withdrawn=withdrawn, last_round=max(later))
    if begun := next((each for each in map(pairing_at, changes) if each and _has_begun(each)), None):
        return _go_on_as_before(changed, was, begun)
    if changed.overturned:
        _note_overturned(changed, overturned=False)
    for place, table in changes.items():
        _seat_again(pairing_at(place) or Pairing(round=later[place.round]), table)
        rounds.update_state(tournament, later[place.round])
    return []


def _has_begun(pairing: Pairing) -> bool:
    if pairing.match_id is None:
        return False
    loaded = lock_match(pairing.match_id)
    return pairing.earlier_matches.exists() or loaded.is_over or any(side.boards for side in loaded.sides)


def _go_on_as_before(changed: Pairing, was: Table, begun: Pairing) -> list[str]:
    # Release 1.0 let a replay begin without noting who had gone on.
    seen_later = next((each for each in was.players if each in begun.as_table.players), None)
    _note_overturned(changed, overturned=True, advanced=was.sends_on.winner if was.sends_on else seen_later)
    as_if = f"{changed.advanced} had won" if changed.advanced else "neither player had won"
    return [
        f"{begun.first} v {begun.second} in round {begun.round.number} has already begun, so it stands, and so does "
        f"the bracket from there on: it goes on as if {as_if} here. The new result counts in their wins and losses."
    ]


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
