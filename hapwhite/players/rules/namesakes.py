"""No two players show alike: whoever comes later gets a number, as in "Sam (2)"."""

import re
from collections.abc import Iterator
from itertools import count

from hapwhite.players.rules.looks import look_of
from hapwhite.players.rules.names import DISPLAY_NAME_LENGTH


def without_number(name: str) -> str:
    return re.sub(r"(?<=\S) \([0-9]{1,6}\)$", "", name)


def numbered(name: str) -> Iterator[str]:
    """The names that a namesake could have, in turn."""
    stem = without_number(name)
    for suffix in (f" ({number})" for number in count(2)):
        yield stem[: DISPLAY_NAME_LENGTH - len(suffix)] + suffix


class Namesakes:
    """Tells apart the names of one list, in the order in which they claim a place on it."""

    def __init__(self) -> None:
        self.looks: set[str] = set()
        self._spare: dict[str, Iterator[str]] = {}

    def claim(self, name: str, *, taken: bool = False) -> str:
        """`taken` says that someone who is not on the list has it."""
        if taken or look_of(name) in self.looks:
            spare = self._spare.setdefault(without_number(name), self.spare_names(name))
            name = next(each for each in spare if look_of(each) not in self.looks)
        self.looks.add(look_of(name))
        return name

    def spare_names(self, name: str) -> Iterator[str]:
        return numbered(name)
