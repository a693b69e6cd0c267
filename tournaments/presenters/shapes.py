"""The shapes of tournaments and contests as callers see them."""

from datetime import datetime
from typing import Annotated, TypedDict
from uuid import UUID

from hapwhite.core.published import one_of
from matches.presenters.options import MatchOptions
from puzzles import models as puzzles
from puzzles.rules.levels import Level
from puzzles.rules.outlines import Outline
from puzzles.rules.score import Grade
from puzzles.rules.tilings import Tiling
from tournaments.presenters.format_shapes import FormatOverview, FormatTerms, PairingProgress
from tournaments.rules.choices import Pace, Phase, Release, RoundState
from tournaments.rules.formats import FORMATS


class EntrantView(TypedDict):
    """`waiting` is on the waiting list. `left_out` is withdrawn by the start: not checked in, or still waiting."""

    username: str
    display_name: str
    seeding: int | None
    withdrawn: bool
    checked_in: bool
    waiting: bool
    left_out: bool


class EventHead(TypedDict):
    slug: str
    name: str
    description: str
    phase: Phase
    public: bool
    signup: bool
    season: Annotated[str | None, "The short name of the season that it counts in."]
    entrant_count: Annotated[int, "With the waiting list, and without those who were left out."]
    created_at: datetime
    ended_at: datetime | None


class EventDetails(TypedDict):
    """`you` is the caller's own entry, if they have one."""

    organizers: list[str]
    you: EntrantView | None
    last_event: int
    server_time: datetime


class RoundTime(TypedDict):
    round: int
    starts_at: datetime


class TournamentSchedule(TypedDict):
    """`start_problem` says why it did not start at its time. It then waits for an organizer."""

    starts_at: Annotated[datetime | None, "After an early start, the moment at which it did start."]
    check_in_minutes: int | None
    check_in_opens_at: datetime | None
    round_times: list[RoundTime]
    max_entrants: int | None
    start_problem: str | None


class TournamentSummary(EventHead, FormatTerms, TournamentSchedule):
    """`round_count` is what is planned: null until round 1 is drawn, unless the organizer set it."""

    format: Annotated[str, one_of(*FORMATS)]
    pace: Pace
    release: Release
    round_count: int | None
    paused: bool
    winner: str | None


class PairingView(PairingProgress):
    """One player and `decided` is a bye; two, `decided` and no winner is a double forfeit.

    `match` is the latest of `matches`, and `score` is a series' wins for each of `players`. In a bracket, a table that
    nobody reached is left out, and one that is `overturned` sent its players on as if `advanced` had won.
    """

    table: int
    players: list[str]
    match: UUID | None
    winner: str | None
    decided: bool


class RoundView(TypedDict):
    """A `draft` is seen only by organizers, and has no match yet. A round is `released` while it is played."""

    number: int
    state: RoundState
    stamp: UUID
    pairings: list[PairingView]


class TournamentView(TournamentSummary, EventDetails):
    """`display_names` is by username, for the entrants who have one. `warnings` are what to know of the draft."""

    match_options: MatchOptions
    display_names: dict[str, str]
    warnings: list[str]
    rounds: list[RoundView]


class NamedPairing(PairingView):
    """`display_names` is by username, for those of its players who have one."""

    round: int
    display_names: dict[str, str]


class RoundSummary(TypedDict):
    """`stamp` changes whenever the round's state or one of its tables does."""

    number: int
    state: RoundState
    table_count: int
    stamp: UUID


class TournamentOverview(TournamentSummary, EventDetails, FormatOverview):
    """A tournament without its long lists. `your_pairings` are the caller's own tables, in the order of the rounds."""

    match_options: MatchOptions
    winner_display_name: str | None
    rounds: list[RoundSummary]
    your_pairings: list[NamedPairing]


class StandingsRow(TypedDict):
    rank: int
    username: str
    display_name: str
    played: int
    wins: Annotated[int, "Without byes. A series is one."]
    losses: int
    byes: int
    opponent_wins: Annotated[int, "Without their byes."]
    withdrawn: bool


class ContestSummary(EventHead):
    level: Level
    tiling: Tiling
    outline: Outline
    closes_at: datetime | None
    bar_guests: bool
    hide_scores: bool


class ContestView(ContestSummary, EventDetails):
    """`your_session` is the caller's attempt, once begun. There is a `winner` only after the close."""

    your_session: UUID | None
    winner: str | None


class ContestStandingsRow(TypedDict):
    """`phase` is the attempt's, and null if it has not begun. Another's `session` is null until the close.

    While scores are hidden from the caller, every `rank` is 0, and another's `score`, `grade` and `ended_at` are null.
    """

    rank: int
    username: str
    display_name: str
    score: int | None
    grade: Grade | None
    phase: puzzles.Phase | None
    ended_at: datetime | None
    session: UUID | None
    withdrawn: bool


class PlayerLink(TypedDict):
    """`link` is null for a player who signs in by their own means."""

    username: str
    display_name: str
    link: str | None


class Organizers(TypedDict):
    organizers: list[str]
