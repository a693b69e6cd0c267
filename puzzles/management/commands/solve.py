import codecs
import io
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TextIO

from django.core.management import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from puzzles.rules import flood_it

LARGEST_WIDTH = 100_000
_MOST_FAULTS_NAMED = 20
_LONGEST_LINE = 2 * flood_it.LONGEST_SIDE**2


class Command(BaseCommand):
    help = (
        "Solve square Flood-It boards, starting from the top left cell. "
        "For each board, print one line: the colors to play, separated by spaces."
    )
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="one board a line, row by row, one digit a cell; - reads standard input")
        parser.add_argument(
            "--width",
            type=int,
            default=flood_it.DEFAULT_WIDTH,
            help="positions kept at each depth: more is slower and nearer the optimum (default: %(default)s)",
        )

    def handle(self, *args: Any, file: str, width: int, **options: Any) -> None:
        if not 1 <= width <= LARGEST_WIDTH:
            raise CommandError(f"--width must be from 1 to {LARGEST_WIDTH}.")
        try:
            with _open_text(file) as text:
                boards = _read_boards(text)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        if not boards:
            raise CommandError(f"{file} holds no boards.")
        try:
            for cells in tqdm(boards, unit="board", disable=None, leave=False):
                line = " ".join(flood_it.solution(cells, width=width))
                with tqdm.external_write_mode():
                    self.stdout.write(f"{line}\n")
                    self.stdout.flush()
        except BrokenPipeError:
            # The reader, such as `head`, has seen enough. Python would complain again as it flushes on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _open_text(file: str) -> TextIO:
    binary = Path(file).open("rb") if file != "-" else io.BufferedReader(io.FileIO(0, closefd=False))  # noqa: SIM115
    wide = binary.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return io.TextIOWrapper(binary, "utf-16" if wide else "utf-8-sig", errors="replace")


def _read_boards(text: TextIO) -> list[str]:
    """Every line is checked before any is solved, so that a bad file never gives half an answer."""
    boards, faults = [], []
    for number, line in _filled_lines(text):
        try:
            boards.append(flood_it.parse(line))
        except flood_it.BadBoard as fault:
            faults.append(f"line {number}: {fault}.")
        if len(faults) == _MOST_FAULTS_NAMED or len(line) == _LONGEST_LINE:
            faults.append(f"Stopped reading at line {number}.")
            break
    if faults:
        raise CommandError("\n".join(faults))
    return boards


def _filled_lines(text: TextIO) -> Iterator[tuple[int, str]]:
    lines = iter(lambda: text.readline(_LONGEST_LINE), "")
    return ((number, line) for number, line in enumerate(lines, start=1) if not line.isspace())
