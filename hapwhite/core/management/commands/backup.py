from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from hapwhite.core.backups import BackupError, write_backup


class Command(BaseCommand):
    help = "Write the whole database to one file, also while the server runs. The file holds secrets: keep it private."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            self.stdout.write(f"Wrote {write_backup(file):,} rows to {file}.")
        except BackupError as error:
            raise CommandError(error) from None
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
