import sys
from contextlib import redirect_stdout
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from hapwhite.core.migrating import migrate
from hapwhite.core.refusals import Refusal
from relays.services.vouching import make_relay


class Command(BaseCommand):
    help = "Make a chat bot's account, or take an existing one, and print a token. Its moderators may then host."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        with redirect_stdout(sys.stderr):
            migrate()
        try:
            self.stdout.write(make_relay(username=username))
        except Refusal as refusal:
            raise CommandError(refusal.detail) from None
