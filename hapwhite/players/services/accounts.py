import secrets
from datetime import timedelta

from django.conf import settings
from django.db import IntegrityError, transaction

from hapwhite.core import clock, jobs
from hapwhite.core.refusals import BadInput
from hapwhite.players.errors import SignInFailed, UnknownPlayer, UsernameTaken, WrongOldPassword
from hapwhite.players.models import Player, Token
from hapwhite.players.rules.names import HOUSE, clean_display_name, clean_username, is_reserved, trimmed, username_key
from hapwhite.players.services.naming import free_name, name_newcomers
from hapwhite.players.services.tokens import check_not_ended, end_other_access

_GUEST_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"


def create_player(*, username: str, password_hash: str = "", display_name: str = "", **traits: object) -> Player:
    """Takes a hash, not a password, so that the slow part can be done before any transaction."""
    player = Player.objects.build(
        username, password_hash=password_hash, display_name=clean_display_name(display_name), **traits
    )
    name_newcomers([player])
    _save_under_free_name(player)
    return player


def create_guest(*, display_name: str = "") -> Player:
    while True:
        username = "guest-" + "".join(secrets.choice(_GUEST_ALPHABET) for _ in range(6))
        try:
            return create_player(username=username, display_name=display_name, is_guest=True)
        except UsernameTaken:
            continue


@transaction.atomic
def create_managed_player(*, manager: Player, username: str, display_name: str = "", bot: bool = False) -> Player:
    check_not_deleted(manager)
    return create_player(username=username, display_name=_relayed(display_name), is_bot=bot, manager=manager)


def find_player(username: str, *, attr: str) -> Player:
    """The player that a request's field names, also as chat writes it: "@ann"."""
    username = trimmed(username).removeprefix("@")
    player = Player.objects.house() if username_key(username) == HOUSE else Player.objects.named(username)
    if player is None:
        raise UnknownPlayer(f'No player is named "{username}".', attr=attr)
    return player


def check_not_deleted(caller: Player, *others: Player, attr: str | None = None) -> None:
    """Before they are put into anything. They were read before the request had its locks, and may have ended since.

    It locks them, so a deletion at this moment either comes first, or waits and then finds what they were put into.
    """
    Player.objects.lock([caller, *others])
    ended = Player.objects.filter(pk__in=[each.pk for each in (caller, *others)], deleted_at__isnull=False)
    if ended_ids := set(ended.values_list("pk", flat=True)):
        if caller.pk in ended_ids:
            raise SignInFailed("This account has just been deleted.")
        raise UnknownPlayer("That player has deleted their account.", attr=attr)


@transaction.atomic
def change_password(*, player: Player, token: Token, password_hash: str, username: str | None = None) -> None:
    if not lock_if_password_unchanged(player):
        raise WrongOldPassword("The password has just been changed. Give the new one as old_password.")
    check_not_ended(token)
    if username and username != player.username:
        if not player.is_guest:
            raise BadInput("Only a guest can choose a new username.", attr="username")
        player.refresh_from_db()
        player.username = clean_username(username)
        player.username_key = username_key(player.username)
        _rename(player, player.display_name)
    set_password(player=player, password_hash=password_hash, keeping=token)


@transaction.atomic
def set_password(*, player: Player, password_hash: str, keeping: Token | None = None) -> None:
    """This also makes a guest a player."""
    player.password, player.is_guest = password_hash, False
    player.save(update_fields=["password", "is_guest"])
    end_other_access(player=player, keeping=keeping)


@transaction.atomic
def set_display_name(*, player: Player, display_name: str) -> Player:
    name = clean_display_name(_relayed(display_name) if player.manager_id else display_name)
    locked = Player.objects.select_for_update(no_key=True).get(pk=player.pk)
    if not locked.deleted_at and free_name(locked, name or locked.username) != locked.shown_name:
        _rename(locked, name)
    return locked


def lock_if_password_unchanged(player: Player) -> bool:
    """Passwords are checked before the transaction, so what was checked may have been replaced since."""
    return Player.objects.select_for_update(no_key=True).filter(pk=player.pk, password=player.password).exists()


def make_organizer(*, player: Player) -> None:
    """A server's first organizer is its superuser, so that a forgotten password needs no terminal."""
    player.is_organizer = True
    player.is_superuser |= not (player.is_bot or Player.objects.filter(is_superuser=True).exists())
    player.save(update_fields=["is_organizer", "is_superuser"])


def note_seen(player: Player) -> None:
    if clock.now() - player.seen_at > timedelta(days=1):
        Player.objects.filter(pk=player.pk).update(seen_at=clock.now())


def _relayed(display_name: str) -> str:
    """A relay passes on what its chat calls someone, and they must be able to play whatever that is."""
    return "" if is_reserved(display_name) else display_name


def _rename(player: Player, display_name: str) -> None:
    """`player` was read under its lock."""
    player.display_name = display_name
    player.show_as(free_name(player, player.shown_name))
    # It is part of the revision of each of their matches and events, so open pages take up the new name.
    player.renames += 1
    _save_under_free_name(player)
    for task in settings.TASKS_AFTER_RENAME:
        jobs.schedule(task, player.pk)


def _save_under_free_name(player: Player) -> None:
    if player.username_key == HOUSE:
        raise UsernameTaken
    try:
        with transaction.atomic():
            player.save()
    except IntegrityError:
        raise UsernameTaken from None
