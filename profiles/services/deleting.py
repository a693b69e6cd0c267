"""Deleting an account. Its row stays under a made-up name, so that opponents' results, ratings and records hold."""

from uuid import UUID

from django.db.models import Count, Q

from hapwhite.feeds.services.ending import end_account
from hapwhite.feeds.services.publishing import publishing_last
from hapwhite.players.errors import WrongPassword
from hapwhite.players.models import Committee, Player, Token
from hapwhite.players.rules.names import DELETED_NAME
from hapwhite.players.services.signing_in import knows_password
from hapwhite.players.services.tokens import check_not_ended
from matches.loading import lock_match
from matches.models import Match
from matches.rules.phases import UNDER_WAY, Cancellation, Ending, Phase
from matches.services.endings import call_off, finish
from matches.services.invitations import INVITER
from matches.services.saving import save
from profiles.errors import StillManaging, StillOrganizing
from profiles.services.belongings import drop_belongings, unfinished_sessions
from profiles.services.succession import lock_with_successors, pass_on_superuser
from tournaments.models import Contest, Event, Tournament
from tournaments.rules.choices import ONGOING_PHASES
from tournaments.services.advancing import advance_soon
from tournaments.services.withdrawing import withdraw


def check_password(*, player: Player, password: str | None, address: str) -> None:
    """Slow, so call it before the transaction."""
    if not player.has_usable_password():
        return
    if not password:
        raise WrongPassword("Give your password, to show that the account is yours.")
    if not knows_password(player, password, address):
        raise WrongPassword


@publishing_last()
def delete_account(*, player: Player, token: Token) -> Player:
    """`player` is as it was when its password was checked. Of two requests at once, the second changes nothing."""
    if player.is_superuser:
        lock_with_successors(player)
    locked = Player.objects.select_for_update(no_key=True).get(pk=player.pk)
    if locked.deleted_at:
        return locked
    check_not_ended(token)
    if locked.password != player.password:
        raise WrongPassword("The password has just been changed. Give the new one.")
    _check_nobody_depends_on(locked)
    events, was_superuser = _lock_games(locked), locked.is_superuser
    # The name goes first, so that nothing which tells of the concessions holds it.
    gone = end_account(player=locked, prefix="deleted", display_name=DELETED_NAME)
    gone.entries.update(display_name="")
    gone.seats.exclude(display_name="").update(display_name="")
    _withdraw_from(events, gone)
    _concede_matches(gone)
    drop_belongings(gone)
    if was_superuser:
        pass_on_superuser()
    return gone


def _check_nobody_depends_on(player: Player) -> None:
    if player.managed_players.exists():
        raise StillManaging
    theirs = Committee.objects.filter(pk__in=player.committees.values("pk"))
    alone = theirs.annotate(hosts=Count("organizers")).filter(hosts=1).values("pk")
    if event := Event.objects.filter(committee__in=alone, phase__in=ONGOING_PHASES).order_by("pk").first():
        raise StillOrganizing(f'You are the only organizer of "{event.name}". Add a co-host, or end it first.')
    if Match.objects.filter(committee__in=alone, phase__in=UNDER_WAY).exclude(seats__player=player).exists():
        raise StillOrganizing("You are the only organizer of a match under way. Add a co-host, or cancel it first.")


def _lock_games(player: Player) -> list[Event]:
    """Returns the events that they are still in. On PostgreSQL, renaming someone before these locks could deadlock."""
    entered = Q(pk__in=player.entries.filter(withdrawn=False).values("event"), phase__in=ONGOING_PHASES)
    matches = Match.objects.filter(pk__in=_unfinished_matches(player))
    for rows in (Event.objects.filter(entered), matches, unfinished_sessions(player)):
        list(rows.order_by("pk").select_for_update(no_key=True).values_list("pk"))
    return [*Tournament.objects.filter(entered), *Contest.objects.filter(entered)]


def _unfinished_matches(player: Player) -> list[UUID]:
    return list(player.seats.filter(match__ended_at=None).order_by("match_id").values_list("match_id", flat=True))


def _withdraw_from(events: list[Event], player: Player) -> None:
    for event in events:
        withdraw(event=event, username=player.username, by=player)
        if isinstance(event, Tournament):
            advance_soon(event)


def _concede_matches(player: Player) -> None:
    for match_id in _unfinished_matches(player):
        loaded = lock_match(match_id)
        side = loaded.side_of(player)
        assert side, "It was found by their seat."
        if loaded.phase is Phase.INVITED:
            call_off(loaded, Cancellation.WITHDRAWN if side.position == INVITER else Cancellation.DECLINED, by=side)
        elif not loaded.is_over:
            finish(loaded, loaded.opponent_of(side), Ending.CONCESSION)
        save(loaded)
