"""Getting into an event: by a roster, one at a time, or by signing up."""

from collections.abc import Sequence
from datetime import datetime

from hapwhite.core import clock
from hapwhite.players.errors import UnknownPlayer
from hapwhite.players.models import Player
from hapwhite.players.services.accounts import check_not_deleted
from hapwhite.players.services.naming import free_name
from tournaments.access import check_has_seen_no_score, check_not_barred
from tournaments.errors import AlreadyEntered, SignupClosed, TooLateToEnter
from tournaments.loading import EntryStatus, PlannedEntry
from tournaments.models import Entrant, Event, Tournament
from tournaments.presenters.attendance import is_too_late_to_enter, too_late_sentence
from tournaments.rules.choices import Phase
from tournaments.rules.rosters.rows import Row
from tournaments.services import accounts, bulk, drafts, namesakes, places
from tournaments.services.entrant_names import carry_to_matches
from tournaments.services.event_lock import check_ongoing, event_locked, note_entrants_changed
from tournaments.services.running import check_size
from tournaments.services.scheduling import came_after_the_start
from tournaments.services.withdrawing import find_entrant


def plan_roster(*, event: Event, rows: Sequence[Row], organizer: Player) -> list[PlannedEntry]:
    """What an import would do. It writes nothing, and is the slow part: call it outside any transaction."""
    check_ongoing(event)
    known = accounts.made_by_rosters_of(organizer) | Player.objects.filter(pk__in=event.entrants.values("player"))
    entered = {entrant.player_id: entrant for entrant in event.entrants.all()}
    plan = [
        _plan_update(event, row, player, entered[player.pk])
        if player.pk in entered
        else _plan_entry(event, row, player)
        for row, player in accounts.find_accounts(rows, known=known)
    ]
    _check_room(event, sum(each.status != EntryStatus.ALREADY_ENTERED for each in plan))
    check_has_seen_no_score(event, (each.player for each in plan if each.status == EntryStatus.EXISTING_PLAYER))
    return plan


def import_roster(*, event: Event, plan: Sequence[PlannedEntry]) -> None:
    """All of it or none. Importing a roster again adds the new names and takes over changed names and seedings."""
    newcomers = [each for each in plan if each.status != EntryStatus.ALREADY_ENTERED]
    with event_locked(event):
        check_ongoing(event)
        _check_room(event, len(newcomers))
        new_players = [each.player for each in plan if each.status == EntryStatus.NEW_ACCOUNT]
        bulk.make_accounts(new_players)
        bulk.put_in_care(new_players, committee_id=event.committee_id)
        bulk.add_entries([(each.player, each.entrant) for each in newcomers])
        bulk.update_entries(each.entrant for each in plan if each.changed)
        carry_to_matches(event, (each.entrant for each in plan if each.changed))
        namesakes.tell_apart(event)
        if newcomers or any(each.changed for each in plan):
            _note_change(event, field_grew=bool(newcomers))


def enter(*, event: Event, row: Row, organizer: Player) -> Entrant:
    """One name, which may be a late entry, or bring back someone who withdrew."""
    with event_locked(event):
        (planned,) = plan_roster(event=event, rows=[row], organizer=organizer)
        entrant = planned.entrant
        if planned.status != EntryStatus.ALREADY_ENTERED:
            import_roster(event=event, plan=[planned])
        elif entrant.withdrawn:
            bring_back(event, entrant)
        else:
            raise AlreadyEntered
        return find_entrant(event, planned.player.username)


def bring_back(event: Event, *entrants: Entrant) -> None:
    """Under the event's lock."""
    players = Player.objects.filter(pk__in=[each.player_id for each in entrants])
    Player.objects.lock(players)
    if players.filter(deleted_at__isnull=False).exists():
        raise UnknownPlayer("That player has deleted their account.", attr="username")
    _check_not_too_late(event)
    _check_room(event, sum(each.left_out for each in entrants))
    for entrant in entrants:
        entrant.withdrawn = entrant.left_out = entrant.waiting = False
        entrant.save()
    _note_change(event, field_grew=True)


def sign_up(*, event: Event, player: Player, display_name: str = "", arrived_at: datetime | None = None) -> Entrant:
    with event_locked(event):
        check_ongoing(event)
        if event.entrants.filter(player=player).exists():
            raise AlreadyEntered("You have already entered. If you withdrew, an organizer can bring you back.")
        if not event.signup:
            raise SignupClosed
        check_not_deleted(player)
        check_not_barred(player, event)
        check_has_seen_no_score(event, [player])
        if isinstance(event, Tournament) and (
            event.phase != Phase.REGISTERING or came_after_the_start(event, arrived_at or clock.now())
        ):
            raise TooLateToEnter(too_late_sentence(event))
        Entrant.objects.create(
            event=event, player=player, display_name=display_name and free_name(player, display_name)
        )
        namesakes.tell_apart(event)
        _note_change(event, field_grew=False)
        return find_entrant(event, player.username)


def _plan_entry(event: Event, row: Row, player: Player) -> PlannedEntry:
    entrant = Entrant(event_id=event.pk, display_name=row.display_name, seeding=row.seeding)
    return PlannedEntry(
        row.line, EntryStatus.EXISTING_PLAYER if player.pk else EntryStatus.NEW_ACCOUNT, player, entrant
    )


def _plan_update(event: Event, row: Row, player: Player, entrant: Entrant) -> PlannedEntry:
    before = entrant.display_name, entrant.seeding
    entrant.display_name = row.display_name or entrant.display_name
    if event.phase == Phase.REGISTERING:
        entrant.seeding = row.seeding or entrant.seeding
    return PlannedEntry(
        row.line, EntryStatus.ALREADY_ENTERED, player, entrant, before != (entrant.display_name, entrant.seeding)
    )


def _check_room(event: Event, newcomers: int) -> None:
    if newcomers and isinstance(event, Tournament) and event.phase == Phase.RUNNING:
        _check_not_too_late(event)
        check_size(event, event.entrants.filter(left_out=False).count() + newcomers)


def _check_not_too_late(event: Event) -> None:
    if is_too_late_to_enter(event):
        raise TooLateToEnter


def _note_change(event: Event, *, field_grew: bool) -> None:
    places.share_out(event)
    note_entrants_changed(event)
    if field_grew and isinstance(event, Tournament):
        drafts.seat_newcomers(event)
