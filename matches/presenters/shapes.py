"""The shape of a match as callers see it."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, NotRequired, TypedDict
from uuid import UUID

from hapwhite.core.api.failures import Error
from matches.presenters.options import MatchOptions
from matches.rules.phases import Cancellation, Ending, Hold, Phase
from matches.rules.pieces import Background, Color, Shape
from matches.rules.walkovers import Walkover


class Action(StrEnum):
    ACCEPT = "accept"
    DECLINE = "decline"
    CANCEL = "cancel"
    READY = "ready"
    OPEN_BOARD = "open_board"
    CALL_HAP = "call_hap"
    GYUL = "gyul"
    PROCEED = "proceed"
    BID = "bid"
    CONCEDE = "concede"


class BoardState(StrEnum):
    UNOPENED = "unopened"
    OPEN = "open"
    CLOSED = "closed"
    JUDGED = "judged"


class PieceView(TypedDict):
    shape: Shape
    color: Color
    background: Background


class MatchBoard(TypedDict):
    """What is not known yet is null."""

    number: int
    state: BoardState
    pieces: list[PieceView] | None
    calls: list[str]
    opened_at: datetime | None
    elapsed_ms: int | None
    penalty_ms: int | None
    total_ms: int | None
    wrong: list[str] | None
    missed: list[str] | None
    tile: int | None


class SeatSummary(TypedDict):
    username: str
    display_name: str
    done: bool
    tiles: list[int] | None
    too_fast: bool
    points: int


class SeatView(SeatSummary):
    """`boards` is null while they are hidden from the caller, and empty in bidding practice."""

    boards: list[MatchBoard] | None


class BidView(TypedDict):
    card: int
    tile: int


class OpenRound(TypedDict):
    number: int
    tiebreak: bool
    cards: list[int]
    your_bids: list[BidView] | None


class SettledCard(TypedDict):
    card: int
    tiles: dict[str, int]
    winner: str


class SettledRoundView(TypedDict):
    number: int
    tiebreak: bool
    cards: list[SettledCard]


class MatchResult(TypedDict):
    winner: str | None
    reason: Ending


class MatchHead(TypedDict):
    id: UUID
    phase: Phase
    you: str | None
    invited_by: str | None
    created_at: datetime
    public: bool
    rated: bool
    seed_chosen: bool
    boards_given: bool
    practice: bool
    quick: bool
    can_review: bool
    server_time: datetime
    deadline: datetime | None
    open_by: Annotated[datetime | None, "In a quick match: open a board by then, or lose as a no-show."]
    held: list[Hold]
    replaced_boards: Annotated[list[int], "Replaced for both players, as an outage fell on them. Open them again."]
    revision: int
    waiting_for: list[str]
    not_ready: list[str]
    actions: list[Action]
    options: MatchOptions
    result: MatchResult | None
    walkover: Walkover | None
    cancellation: Cancellation | None
    seed_hash: str
    seed: str | None
    last_event: int


class MatchSummary(MatchHead):
    players: list[SeatSummary]


class MatchView(MatchHead):
    players: list[SeatView]
    round: OpenRound | None
    rounds: list[SettledRoundView]
    odds: dict[str, float] | None
    why_no_odds: str | None


class CommandAnswer(TypedDict):
    """Chatter is not `understood`, and its `reply` is empty. If `private`, reply and image are for the writer alone."""

    understood: bool
    reply: str
    private: bool
    image: str | None
    match: MatchView


class CommandError(Error):
    """A message that was read and refused also has the fields of an answer, with a private `reply`."""

    understood: NotRequired[bool]
    reply: NotRequired[str]
    private: NotRequired[bool]
    image: NotRequired[str | None]
    match: NotRequired[MatchView]
