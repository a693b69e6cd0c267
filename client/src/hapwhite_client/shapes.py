"""What the server answers with: plain dictionaries, in which ids and times are strings.

Written by `client/write_shapes.py` from the OpenAPI document. Do not edit.
"""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypedDict


class Account(TypedDict):
    username: str
    display_name: str
    bot: bool
    guest: bool
    created_at: str
    organizer: bool
    has_password: bool
    needs_old_password: bool


class BidView(TypedDict):
    card: int
    tile: int


class FeedEvent(TypedDict):
    id: int
    type: str
    at: str
    data: dict[str, Any]


class Health(TypedDict):
    status: Literal["ok"]


class MatchBoard(TypedDict):
    number: int
    state: Literal["unopened", "open", "closed", "judged"]
    pieces: list[PieceView] | None
    calls: list[str]
    opened_at: str | None
    elapsed_ms: int | None
    penalty_ms: int | None
    total_ms: int | None
    wrong: list[str] | None
    missed: list[str] | None
    tile: int | None


class MatchOptions(TypedDict):
    rounds: list[int]
    penalty_seconds: int
    solve_seconds: int
    move_seconds: int
    house_pace: NotRequired[Literal["gentle", "steady", "fierce"]]


class MatchResult(TypedDict):
    winner: str | None
    reason: Literal["points", "concession", "forfeit", "ruling"]


class MatchSummary(TypedDict):
    id: str
    phase: Literal["invited", "solving", "ranking", "deciding", "bidding", "finished", "cancelled"]
    you: str | None
    invited_by: str | None
    created_at: str
    public: bool
    rated: bool
    seed_chosen: bool
    boards_given: bool
    can_review: bool
    server_time: str
    deadline: str | None
    held: list[Literal["review", "match_paused", "event_paused"]]
    revision: int
    waiting_for: list[str]
    actions: list[Literal["accept", "decline", "cancel", "open_board", "call_hap", "gyul", "proceed", "bid", "concede"]]
    options: MatchOptions
    result: MatchResult | None
    seed_hash: str
    seed: str | None
    last_event: int
    players: list[SeatSummary]


class MatchView(TypedDict):
    id: str
    phase: Literal["invited", "solving", "ranking", "deciding", "bidding", "finished", "cancelled"]
    you: str | None
    invited_by: str | None
    created_at: str
    public: bool
    rated: bool
    seed_chosen: bool
    boards_given: bool
    can_review: bool
    server_time: str
    deadline: str | None
    held: list[Literal["review", "match_paused", "event_paused"]]
    revision: int
    waiting_for: list[str]
    actions: list[Literal["accept", "decline", "cancel", "open_board", "call_hap", "gyul", "proceed", "bid", "concede"]]
    options: MatchOptions
    result: MatchResult | None
    seed_hash: str
    seed: str | None
    last_event: int
    players: list[SeatView]
    round: OpenRound | None
    rounds: list[SettledRoundView]


class Me(TypedDict):
    username: str
    display_name: str
    bot: bool
    guest: bool
    created_at: str
    organizer: bool
    has_password: bool
    needs_old_password: bool
    last_event: int


class OpenRound(TypedDict):
    number: int
    tiebreak: bool
    cards: list[int]
    your_bids: list[BidView] | None


class PieceView(TypedDict):
    shape: Literal["circle", "triangle", "square"]
    color: Literal["red", "blue", "yellow"]
    background: Literal["black", "gray", "white"]


class Profile(TypedDict):
    username: str
    display_name: str
    bot: bool
    guest: bool
    created_at: str


class SeatSummary(TypedDict):
    username: str
    display_name: str
    done: bool
    tiles: list[int] | None
    points: int


class SeatView(TypedDict):
    username: str
    display_name: str
    done: bool
    tiles: list[int] | None
    points: int
    boards: list[MatchBoard] | None


class SettledCard(TypedDict):
    card: int
    tiles: dict[str, int]
    winner: str


class SettledRoundView(TypedDict):
    number: int
    tiebreak: bool
    cards: list[SettledCard]


class SignedIn(TypedDict):
    id: str
    token: str
    username: str


class SignedUp(TypedDict):
    username: str
    token: str


class TokenSummary(TypedDict):
    id: str
    name: str
    created_at: str
    current: bool
