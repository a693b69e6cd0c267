"""A message is commands from end to end, or else it is chatter.

A wrong hap costs 400 seconds and a bid is final, so nothing is guessed: what looks like a command and is not quite one
is refused as a typing error.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from matches.errors import InvalidBids, InvalidCommand
from matches.rules.auction import read_bids
from matches.rules.deal import BOARD_NUMBERS
from matches.rules.haps import HAPS_IN_REQUEST, read_hap
from relays.rules.hurry import is_in_doubt, without_flourishes
from relays.rules.keyboards import LETTER, plain_text
from relays.rules.moves import Bid, Call, Command, Open, Word

MESSAGE_LENGTH = 4000
# A run of haps with its Gyul is one command.
COMMANDS_IN_MESSAGE = 8

_GAP = rf"""(?:[-\s,.;:!/|+&*_`'"()\[\]{{}}~]|\?(?!{LETTER}))"""
_HAP = rf"\??(?:haps?|합)(?!{LETTER})"
_ON = r"(?:=>?|->|:)"
_CLAUSE = re.compile(
    rf"""
      \?board(?!{LETTER}) [ ]*+ \#? (?P<board>\d*+)
    | (?: \?bids?(?!{LETTER}) | bids?(?=[ :]*+\d++[ ]*+=) ) (?P<bids>(?:\d|{_ON}|{_GAP}|and)*+)
    | \?(?P<word>{"|".join(Word)})(?!{LETTER})
    | \??(?P<gyul>gyul|gyeol|결)(?!{LETTER})
    | (?P<before>{_HAP}{_GAP}*+)? (?P<calls>\d++(?:(?:{_GAP}|and)++\d++)*+) (?P<after>[ ]*+{_HAP}(?!{_GAP}*+\d))?
    """,
    re.VERBOSE,
)
_GAPS = re.compile(f"{_GAP}*+")
_PAIR = re.compile(rf"(?<!\d)(\d{{1,2}}) *{_ON} *(\d{{1,2}})(?!\d)")
_SIGNED_OR_STRUCK_OUT = re.compile(r"\s*(?:[-+]\d|~~)")


def parse(typed: str, *, board_open: bool) -> list[Command]:
    """Gives no command for chatter. Numbers alone are calls only while the writer has a board open."""
    text = plain_text(typed[:MESSAGE_LENGTH])
    clauses = _clauses(text) or _hurried_calls(text)
    if is_in_doubt(text) and not all(clause["word"] in (Word.STATUS, Word.HELP) for clause in clauses):
        return []
    if not clauses or (_only_numbers(clauses) and not (board_open and _look_like_calls(clauses[0]["calls"]))):
        return []
    check_length(typed)
    commands = list(_commands(clauses))
    if len(commands) > COMMANDS_IN_MESSAGE:
        raise InvalidCommand(f"A message holds at most {COMMANDS_IN_MESSAGE} commands.")
    if len({command for command in commands if isinstance(command, Open)}) > 1:
        raise InvalidCommand("Open one board at a time.")
    return commands


def check_length(typed: str) -> None:
    if len(typed) > MESSAGE_LENGTH:
        raise InvalidCommand(f"A message of commands is at most {MESSAGE_LENGTH:,} characters long.")


def _clauses(text: str) -> list[re.Match[str]]:
    if _SIGNED_OR_STRUCK_OUT.match(text):
        return []
    clauses, place = [], _past_gaps(text, 0)
    while clause := _CLAUSE.match(text, place):
        clauses.append(clause)
        place = _past_gaps(text, clause.end())
    return clauses if place == len(text) else []


def _hurried_calls(text: str) -> list[re.Match[str]]:
    """Only calls are read so kindly: "@bo ?concede" is advice to Bo."""
    clauses = _clauses(without_flourishes(text))
    kinds = [_kind(clause) for clause in clauses]
    return clauses if kinds[:1] == ["calls"] and set(kinds) <= {"calls", "board"} else []


def _past_gaps(text: str, place: int) -> int:
    gaps = _GAPS.match(text, place)
    return gaps.end() if gaps else place


def _only_numbers(clauses: list[re.Match[str]]) -> bool:
    return len(clauses) == 1 and clauses[0][0] == clauses[0]["calls"]


def _look_like_calls(numbers: str) -> bool:
    """As 126, 112, 12 and 1 26 do, and 7, 2024 and 12:30 do not."""
    return any(len(call) == 3 for call in _calls_in(numbers)) or bool(re.fullmatch(r"\d(?: *\d){1,2}", numbers))


def _calls_in(numbers: str) -> Iterator[str]:
    """Single digits that follow each other on a line go together in threes."""
    for line in numbers.splitlines():
        for single, run in groupby(re.findall(r"\d+", line), key=lambda number: len(number) == 1):
            found = list(run)
            yield from re.findall(r"\d{1,3}", "".join(found)) if single else found


def _commands(clauses: list[re.Match[str]]) -> Iterator[Command]:
    for kind, run in groupby(clauses, key=_kind):
        if kind == "calls":
            yield _call(list(run))
        elif kind == "bids":
            yield _bid(" ".join(clause["bids"] for clause in run))
        else:
            yield from (Word(clause["word"]) if kind == "word" else _open(clause["board"]) for clause in run)


def _kind(clause: re.Match[str]) -> str:
    return next((kind for kind in ("board", "bids", "word") if clause[kind] is not None), "calls")


def _open(number: str) -> Open:
    if number not in map(str, BOARD_NUMBERS):
        raise InvalidCommand("The boards are ?board1 to ?board8.")
    return Open(int(number))


def _call(clauses: list[re.Match[str]]) -> Call:
    gyuls = [bool(clause["gyul"]) for clause in clauses]
    if gyuls != sorted(gyuls):
        raise InvalidCommand("Gyul ends the board, so put it after the haps.")
    calls = [call for clause in clauses for call in _calls_in(clause["calls"] or "")]
    if len(calls) > HAPS_IN_REQUEST:
        raise InvalidCommand(f"A message holds at most {HAPS_IN_REQUEST} haps.")
    return Call(tuple(dict.fromkeys(map(read_hap, calls))), gyul=any(gyuls))


def _bid(text: str) -> Bid:
    pairs = [(int(card), int(tile)) for card, tile in _PAIR.findall(text)]
    if not pairs or re.search(r"\d", _PAIR.sub("", text)):
        raise InvalidBids("Write each bid as card=tile, like ?bid 7=16 2=3.")
    return Bid(read_bids(pairs))
