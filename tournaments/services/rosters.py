"""Adding a roster to an event that may have had one before, and changing one entry."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hapwhite.players.models import Player
from hapwhite.players.rules.names import clean_display_name
from tournaments.errors import AlreadyStarted
from tournaments.loading import EntryStatus, PlannedEntry
from tournaments.models import Entrant, Event, Tournament
from tournaments.presenters.rosters import attendance_warnings
from tournaments.rules.choices import Phase
from tournaments.rules.rosters.respellings import respellings
from tournaments.rules.rosters.rows import Row, few, quoted
from tournaments.services import bulk, entering, namesakes
from tournaments.services.entrant_names import carry_to_matches
from tournaments.services.event_lock import check_ongoing, event_locked, note_entrants_changed
from tournaments.services.withdrawing import find_entrant


class RosterPlan(NamedTuple):
    entries: list[PlannedEntry]
    warnings: list[str]


def plan(*, event: Event, rows: Sequence[Row], organizer: Player) -> RosterPlan:
    """It writes nothing."""
    entries = entering.plan_roster(event=event, rows=rows, organizer=organizer)
    named = {each.entrant.pk for each in entries}
    absent = [each for each in event.entrants.filter(withdrawn=False).select_related("player") if each.pk not in named]
    new = {each.line: each.shown_name for each in entries if each.status != EntryStatus.ALREADY_ENTERED}
    warnings = list(_about_absent(new, list(map(str, absent)), again=len(new) < len(entries))) if absent else []
    if kept := [it.shown_name for row, it in zip(rows, entries, strict=True) if it.entrant.seeding and not row.seeding]:
        warnings.append(f"These keep their earlier seedings, which count before the order of the rows: {few(kept)}.")
    return RosterPlan(entries, [*warnings, *attendance_warnings(event, entries)])


def carry_out(*, event: Event, entries: Sequence[PlannedEntry]) -> None:
    with event_locked(event):
        again = any(each.status == EntryStatus.ALREADY_ENTERED for each in entries)
        entering.import_roster(event=event, plan=entries)
        if again and may_reseed(event):
            _follow_order(event, [each.player.username_key for each in entries])


def may_reseed(event: Event) -> bool:
    return not isinstance(event, Tournament) or event.phase == Phase.REGISTERING


def change_entry(*, event: Event, username: str, **changes: str | int | None) -> Entrant:
    """`display_name` is for this event alone. `seeding` may be None."""
    with event_locked(event):
        check_ongoing(event)
        entrant = find_entrant(event, username)
        if isinstance(name := changes.get("display_name"), str):
            entrant.display_name = clean_display_name(name)
        if (seeding := changes.get("seeding", entrant.seeding)) != entrant.seeding:
            if not may_reseed(event):
                raise AlreadyStarted("The tournament has started, so its seedings stand.")
            entrant.seeding = int(seeding) if seeding else None
        entrant.save(update_fields=["display_name", "seeding"])
        namesakes.tell_apart(event, last=entrant.player)
        entrant = find_entrant(event, username)
        carry_to_matches(event, [entrant])
        note_entrants_changed(event)
        return entrant


def _follow_order(event: Event, keys: Sequence[str]) -> None:
    """Those on the roster take, in its order, the places that they hold among them. The others keep theirs."""
    ids = dict(event.entrants.order_by(*Entrant.SEED_ORDER[1:]).values_list("player__username_key", "pk"))
    named, in_turn = set(keys), (key for key in keys if key in ids)
    order = [next(in_turn) if key in named else key for key in ids]
    if order != list(ids):
        bulk.put_in_order(ids[key] for key in order)
        note_entrants_changed(event)


def _about_absent(new: dict[int, str], absent: list[str], *, again: bool) -> Iterator[str]:
    alike = respellings(new.values(), absent)
    for line, name in new.items():
        if name in alike:
            yield (
                f"Row {line}: {quoted(name)} is entered beside {quoted(alike[name])}, who may be the same person. "
                "If so, give that entrant's username in this row, or withdraw one of the two."
            )
    if again and (others := sorted(set(absent) - set(alike.values()))):
        yield f"These are not on this roster, and stay entered: {few(others)}."
