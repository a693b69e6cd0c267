import sys
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from hapwhite.players.rules.names import HOUSE
from matches.management.verifier.claims import Disagreement
from matches.management.verifier.reading import Unreadable, read_record
from matches.management.verifier.verifying import verify

DISAGREES, UNREADABLE = 1, 2


class Command(BaseCommand):
    help = "Check a match record offline. Exits 0 if all agrees, 1 if something does not, and 2 if it cannot be read."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="The answer of GET matches/{id}/record/, or - for standard input.")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
                record = read_record(source)
            verify(record)
        except (OSError, Unreadable) as fault:
            self.stderr.write(_harmless(f"Cannot read {file}: {getattr(fault, 'strerror', None) or fault}."))
            sys.exit(UNREADABLE)
        except Disagreement as fault:
            self.stdout.write(_harmless(f"The record does not agree: {fault}"))
            sys.exit(DISAGREES)
        for line in _report(record):
            self.stdout.write(_harmless(line))


def _report(record: dict[str, Any]) -> list[str]:
    """Ends with what a replay must take on trust, which is where a player who doubts the result should look."""
    result, log = record["result"], record["log"]
    outcome = f"{result['winner'] or 'nobody'} won, by {result['reason']}" if result else "it was cancelled"
    start = next(entry for entry in log if entry["type"] == "started")
    entries = [entry for entry in log if entry["type"] == "ruling"]
    rulings = [str(entry.get("kind")) for entry in entries if entry.get("by") != HOUSE]
    lines = [
        f"The record agrees. {' against '.join(record['players'])}: {outcome}.",
        f"Check that this is the seed_hash you were shown during the match: {record['seed_hash']}",
    ]
    if start.get("seed_chosen"):
        lines.append("The seed was chosen by whoever started the match.")
    if start["given_boards"]:
        lines.append("The boards were an organizer's own, so the seed does not vouch for them.")
    if start.get("given_tiles"):
        lines.append("It was bidding practice: the tiles were chosen, not earned.")
    if rulings:
        lines.append(f"Its log has an organizer's rulings: {', '.join(rulings)}.")
    if replaced := [str(entry.get("board")) for entry in entries if entry.get("by") == HOUSE]:
        lines.append(f"The server replaced these boards after an outage: {', '.join(replaced)}.")
    return lines


def _harmless(line: str) -> str:
    """A record's text must neither steer the terminal nor fail in its encoding."""
    printable = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in line)
    encoding = sys.stdout.encoding or "utf-8"
    return printable.encode(encoding, "backslashreplace").decode(encoding)
