import getpass
import sys
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import transaction

from hapwhite.core.links import public_link
from hapwhite.core.migrating import migrate
from hapwhite.core.refusals import Refusal
from hapwhite.players.models import Player
from hapwhite.players.rules.names import HOUSE, clean_username, username_key
from hapwhite.players.services import accounts
from hapwhite.players.services.passwords import hash_new_password


class Command(BaseCommand):
    help = (
        "Make a player an organizer, who can sign in to the admin. The first is also the server's superuser. Asks for "
        "a password if the account has none."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        migrate()
        try:
            player = _make_organizer(clean_username(username))
        except Refusal as refusal:
            raise CommandError(refusal.detail) from None
        if player.is_superuser:
            self.stdout.write(f"{player} is this server's superuser, who can run every event and get anyone back in.")
        self.stdout.write(f"{player} is an organizer. Sign in at {public_link('/admin/')}")


def _make_organizer(username: str) -> Player:
    player = Player.objects.named(username)
    if username_key(username) == HOUSE or (player and player.manager_id):
        raise CommandError(f"No person signs in as {username}, so it cannot organize. Choose another username.")
    password_hash = "" if player and player.has_usable_password() else hash_new_password(_ask_password(username))
    with transaction.atomic():
        player = player or accounts.create_player(username=username)
        if password_hash:
            accounts.set_password(player=player, password_hash=password_hash)
        accounts.make_organizer(player=player)
    return player


def _ask_password(username: str) -> str:
    if not sys.stdin.isatty():
        if line := sys.stdin.readline().rstrip("\r\n"):
            return line
        raise CommandError(f"{username} needs a password. Run this in a terminal, or pipe the password in.")
    password = getpass.getpass(f"A password for {username}: ")
    if password != getpass.getpass("The same again: "):
        raise CommandError("The two passwords differ. Nothing was changed.")
    return password
