"""What the writer and the verifier of a record agree on. Records already handed out depend on all of it."""

import hashlib
import json
from collections.abc import Mapping
from enum import StrEnum
from typing import TypedDict

from matches.presenters.options import MatchOptions
from matches.presenters.shapes import BidView, MatchResult, PieceView
from matches.rules.phases import Ending
from matches.rules.pieces import PIECES, Layout
from matches.rules.rulings import RulingKind, RulingTerms

FORMAT = "hapwhite-match"
# Records are written in the last, and read in any.
VERSIONS = (1, 2)
# The parts that hold something which no replay can work out, such as the moment of a call.
SUMMED = ("id", "players", "options", "log")


class EntryType(StrEnum):
    STARTED = "started"
    READY = "ready"
    OPENED = "opened"
    CALLED = "called"
    GYUL = "gyul"
    TILES_AWARDED = "tiles_awarded"
    PROCEEDED = "proceeded"
    BID = "bid"
    ENDED = "ended"
    CANCELLED = "cancelled"
    RULING = "ruling"


class DiscardedRun(TypedDict):
    player: str
    calls: list[str]
    total_ms: int | None


class RecordedMixedBid(TypedDict):
    bids: list[BidView]
    weight: int


class SinceVersion2(TypedDict, total=False):
    """The fields of an entry that version 1 lacks."""

    shown_at: str
    sent_at: str
    server_elapsed_ms: int
    given_tiles: list[int]
    mix: list[RecordedMixedBid]


class EntryFields(RulingTerms, SinceVersion2, total=False):
    given_boards: list[list[PieceView]] | None
    seed_chosen: bool
    hap: str
    wrong: list[str]
    missed: list[str]
    round: int
    bids: list[BidView] | None
    ending: Ending
    kind: RulingKind
    by: str
    reason: str
    old_pieces: list[PieceView]
    discarded: list[DiscardedRun]
    old_seed: str
    old_result: MatchResult | None


class LogEntry(EntryFields):
    """Which other fields it has depends on its type."""

    type: EntryType
    at: str


class MatchRecord(TypedDict):
    """`docs/records.md` defines the format, and how to verify it."""

    format: str
    version: int
    id: str
    players: list[str]
    seed: str
    seed_hash: str
    options: MatchOptions
    boards: list[list[PieceView]]
    cards: list[int]
    tiebreak_cards: list[int]
    log: list[LogEntry]
    tiles: dict[str, list[int]]
    result: MatchResult | None
    checksums: dict[str, str]


def pieces_of(layout: Layout) -> list[PieceView]:
    pieces = [PIECES[place] for place in layout]
    return [{"shape": shape, "color": color, "background": background} for shape, color, background in pieces]


def canonical(value: object) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def checksums_of(record: Mapping[str, object]) -> dict[str, str]:
    return {part: hashlib.sha256(canonical(record[part]).encode()).hexdigest() for part in SUMMED}
