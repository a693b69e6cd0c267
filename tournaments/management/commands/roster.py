from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from hapwhite.core.links import only_this_computer
from hapwhite.core.migrating import migrate
from hapwhite.core.overwriting import check_may_overwrite
from hapwhite.core.refusals import Refusal
from hapwhite.core.spreadsheets import csv_bytes
from tournaments.models import Contest, Event, Tournament
from tournaments.presenters.rosters import RosterReport, report_of
from tournaments.rules.rosters.layouts import FIELDS, Choices
from tournaments.rules.rosters.opening import ROSTER_BYTES
from tournaments.rules.rosters.reading import read_file
from tournaments.rules.rosters.rows import row_numbers_in
from tournaments.services import links, rosters
from tournaments.services.advancing import advance


class Command(BaseCommand):
    help = "Enter the players of a spreadsheet in an event, as its creator would. Unknown names become accounts."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        event = parser.add_mutually_exclusive_group(required=True)
        event.add_argument("--tournament", metavar="SLUG")
        event.add_argument("--contest", metavar="SLUG")
        parser.add_argument("--dry-run", action="store_true", help="Show what would happen, and change nothing.")
        parser.add_argument(
            "--column",
            action="append",
            default=[],
            metavar="FIELD=COLUMN",
            help=f"A heading, a number from 1, or nothing for no column. The fields are {', '.join(FIELDS)}.",
        )
        parser.add_argument("--encoding", help="Of a CSV file, such as windows-1250.")
        parser.add_argument("--heading-line", type=int, metavar="N", help="The headings' row, or 0 for none.")
        parser.add_argument("--skip", action="append", default=[], metavar="3,5", help="Rows to leave out.")
        parser.add_argument("--links", type=Path, metavar="OUT.csv", help="Write the private sign-in links here.")

    def handle(self, *args: Any, file: Path, dry_run: bool, **options: Any) -> None:
        migrate()
        event = (
            _find(Tournament, options["tournament"]) if options["tournament"] else _find(Contest, options["contest"])
        )
        try:
            skip = row_numbers_in(",".join(options["skip"]))
            choices = Choices(dict(map(_column, options["column"])), options["encoding"], options["heading_line"], skip)
            self._import(
                event, Path(file), choices, dry_run=dry_run, links_file=options["links"] and Path(options["links"])
            )
        except Refusal as refusal:
            raise CommandError(
                "\n".join(["Nobody was entered.", *(each.detail for each in refusal.faults())])
            ) from None
        except OSError as error:
            raise CommandError(f"{error.filename}: {error.strerror}.") from None

    def _import(self, event: Event, file: Path, choices: Choices, *, dry_run: bool, links_file: Path | None) -> None:
        with file.open("rb") as source:
            roster = read_file(source.read(ROSTER_BYTES + 1), choices)
        plan = rosters.plan(event=event, rows=roster.rows, organizer=event.committee.creator)
        if not dry_run:
            if links_file:
                _make_private(links_file, unlike=file)
            rosters.carry_out(event=event, entries=plan.entries)
            if isinstance(event, Tournament):
                advance(tournament_id=event.pk)
        self._tell(report_of(plan.entries, roster.notes + plan.warnings, dry_run=dry_run))
        if links_file and not dry_run:
            self._write_links(event, links_file)

    def _tell(self, report: RosterReport) -> None:
        for note in report["notes"]:
            self.stderr.write(note)
        encoding = getattr(self.stdout, "encoding", None) or "utf-8"
        for row in report["rows"]:
            cells = row["username"], row["display_name"], row["seeding"] or "", row["status"].replace("_", " ")
            # A Windows console or pipe may lack a name's letters, and that must not stop the links being written.
            self.stdout.write("\t".join(map(str, cells)).encode(encoding, "backslashreplace").decode(encoding))
        verb = "Would enter" if report["dry_run"] else "Entered"
        self.stdout.write(f"{verb} {report['added']}, of whom {report['created']} with a new account.")

    def _write_links(self, event: Event, file: Path) -> None:
        file.write_bytes(
            csv_bytes(links.LINK_COLUMNS, links.links_for_all(event=event, organizer=event.committee.creator))
        )
        self.stdout.write(f"The sign-in links are in {file}. Send each to its player alone.")
        if only_this_computer():
            self.stderr.write("They work only on this computer. Set HAPWHITE_PUBLIC_URL, and run this again.")


def _column(flag: str) -> tuple[str, str | None]:
    field, equals, column = flag.partition("=")
    if not equals:
        raise CommandError(f'Write --column FIELD=COLUMN, as in --column "username={flag}".')
    return field, column or None


def _find(kind: type[Event], slug: str) -> Event:
    event = kind.objects.filter(slug=slug).first()
    if event is None:
        raise CommandError(f'No {kind.__name__.lower()} has the short name "{slug}".')
    return event


def _make_private(file: Path, *, unlike: Path) -> None:
    """Before the import, so that a path which cannot be written stops it."""
    if file.exists() and file.samefile(unlike):
        raise CommandError("The links would overwrite the roster. Name another file.")
    check_may_overwrite(file)
    file.touch(mode=0o600)
    file.open("ab").close()
