from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import transaction

from hapwhite.core.links import public_link
from hapwhite.core.migrating import migrate
from hapwhite.players.access import can_sign_in
from hapwhite.players.errors import AlreadySignedIn
from hapwhite.players.models import Player
from hapwhite.players.services.links import make_links, take_back

_REVOKING = "signs them out everywhere, and removes their password, e-mail address, push devices and webhooks"


class Command(BaseCommand):
    help = "Print a private sign-in link for a player. It works once, and has them choose a new password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")
        parser.add_argument(
            "--revoke-others", action="store_true", help=f"Needed if they are signed in. It {_REVOKING}."
        )

    def handle(self, *args: Any, username: str, revoke_others: bool, **options: Any) -> None:
        migrate()
        player = Player.objects.named(username)
        if player is None:
            raise CommandError(f'No player is named "{username}".')
        if not can_sign_in(player):
            raise CommandError(f"No person signs in as {player}.")
        try:
            with transaction.atomic():
                if revoke_others:
                    take_back(players=[player])
                (path,) = make_links(players=[player])
        except AlreadySignedIn:
            raise CommandError(f"{player} is signed in. Add --revoke-others, which {_REVOKING}.") from None
        self.stdout.write(public_link(path))
