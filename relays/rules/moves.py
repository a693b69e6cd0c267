from dataclasses import dataclass
from enum import StrEnum

from matches.rules.auction import Bids
from matches.rules.haps import Hap


@dataclass(frozen=True)
class Open:
    number: int


@dataclass(frozen=True)
class Call:
    haps: tuple[Hap, ...] = ()
    gyul: bool = False


@dataclass(frozen=True)
class Bid:
    bids: Bids


class Word(StrEnum):
    """A command that is its name alone."""

    ACCEPT = "accept"
    DECLINE = "decline"
    CANCEL = "cancel"
    READY = "ready"
    PROCEED = "proceed"
    CONCEDE = "concede"
    STATUS = "status"
    ODDS = "odds"
    ANALYSIS = "analysis"
    HELP = "help"


Command = Open | Call | Bid | Word
