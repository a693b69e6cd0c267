"""The shape of a match as callers see it."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, TypedDict
from uuid import UUID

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
    state: Annotated[BoardState, "`closed` after Gyul, and then `judged`. You need not wait for that to open the next."]
    pieces: Annotated[list[PieceView] | None, "Positions 1 to 9, in reading order."]
    calls: Annotated[list[str], "Each is three positions in rising order, like `126`."]
    opened_at: datetime | None
    elapsed_ms: Annotated[int | None, "From the opening to Gyul."]
    penalty_ms: int | None
    total_ms: Annotated[int | None, "The time with its penalty, by which tiles are awarded."]
    wrong: Annotated[list[str] | None, "The calls that are not haps."]
    missed: Annotated[list[str] | None, "The haps that were not called."]
    tile: int | None


class SeatSummary(TypedDict):
    username: str
    display_name: str
    done: Annotated[bool, "They have called Gyul on all eight boards."]
    tiles: Annotated[list[int] | None, "Unspent, highest first. An invitation to practice shows them too."]
    too_fast: Annotated[bool, "They played faster than any person can, so the match is unrated."]
    points: Annotated[int, "After the settled rounds. A tiebreak resets the points and the tiles."]


class SeatView(SeatSummary):
    """`boards` is null while they are hidden from the caller, and empty in bidding practice."""

    boards: list[MatchBoard] | None


class BidView(TypedDict):
    card: int
    tile: int


class OpenRound(TypedDict):
    number: Annotated[int, "Rounds count from 1, and run on through a tiebreak."]
    tiebreak: bool
    cards: list[int]
    your_bids: Annotated[list[BidView] | None, "Null until you have bid."]


class SettledCard(TypedDict):
    card: int
    tiles: Annotated[dict[str, int], "What each bid on it, by username."]
    winner: str


class SettledRoundView(TypedDict):
    number: int
    tiebreak: bool
    cards: list[SettledCard]


class MatchResult(TypedDict):
    winner: Annotated[str | None, "Null if nobody won, as when both forfeit."]
    reason: Ending


class MatchHead(TypedDict):
    id: UUID
    phase: Annotated[Phase, "In the order listed. `ranking` lasts only until the server has awarded the tiles."]
    you: Annotated[str | None, "Your username, or null for a spectator."]
    invited_by: str | None
    created_at: datetime
    ended_at: Annotated[datetime | None, "When it was finished or cancelled."]
    public: Annotated[bool, "If not, it is a 404 to all but its players, organizers and commentators."]
    rated: Annotated[bool, "As it stands. It turns false if the loser opened no board, or a player was too fast."]
    seed_chosen: Annotated[bool, "Whoever started it gave its seed."]
    boards_given: Annotated[bool, "An organizer gave its boards."]
    practice: Annotated[bool, "The tiles were chosen, so it has no boards."]
    quick: bool
    can_review: Annotated[bool, "It has an organizer, whom a player can ask for a review."]
    server_time: Annotated[datetime, "Count down to the deadline from this, never from the device's clock."]
    deadline: datetime | None
    open_by: Annotated[datetime | None, "In a quick match: open a board by then, or lose as a no-show."]
    held: Annotated[list[Hold], "Why the deadline stands still. While there is a reason, `deadline` is null."]
    replaced_boards: Annotated[list[int], "Replaced for both players, as an outage fell on them. Open them again."]
    revision: Annotated[int, "Grows when your view changes. Drop an answer with a lower one than you have."]
    waiting_for: Annotated[list[str], "Whose move it is."]
    not_ready: Annotated[list[str], "Who has yet to say ready, with the option `ready_seconds`."]
    actions: Annotated[
        list[Action],
        "What you may do now. Each is a route of that name, but `bid` is `bids/`, and `open_board`, `call_hap` and "
        "`gyul` are a board's `open/`, `haps/` and `gyul/`.",
    ]
    options: MatchOptions
    result: MatchResult | None
    walkover: Annotated[Walkover | None, "What lay behind a forfeit or a concession, if anything."]
    cancellation: Annotated[Cancellation | None, "By the invitee, the inviter, the deadline or an organizer."]
    seed_hash: Annotated[str, "The SHA-256 of the seed, to check the record against."]
    seed: Annotated[str | None, "Null until the end, but the players see a chosen one at once."]
    last_event: Annotated[int, "Where to begin following the match's feed."]


class MatchSummary(MatchHead):
    players: list[SeatSummary]


class MatchView(MatchHead):
    """All that the caller may know of a match now. Each player, and a spectator, gets a different one."""

    players: list[SeatView]
    round: Annotated[OpenRound | None, "The one being bid on."]
    rounds: Annotated[list[SettledRoundView], "Those that are settled."]
    odds: Annotated[dict[str, float] | None, "By username: the chance of winning if both bid perfectly."]
    why_no_odds: Annotated[str | None, "A sentence, if the odds are hidden or unknown for these rounds."]
