from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from hapwhite.core.backups import BackupError, restore_backup


class Command(BaseCommand):
    help = "Load a backup into a new database, SQLite or PostgreSQL, whichever kind it was made from."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            self.stdout.write(f"Restored {restore_backup(file):,} rows from {file}.")
        except BackupError as error:
            raise CommandError(error) from None
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
