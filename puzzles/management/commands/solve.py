import os
import sys
from contextlib import suppress
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from puzzles.management.board_files import Layout, read_boards
from puzzles.rules import flood_it

LARGEST_WIDTH = 100_000
MOST_MEMORY_BYTES = 2 * 1024**3


class Command(BaseCommand):
    help = (
        "Solve square Flood-It boards, starting from the top left cell. "
        "For each board, print one line: the colors to play, separated by spaces. "
        "A board is at most 100 by 100. If any is bad, the command names it and solves none."
    )
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file",
            help="a board a line, a digit a cell, or grids with blank lines between; - reads standard input",
        )
        parser.add_argument(
            "--width",
            type=int,
            default=flood_it.DEFAULT_WIDTH,
            help="positions kept at each depth: more is slower and nearer the optimum (default: %(default)s)",
        )
        parser.add_argument(
            "--layout",
            choices=[layout.value for layout in Layout],
            help="lines: each line is a board; grid: each line is a row of one (default: whichever fits)",
        )

    def handle(self, *args: Any, file: str, width: int, layout: Layout | None, **options: Any) -> None:
        if not 1 <= width <= LARGEST_WIDTH:
            raise CommandError(f"--width must be from 1 to {LARGEST_WIDTH}.")
        try:
            boards = read_boards(file, layout, self._warn)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        if not boards:
            raise CommandError(f"{file} holds no boards.")
        try:
            for number, cells in enumerate(tqdm(boards, unit="board", disable=None, leave=False), start=1):
                line = " ".join(self._solve(number, flood_it.Board(cells), width))
                with tqdm.external_write_mode():
                    self.stdout.write(f"{line}\n")
                    self.stdout.flush()
        except BrokenPipeError:
            # The reader, such as `head`, has seen enough. Python would complain again as it flushes on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    def _solve(self, number: int, board: flood_it.Board, asked: int) -> list[str]:
        """As wide as memory allows. Linux kills a process that takes it all, so waiting for the error will not do."""
        width = min(asked, board.widest_search(MOST_MEMORY_BYTES))
        while width:
            if width < asked:
                self._warn(f"Board {number}: --width {asked} needs too much memory. Searching with {width}.")
            with suppress(MemoryError):
                return board.solution(width=width)
            width //= 4
        raise CommandError(f"Board {number}: there is not enough memory to solve it.")

    def _warn(self, message: str) -> None:
        with tqdm.external_write_mode():
            self.stderr.write(message)
