"""One line of a roster, and the checks that need no database."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from typing import NamedTuple

from hapwhite.core.refusals import BadInput
from hapwhite.players.errors import InvalidUsername
from hapwhite.players.rules.names import HOUSE, USERNAME_LENGTH, clean_display_name, clean_username, username_key
from tournaments.errors import BadRoster, BadRosterLines
from tournaments.rules.choices import LARGEST_SEEDING

ROSTER_ROWS = 5000
_FEW = 10
FENCE = "```"
NO_NAMES = "The roster has no names in it."

# Spreadsheets and web pages leave these behind, and nobody can see them.
_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_NUMBER = re.compile(r"#?\+?((?:\d{1,3}(?: \d{3})+|\d{1,9})(?:[.,]\d{0,20})?(?:E\+?\d\d?)?)", re.IGNORECASE)
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
ADDRESS = re.compile(r"\w@[\w.-]+\.[^\W\d_]{2}")


class Line(NamedTuple):
    """As it was written."""

    number: int
    username: str
    display_name: str = ""
    seeding: str = ""
    # Set when the line's cells cannot be told apart.
    fault: str = ""


class Row(NamedTuple):
    line: int
    username: str
    display_name: str
    seeding: int | None
    # The username was made from a name that could not be one, so an account that has it may be a stranger's.
    made_up: bool


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_UNSEEN.sub("", text).split()))


class BadRow(BadRoster):
    def __init__(self, number: int, cause: str) -> None:
        super().__init__(f"Row {number}: {cause}")
        self.number = number


def row_numbers_in(text: str) -> list[int]:
    words = text.replace(",", " ").split()
    if wrong := next((each for each in words if not re.fullmatch("[0-9]{1,9}", each)), None):
        raise BadRoster(f"{quoted(wrong)} is no row's number. Give the rows to leave out as 3,5.", attr="skip")
    return list(map(int, words))


def check_skip(skip: Collection[int], *, last: int) -> None:
    if beyond := sorted(number for number in skip if not 1 <= number <= last):
        raise BadRoster(f"There is no row {few(beyond)} to leave out. The last is {last}.", attr="skip")


def left_out(numbers: Sequence[int], why: str) -> list[str]:
    if not numbers:
        return []
    return [
        f"Row {numbers[0]} was left out: {why}." if len(numbers) == 1 else f"Rows {few(numbers)} were left out: {why}."
    ]


def chosen_lines(lines: Sequence[Line], skip: Collection[int]) -> tuple[list[Line], list[str]]:
    """Each person's first line among those that are not skipped, and notes on the others."""
    kept, repeats = [], {}
    first_seen: dict[str, int] = {}
    for line in (each for each in lines if each.number not in skip):
        name = tidy(line.username)
        earlier = first_seen.setdefault(username_key(name), line.number)
        if name and earlier != line.number and not line.fault:
            repeats[line.number] = f"{quoted(name)} is already on row {earlier}. If they are two people, rename one"
        else:
            kept.append(line)
    notes = left_out([each.number for each in lines if each.number in skip], "as you asked")
    notes += [note for number, why in list(repeats.items())[:_FEW] for note in left_out([number], why)]
    return kept, notes + left_out(list(repeats)[_FEW:], "the name is on an earlier row")


def check_lines(lines: Sequence[Line]) -> list[Row]:
    rows, faults = [], []
    for line in lines:
        try:
            rows.append(check_line(line))
        except BadInput as fault:
            faults.append(BadRow(line.number, fault.detail))
    if faults:
        raise BadRosterLines(faults)
    if not rows:
        raise BadRoster(NO_NAMES)
    return rows


def check_line(line: Line) -> Row:
    name, display_name = tidy(line.username), clean_display_name(tidy(line.display_name))
    if line.fault:
        raise BadInput(line.fault)
    if not name:
        raise BadInput("The name is missing.", attr="username")
    if FENCE in name:
        raise BadInput(f"{quoted(name)} has a chat's code fence. Take out the three backticks.", attr="username")
    if address := next(filter(ADDRESS.search, (name, display_name)), None):
        detail = f"{quoted(address)} has an e-mail address, which everyone would see. Give a name in its place."
        raise BadInput(detail, attr="username" if address == name else "display_name")
    if username_key(name) == HOUSE:
        raise BadInput(f"{quoted(name)} is the server's own player, and cannot be entered.", attr="username")
    seeding = _seeding_in(tidy(line.seeding))
    try:
        return Row(line.number, clean_username(name), display_name, seeding, made_up=False)
    except InvalidUsername:
        shown = clean_display_name(name)
        return Row(line.number, _username_from(name), display_name or shown, seeding, made_up=True)


def _username_from(name: str) -> str:
    kept = ""
    for character in name.lower().replace("'", "").replace("\u2019", ""):
        kept += character if _may_follow(kept, character) else "-"
    # Room is left for a number, should the name be taken.
    username = re.sub("-+", "-", kept).strip("-")[: USERNAME_LENGTH - 5].strip("-")
    try:
        return clean_username(username)
    except InvalidUsername:
        raise BadInput(
            f"No username can be made from {quoted(name)}. Use letters or digits.", attr="username"
        ) from None


def _may_follow(before: str, character: str) -> bool:
    category = unicodedata.category(character)
    if category.startswith("M"):
        return bool(before) and unicodedata.category(before[-1])[0] in "LM"
    return category.startswith("L") or category == "Nd"


def _seeding_in(text: str) -> int | None:
    if not text:
        return None
    if _THOUSANDS_OR_DECIMALS.fullmatch(text):
        detail = f"The seeding {quoted(text)} could have thousands or decimals. Write it in digits alone."
        raise BadInput(detail, attr="seeding")
    written = _NUMBER.fullmatch(text)
    number = float(written[1].replace(" ", "").replace(",", ".")) if written else 0.0
    if not (number.is_integer() and 1 <= number <= LARGEST_SEEDING):
        detail = f"The seeding {quoted(text)} is not a whole number from 1 to {LARGEST_SEEDING:,}."
        raise BadInput(detail, attr="seeding")
    return int(number)


def quoted(text: str) -> str:
    shown = "".join(character if character.isprintable() else "\ufffd" for character in text[:60])
    return f'"{shown}{"…" if len(text) > 60 else ""}"'


def few(items: Sequence[object]) -> str:
    more = len(items) - _FEW
    return ", ".join(map(str, items[:_FEW])) + (f" and {more} more" if more > 0 else "")
