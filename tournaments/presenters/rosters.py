from collections.abc import Iterator, Sequence
from typing import Annotated, TypedDict

from tournaments.loading import EntryStatus, PlannedEntry
from tournaments.models import Event, Tournament
from tournaments.presenters.attendance import late_entry_warning
from tournaments.rules.choices import Phase
from tournaments.rules.rosters.rows import few


class RosterLine(TypedDict):
    line: Annotated[int, "The row's number, as a spreadsheet shows it. In a list, its place from 1."]
    username: str
    display_name: str
    seeding: int | None
    status: EntryStatus


class RosterReport(TypedDict):
    """`notes` tell what was guessed or left out. `added` counts new entrants, and `created` new accounts."""

    dry_run: bool
    added: int
    created: int
    notes: list[str]
    rows: list[RosterLine]


def report_of(plan: Sequence[PlannedEntry], notes: list[str], *, dry_run: bool) -> RosterReport:
    return {
        "dry_run": dry_run,
        "added": sum(each.status != EntryStatus.ALREADY_ENTERED for each in plan),
        "created": sum(each.status == EntryStatus.NEW_ACCOUNT for each in plan),
        "notes": notes,
        "rows": [
            {
                "line": each.line,
                "username": each.player.username,
                "display_name": each.entrant.display_name or each.player.display_name,
                "seeding": each.entrant.seeding,
                "status": each.status,
            }
            for each in plan
        ],
    }


def attendance_warnings(event: Event, plan: Sequence[PlannedEntry]) -> Iterator[str]:
    """Of those on a roster who will not play, or not without a further step."""
    if out := [each.shown_name for each in plan if each.entrant.withdrawn]:
        yield f"These have withdrawn or were left out, and a roster does not bring them back: {few(out)}."
    new = [each.shown_name for each in plan if each.status != EntryStatus.ALREADY_ENTERED]
    if not (new and isinstance(event, Tournament)):
        return
    if event.phase != Phase.REGISTERING:
        yield from filter(None, [late_entry_warning(event)])
        return
    if event.max_entrants and (waiting := new[max(0, event.max_entrants - event.entrants.count()) :]):
        yield f"The {event.max_entrants} places go in order of entry, so these join the waiting list: {few(waiting)}."
    if event.check_in_minutes:
        yield "Being entered is not being checked in. Whoever has not checked in by the start is left out."
