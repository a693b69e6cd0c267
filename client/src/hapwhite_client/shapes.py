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
    managed: bool


class AccountExport(TypedDict):
    format: Literal["hapwhite-export"]
    version: int
    exported_at: str
    account: Account
    stats: PlayerStats
    devices: list[TokenSummary]
    notices: NoticeChannels
    webhooks: list[Webhook]
    blocked: list[str]
    chat: ChatExport
    events: list[ExportedEntry]
    reviews: list[ExportedReview]
    matches: list[ExportedMatch]
    isinglass_sessions: list[ExportedSession]
    sprints: list[SprintView]


class AgainstBest(TypedDict):
    tiles: list[int]
    best_total_ms: int
    best_times_ms: list[int]
    best_tiles: list[int]


class ArgumentView(TypedDict):
    name: str
    kind: Literal["person", "people", "number", "text"]
    required: bool
    help: str


class BidAnalysis(TypedDict):
    bids: list[BidView]
    loss: float
    best: list[MixedBid]


class BidMenu(TypedDict):
    round: int
    cards: list[int]
    tiles: list[int]


class BidView(TypedDict):
    card: int
    tile: int


class BiddingStats(TypedDict):
    matches: int
    rounds: int
    given_away: float | None


class BoardAnalysis(TypedDict):
    number: int
    start: JudgedStart | None
    turns: list[JudgedTurn]
    turns_short: int


class BoardResult(TypedDict):
    number: int
    outcome: Literal["cleared", "botched"]
    turns_left: int
    points: int


class BoardStats(TypedDict):
    played: int
    clean: int
    clean_share: float | None
    average_ms: int | None


class BoardTimePoint(TypedDict):
    match: str
    at: str
    average_ms: int
    clean: int


class BoardTimePointSeries(TypedDict):
    points: list[BoardTimePoint]
    earlier: str | None


class BracketStage(TypedDict):
    side: Literal["winners", "losers", "finals", "third_place"]
    title: str
    round: int
    tables: list[NamedPairing | None]


class BracketView(TypedDict):
    stages: list[BracketStage]


class BrowserLink(TypedDict):
    url: str


class Button(TypedDict):
    label: str
    text: str


class CellShape(TypedDict):
    id: int
    neighbors: list[int]
    points: list[list[float]]


class ChatAnswer(TypedDict):
    understood: bool
    command: str | None
    reply: str
    private: bool
    announced: bool
    image: str | None
    links: list[ThreadLink]
    board: int | None
    buttons: list[Button]
    menu: BidMenu | None
    match: MatchView | None


class ChatExport(TypedDict):
    numbers: bool
    colorblind: bool
    channels: list[ExportedChannel]


class CommandList(TypedDict):
    results: list[CommandView]


class CommandView(TypedDict):
    name: str
    aliases: list[str]
    help: str
    who: Literal["anyone", "host", "moderator"]
    usage: str
    secret: bool
    arguments: list[ArgumentView]


class Commentators(TypedDict):
    commentators: list[str]


class ContestStandingsRow(TypedDict):
    rank: int
    username: str
    display_name: str
    score: int | None
    grade: Literal["basic", "skilled", "expert"] | None
    phase: Literal["playing", "grading", "finished", "abandoned"] | None
    ended_at: str | None
    session: str | None
    withdrawn: bool


class ContestSummary(TypedDict):
    slug: str
    name: str
    description: str
    phase: Literal["registering", "running", "finished", "cancelled"]
    public: bool
    signup: bool
    season: str | None
    entrant_count: int
    created_at: str
    ended_at: str | None
    level: Literal["novice", "intermediate", "expert"]
    tiling: Literal["hex", "square", "triangle"]
    outline: Literal["hexagon", "rectangle"]
    closes_at: str | None
    bar_guests: bool
    hide_scores: bool


class ContestView(TypedDict):
    slug: str
    name: str
    description: str
    phase: Literal["registering", "running", "finished", "cancelled"]
    public: bool
    signup: bool
    season: str | None
    entrant_count: int
    created_at: str
    ended_at: str | None
    level: Literal["novice", "intermediate", "expert"]
    tiling: Literal["hex", "square", "triangle"]
    outline: Literal["hexagon", "rectangle"]
    closes_at: str | None
    bar_guests: bool
    hide_scores: bool
    organizers: list[str]
    you: EntrantView | None
    last_event: int
    server_time: str
    your_session: str | None
    winner: str | None


class Daily(TypedDict):
    date: str
    today: str
    next_at: str
    server_time: str
    games: list[DailyAttempt]


class DailyAttempt(TypedDict):
    total_ms: int | None
    score: int | None
    game: Literal["hap-and-white", "isinglass"]
    state: Literal["not_started", "under_way", "finished", "abandoned"]
    attempt: str | None
    rank: int | None
    late: bool
    too_fast: bool
    streak: int
    longest_streak: int
    share: str | None


class DailyLeader(TypedDict):
    total_ms: int | None
    score: int | None
    rank: int
    username: str
    display_name: str
    ended_at: str
    attempt: str | None


class DeliveryFailure(TypedDict):
    at: str
    reason: str


class DiscardedRun(TypedDict):
    player: str
    calls: list[str]
    total_ms: int | None


class DyeByCell(TypedDict):
    action: Literal["dye"]
    cell: int


class DyeByColor(TypedDict):
    action: Literal["dye"]
    color: Literal["red", "blue", "yellow", "green", "purple", "orange", "teal"]


class DyeChoice(TypedDict):
    cell: int
    colors: list[Literal["red", "blue", "yellow", "green", "purple", "orange", "teal"]]
    gains: list[int]
    sets_off: list[Literal["bonus", "brown", "randomizer", "extra_turn"]]


class EmailAddress(TypedDict):
    failing: bool
    last_failure: DeliveryFailure | None
    switched_off_at: str | None
    address: str
    confirmed: bool
    notices: bool


class EntrantView(TypedDict):
    username: str
    display_name: str
    seeding: int | None
    withdrawn: bool
    checked_in: bool
    waiting: bool
    left_out: bool


class ExplainedBoard(TypedDict):
    number: int
    found: list[ExplainedCall]
    missed: list[ExplainedCall]
    wrong: list[ExplainedCall]


class ExplainedCall(TypedDict):
    hap: str
    called_ms: int | None
    same: list[str]
    different: list[str]
    mixed: list[str]


class ExportedChannel(TypedDict):
    channel: str
    is_host: bool
    was_moderator: bool
    seen_at: str


class ExportedEntry(TypedDict):
    kind: str
    slug: str
    name: str
    display_name: str
    withdrawn: bool


class ExportedMatch(TypedDict):
    id: str
    phase: Literal["invited", "solving", "ranking", "deciding", "bidding", "finished", "cancelled"]
    you: str | None
    invited_by: str | None
    created_at: str
    ended_at: str | None
    public: bool
    rated: bool
    seed_chosen: bool
    boards_given: bool
    practice: bool
    quick: bool
    can_review: bool
    server_time: str
    deadline: str | None
    open_by: str | None
    held: list[Literal["review", "match_paused", "event_paused", "relay_away", "out_of_reach"]]
    replaced_boards: list[int]
    revision: int
    waiting_for: list[str]
    not_ready: list[str]
    actions: list[
        Literal["accept", "decline", "cancel", "ready", "open_board", "call_hap", "gyul", "proceed", "bid", "concede"]
    ]
    options: MatchOptions
    result: MatchResult | None
    walkover: Literal["no_show", "withdrawal"] | None
    cancellation: Literal["declined", "withdrawn", "expired", "ruling"] | None
    seed_hash: str
    seed: str | None
    last_event: int
    players: list[SeatSummary]
    record: MatchRecord | None
    view: MatchView | None


class ExportedReview(TypedDict):
    match: str
    at: str
    reason: str


class ExportedSession(TypedDict):
    id: str
    player: str
    phase: Literal["playing", "grading", "finished", "abandoned"]
    level: Literal["novice", "intermediate", "expert"]
    tiling: Literal["hex", "square", "triangle"]
    outline: Literal["hexagon", "rectangle"]
    ranked: bool
    sealed: bool
    daily: str | None
    retry_of: str | None
    only_board: int | None
    shared: bool
    created_at: str
    ended_at: str | None
    board_number: int
    move: int
    score_so_far: int
    score: int | None
    grade: Literal["basic", "skilled", "expert"] | None
    cut_short: bool
    too_fast: bool
    palette: list[Literal["red", "blue", "yellow", "green", "purple", "orange", "teal"]]
    board: PuzzlePosition | None
    last_move: LastMove | None
    boards: list[BoardResult]
    bonuses: int
    randomizations: int
    clear_bonuses: int
    seed_hash: str
    seed: str | None
    original: Original | None
    moves: list[list[StartMove | DyeByCell | DyeByColor | RandomizeMove]]


class FeedEvent(TypedDict):
    id: int
    type: str
    at: str
    data: dict[str, Any]


class HandOdds(TypedDict):
    tiles: list[int]
    chance: float
    tiebreak_chance: float


class HeadToHead(TypedDict):
    results: ResultCounts
    boards: BoardStats
    bidding: BiddingStats
    latest: list[PastResult]
    opponent: Profile


class Health(TypedDict):
    status: Literal["ok"]


class Holder(TypedDict):
    relay: str | None
    channel: str | None


class JudgedStart(TypedDict):
    move: StartMove | DyeByCell | DyeByColor | RandomizeMove
    loss: int
    best: StartMove | DyeByCell | DyeByColor | RandomizeMove
    turns_needed: int
    line: list[PlannedMove]


class JudgedTurn(TypedDict):
    turn: int
    move: StartMove | DyeByCell | DyeByColor | RandomizeMove
    loss: int
    best: StartMove | DyeByCell | DyeByColor | RandomizeMove
    line: list[PlannedMove]


class KindRecord(TypedDict):
    differing: int
    dealt: int
    missed: int
    found_last: int
    mean_ms: int | None


class LastMove(TypedDict):
    gained: list[int]
    lost: list[int]
    set_off: list[Literal["bonus", "brown", "randomizer", "extra_turn"]]
    rating: Literal["good", "excellent", "incredible"] | None
    clear_bonus: bool
    outcome: Literal["cleared", "botched"] | None
    steps: list[TurnStep]
    board: int
    ended_board: PuzzlePosition | None


class LevelProgress(TypedDict):
    level: Literal["novice", "intermediate", "expert"]
    scores: SessionPointSeries
    boards: int
    cleared: int
    cleared_share: float
    turns_over_best: float | None


class LinkPreview(TypedDict):
    player: Profile
    used: bool
    removes_password: bool


class LogEntry(TypedDict):
    seconds: NotRequired[int]
    player: NotRequired[str]
    board: NotRequired[int]
    elapsed_ms: NotRequired[int]
    penalty_ms: NotRequired[int]
    old_elapsed_ms: NotRequired[int]
    old_penalty_ms: NotRequired[int]
    winner: NotRequired[str | None]
    shown_at: NotRequired[str]
    sent_at: NotRequired[str]
    server_elapsed_ms: NotRequired[int]
    given_tiles: NotRequired[list[int]]
    mix: NotRequired[list[RecordedMixedBid]]
    given_boards: NotRequired[list[list[PieceView]] | None]
    seed_chosen: NotRequired[bool]
    hap: NotRequired[str]
    wrong: NotRequired[list[str]]
    missed: NotRequired[list[str]]
    round: NotRequired[int]
    bids: NotRequired[list[BidView] | None]
    ending: NotRequired[Literal["points", "concession", "forfeit", "ruling"]]
    kind: NotRequired[
        Literal["extend", "pause", "resume", "set_time", "replace_board", "set_result", "replay", "dismiss"]
    ]
    by: NotRequired[str]
    reason: NotRequired[str]
    old_pieces: NotRequired[list[PieceView]]
    discarded: NotRequired[list[DiscardedRun]]
    old_seed: NotRequired[str]
    old_result: NotRequired[MatchResult | None]
    type: Literal[
        "started",
        "ready",
        "opened",
        "called",
        "gyul",
        "tiles_awarded",
        "proceeded",
        "bid",
        "ended",
        "cancelled",
        "ruling",
    ]
    at: str


class Looking(TypedDict):
    again_in_seconds: int | None


class MailedAccount(TypedDict):
    username: str
    notices: bool


class MatchAnalysis(TypedDict):
    opening_odds: dict[str, float]
    rounds: list[RoundAnalysis]
    causes: dict[str, OddsCauses]
    penalties: list[PenaltyCost]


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
    ready_seconds: int | None
    house_pace: NotRequired[Literal["gentle", "steady", "fierce"]]
    house_skill: NotRequired[Literal["casual", "perfect"]]
    show_odds: bool
    allow_numbers: bool


class MatchRatings(TypedDict):
    pending: bool
    players: dict[str, RatingChange]


class MatchRecord(TypedDict):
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


class MatchResult(TypedDict):
    winner: str | None
    reason: Literal["points", "concession", "forfeit", "ruling"]


class MatchSummary(TypedDict):
    id: str
    phase: Literal["invited", "solving", "ranking", "deciding", "bidding", "finished", "cancelled"]
    you: str | None
    invited_by: str | None
    created_at: str
    ended_at: str | None
    public: bool
    rated: bool
    seed_chosen: bool
    boards_given: bool
    practice: bool
    quick: bool
    can_review: bool
    server_time: str
    deadline: str | None
    open_by: str | None
    held: list[Literal["review", "match_paused", "event_paused", "relay_away", "out_of_reach"]]
    replaced_boards: list[int]
    revision: int
    waiting_for: list[str]
    not_ready: list[str]
    actions: list[
        Literal["accept", "decline", "cancel", "ready", "open_board", "call_hap", "gyul", "proceed", "bid", "concede"]
    ]
    options: MatchOptions
    result: MatchResult | None
    walkover: Literal["no_show", "withdrawal"] | None
    cancellation: Literal["declined", "withdrawn", "expired", "ruling"] | None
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
    ended_at: str | None
    public: bool
    rated: bool
    seed_chosen: bool
    boards_given: bool
    practice: bool
    quick: bool
    can_review: bool
    server_time: str
    deadline: str | None
    open_by: str | None
    held: list[Literal["review", "match_paused", "event_paused", "relay_away", "out_of_reach"]]
    replaced_boards: list[int]
    revision: int
    waiting_for: list[str]
    not_ready: list[str]
    actions: list[
        Literal["accept", "decline", "cancel", "ready", "open_board", "call_hap", "gyul", "proceed", "bid", "concede"]
    ]
    options: MatchOptions
    result: MatchResult | None
    walkover: Literal["no_show", "withdrawal"] | None
    cancellation: Literal["declined", "withdrawn", "expired", "ruling"] | None
    seed_hash: str
    seed: str | None
    last_event: int
    players: list[SeatView]
    round: OpenRound | None
    rounds: list[SettledRoundView]
    odds: dict[str, float] | None
    why_no_odds: str | None


class Me(TypedDict):
    username: str
    display_name: str
    bot: bool
    guest: bool
    created_at: str
    organizer: bool
    has_password: bool
    managed: bool
    last_event: int


class MissedKind(TypedDict):
    differing: int
    missed: int


class MixedBid(TypedDict):
    bids: list[BidView]
    share: float


class NamedPairing(TypedDict):
    matches: list[str]
    score: list[int] | None
    overturned: bool
    advanced: str | None
    table: int
    players: list[str]
    match: str | None
    winner: str | None
    decided: bool
    round: int
    display_names: dict[str, str]


class NewWebhook(TypedDict):
    failing: bool
    last_failure: DeliveryFailure | None
    switched_off_at: str | None
    id: str
    url: str
    format: Literal["json", "discord"]
    made_by: str
    created_at: str
    secret: str


class NoticeChannels(TypedDict):
    devices: list[PushDevice]
    email_offered: bool
    email: EmailAddress | None


class OddsCauses(TypedDict):
    boards: float
    cards: float
    own_mistakes: float
    opponents_mistakes: float
    guesses: float


class OpenRound(TypedDict):
    number: int
    tiebreak: bool
    cards: list[int]
    your_bids: list[BidView] | None


class Organizers(TypedDict):
    organizers: list[str]


class Original(TypedDict):
    player: Profile
    from_turn: int | None
    boards: list[BoardResult]
    score: int | None


class OwnBestScore(TypedDict):
    score: int
    grade: Literal["basic", "skilled", "expert"]
    level: Literal["novice", "intermediate", "expert"]
    tiling: Literal["hex", "square", "triangle"]
    outline: Literal["hexagon", "rectangle"]
    ended_at: str
    too_fast: bool
    session: str


class PairingView(TypedDict):
    matches: list[str]
    score: list[int] | None
    overturned: bool
    advanced: str | None
    table: int
    players: list[str]
    match: str | None
    winner: str | None
    decided: bool


class PastResult(TypedDict):
    match: str
    ended_at: str
    opponent: Profile
    result: Literal["won", "lost", "no_winner"]
    rating: RatingChange | None


class PenaltyCost(TypedDict):
    player: str
    board: int
    penalty_ms: int
    cost: float


class PieceView(TypedDict):
    shape: Literal["circle", "triangle", "square"]
    color: Literal["red", "blue", "yellow"]
    background: Literal["black", "gray", "white"]


class PlannedMove(TypedDict):
    move: StartMove | DyeByCell | DyeByColor | RandomizeMove
    colors: list[Literal["red", "blue", "yellow", "green", "purple", "orange", "teal"]]
    gains: list[int]


class PlayerLink(TypedDict):
    username: str
    display_name: str
    link: str | None


class PlayerStats(TypedDict):
    results: ResultCounts
    boards: BoardStats
    bidding: BiddingStats
    latest: list[PastResult]
    player: Profile
    private_matches: bool
    rating: float | None
    ratings: RatingPointSeries
    board_times: BoardTimePointSeries
    isinglass: list[ScoreRecord]
    isinglass_progress: list[LevelProgress]
    against: HeadToHead | None


class Profile(TypedDict):
    username: str
    display_name: str
    bot: bool
    guest: bool
    created_at: str


class PushDevice(TypedDict):
    failing: bool
    last_failure: DeliveryFailure | None
    switched_off_at: str | None
    id: str
    push_service: str
    current: bool
    created_at: str


class PuzzleBoard(TypedDict):
    number: int
    turn_limit: int
    turns_left: int
    starts: list[int]
    start: int | None
    area: list[int]
    area_colors: list[Literal["red", "blue", "yellow", "green", "purple", "orange", "teal"]]
    colors: list[Literal["red", "blue", "yellow", "green", "purple", "orange", "teal"] | None]
    choices: list[DyeChoice]
    specials: list[SpecialCell]
    outcome: Literal["cleared", "botched"] | None
    cells: list[CellShape]
    moves: NotRequired[list[StartMove | DyeByCell | DyeByColor | RandomizeMove]]
    best_known: NotRequired[list[StartMove | DyeByCell | DyeByColor | RandomizeMove]]


class PuzzlePosition(TypedDict):
    number: int
    turn_limit: int
    turns_left: int
    starts: list[int]
    start: int | None
    area: list[int]
    area_colors: list[Literal["red", "blue", "yellow", "green", "purple", "orange", "teal"]]
    colors: list[Literal["red", "blue", "yellow", "green", "purple", "orange", "teal"] | None]
    choices: list[DyeChoice]
    specials: list[SpecialCell]


class Race(TypedDict):
    boards: list[RaceBoard]


class RaceBoard(TypedDict):
    number: int
    pieces: list[PieceView]
    runs: list[RaceRun]


class RaceCall(TypedDict):
    hap: str
    at_ms: int | None
    correct: bool


class RaceRun(TypedDict):
    username: str
    calls: list[RaceCall]
    missed: list[str]
    elapsed_ms: int
    penalty_ms: int
    tile: int


class RandomizeMove(TypedDict):
    action: Literal["randomize"]


class RatingChange(TypedDict):
    before: float
    after: float
    change: float


class RatingPoint(TypedDict):
    match: str
    at: str
    rating: float


class RatingPointSeries(TypedDict):
    points: list[RatingPoint]
    earlier: str | None


class RatingRow(TypedDict):
    rank: int
    username: str
    display_name: str
    rating: float
    mu: float
    sigma: float
    played: int
    wins: int
    losses: int
    provisional: bool


class Reach(TypedDict):
    waiting: bool


class RecordedMixedBid(TypedDict):
    bids: list[BidView]
    weight: int


class RelayEvent(TypedDict):
    data: dict[str, Any]
    player: str | None
    text: str | None
    private: bool
    repeat: bool
    image: str | None
    links: NotRequired[list[ThreadLink]]
    mentions: NotRequired[list[str]]
    buttons: list[Button]
    menu: BidMenu | None
    match: str | None
    channel: str | None
    id: int
    type: str
    at: str


class Replay(TypedDict):
    number: int
    line: Literal["played", "best", "original"]
    opening: PuzzlePosition
    turns: list[ReplayedTurn]


class ReplayedTurn(TypedDict):
    gained: list[int]
    lost: list[int]
    set_off: list[Literal["bonus", "brown", "randomizer", "extra_turn"]]
    rating: Literal["good", "excellent", "incredible"] | None
    clear_bonus: bool
    outcome: Literal["cleared", "botched"] | None
    steps: list[TurnStep]
    move: StartMove | DyeByCell | DyeByColor | RandomizeMove
    board: PuzzlePosition


class ResetOffer(TypedDict):
    offered: bool


class ResultCounts(TypedDict):
    played: int
    wins: int
    losses: int
    no_winner: int


class ReviewView(TypedDict):
    match: str
    player: str
    at: str
    reason: str | None
    open: bool


class RosterLine(TypedDict):
    line: int
    username: str
    display_name: str
    seeding: int | None
    status: Literal["new_account", "existing_player", "already_entered"]


class RosterReport(TypedDict):
    dry_run: bool
    added: int
    created: int
    notes: list[str]
    rows: list[RosterLine]


class RoundAnalysis(TypedDict):
    number: int
    tiebreak: bool
    odds_before: dict[str, float]
    odds_offered: dict[str, float]
    odds_after: dict[str, float]
    players: dict[str, BidAnalysis]


class RoundSummary(TypedDict):
    number: int
    state: Literal["draft", "released", "complete"]
    table_count: int
    stamp: str


class RoundTime(TypedDict):
    round: int
    starts_at: str


class RoundView(TypedDict):
    number: int
    state: Literal["draft", "released", "complete"]
    stamp: str
    pairings: list[PairingView]


class RulingOutcome(TypedDict):
    dry_run: bool
    ruling: RulingView
    before: MatchView
    after: MatchView
    tournament_changes: list[TournamentChange]
    not_undone: list[str]
    stamp: str


class RulingView(TypedDict):
    seconds: NotRequired[int]
    player: NotRequired[str]
    board: NotRequired[int]
    elapsed_ms: NotRequired[int]
    penalty_ms: NotRequired[int]
    old_elapsed_ms: NotRequired[int]
    old_penalty_ms: NotRequired[int]
    winner: NotRequired[str | None]
    kind: Literal["extend", "pause", "resume", "set_time", "replace_board", "set_result", "replay", "dismiss"]
    by: str
    at: str
    summary: str
    reason: str | None
    not_undone: list[str]


class ScoreLeader(TypedDict):
    score: int
    grade: Literal["basic", "skilled", "expert"]
    level: Literal["novice", "intermediate", "expert"]
    tiling: Literal["hex", "square", "triangle"]
    outline: Literal["hexagon", "rectangle"]
    ended_at: str
    too_fast: bool
    rank: int
    username: str
    display_name: str


class ScoreRecord(TypedDict):
    score: int
    grade: Literal["basic", "skilled", "expert"]
    level: Literal["novice", "intermediate", "expert"]
    tiling: Literal["hex", "square", "triangle"]
    outline: Literal["hexagon", "rectangle"]
    ended_at: str
    too_fast: bool


class SeasonEvent(TypedDict):
    kind: Literal["tournament", "contest"]
    slug: str
    name: str
    phase: Literal["registering", "running", "finished", "cancelled"]
    public: bool
    signup: bool
    starts_at: str | None
    ended_at: str | None


class SeasonResult(TypedDict):
    kind: Literal["tournament", "contest"]
    slug: str
    place: int
    points: int
    counts: bool


class SeasonStandingsRow(TypedDict):
    rank: int
    username: str
    display_name: str
    points: int
    events: list[SeasonResult]


class SeasonSummary(TypedDict):
    slug: str
    name: str
    points: list[int]
    best_events: int | None
    created_at: str


class SeasonView(TypedDict):
    slug: str
    name: str
    points: list[int]
    best_events: int | None
    created_at: str
    organizers: list[str]
    events: list[SeasonEvent]


class SeatSummary(TypedDict):
    username: str
    display_name: str
    done: bool
    tiles: list[int] | None
    too_fast: bool
    points: int


class SeatView(TypedDict):
    username: str
    display_name: str
    done: bool
    tiles: list[int] | None
    too_fast: bool
    points: int
    boards: list[MatchBoard] | None


class ServerPushKey(TypedDict):
    key: str


class SessionPoint(TypedDict):
    session: str | None
    at: str
    score: int
    cleared: int
    turns_over_best: float | None


class SessionPointSeries(TypedDict):
    points: list[SessionPoint]
    earlier: str | None


class SessionSummary(TypedDict):
    id: str
    player: str
    phase: Literal["playing", "grading", "finished", "abandoned"]
    level: Literal["novice", "intermediate", "expert"]
    tiling: Literal["hex", "square", "triangle"]
    outline: Literal["hexagon", "rectangle"]
    ranked: bool
    sealed: bool
    daily: str | None
    retry_of: str | None
    only_board: int | None
    shared: bool
    created_at: str
    ended_at: str | None
    board_number: int
    move: int
    score_so_far: int
    score: int | None
    grade: Literal["basic", "skilled", "expert"] | None
    cut_short: bool
    too_fast: bool


class SessionView(TypedDict):
    id: str
    player: str
    phase: Literal["playing", "grading", "finished", "abandoned"]
    level: Literal["novice", "intermediate", "expert"]
    tiling: Literal["hex", "square", "triangle"]
    outline: Literal["hexagon", "rectangle"]
    ranked: bool
    sealed: bool
    daily: str | None
    retry_of: str | None
    only_board: int | None
    shared: bool
    created_at: str
    ended_at: str | None
    board_number: int
    move: int
    score_so_far: int
    score: int | None
    grade: Literal["basic", "skilled", "expert"] | None
    cut_short: bool
    too_fast: bool
    palette: list[Literal["red", "blue", "yellow", "green", "purple", "orange", "teal"]]
    board: PuzzlePosition | None
    last_move: LastMove | None
    boards: list[BoardResult]
    bonuses: int
    randomizations: int
    clear_bonuses: int
    seed_hash: str
    seed: str | None
    original: Original | None


class SettledCard(TypedDict):
    card: int
    tiles: dict[str, int]
    winner: str


class SettledRoundView(TypedDict):
    number: int
    tiebreak: bool
    cards: list[SettledCard]


class SharedSession(TypedDict):
    id: str
    url: str
    player: Profile
    level: Literal["novice", "intermediate", "expert"]
    tiling: Literal["hex", "square", "triangle"]
    outline: Literal["hexagon", "rectangle"]
    score: int
    grade: Literal["basic", "skilled", "expert"]
    ended_at: str
    first_try: bool
    too_fast: bool
    your_attempt: str | None


class Shown(TypedDict):
    counted: bool
    elapsed_ms: int | None


class SignedIn(TypedDict):
    id: str
    token: str
    username: str


class SignedUp(TypedDict):
    username: str
    token: str


class SpecialCell(TypedDict):
    kind: Literal["bonus", "brown", "randomizer", "extra_turn"] | Literal["dual"]
    cell: int
    turns: NotRequired[int]
    colors: NotRequired[list[Literal["red", "blue", "yellow", "green", "purple", "orange", "teal"]]]


class SprintHead(TypedDict):
    id: str
    player: str
    display_name: str
    phase: Literal["solving", "finished", "abandoned"]
    daily: str | None
    train: int | None
    ranked: bool
    too_fast: bool
    created_at: str
    ended_at: str | None
    total_ms: int | None


class SprintHistory(TypedDict):
    finished: int
    best: SprintHead | None
    counted: int
    kinds: list[KindRecord]
    weakest: int | None


class SprintSummary(TypedDict):
    boards: list[ExplainedBoard]
    missed_kinds: list[MissedKind]
    against_best: AgainstBest | None


class SprintView(TypedDict):
    id: str
    player: str
    display_name: str
    phase: Literal["solving", "finished", "abandoned"]
    daily: str | None
    train: int | None
    ranked: bool
    too_fast: bool
    created_at: str
    ended_at: str | None
    total_ms: int | None
    boards: list[MatchBoard]
    penalty_seconds: int
    replaced_boards: list[int]
    review: SprintSummary | None
    revision: int
    server_time: str
    seed_hash: str
    seed: str | None


class StandingsRow(TypedDict):
    rank: int
    username: str
    display_name: str
    played: int
    wins: int
    losses: int
    byes: int
    opponent_wins: int
    withdrawn: bool


class StartMove(TypedDict):
    action: Literal["start"]
    cell: int


class ThreadLink(TypedDict):
    match: str
    player: str
    line: int


class TokenSummary(TypedDict):
    id: str
    name: str
    created_at: str
    current: bool
    by_link: bool


class TournamentChange(TypedDict):
    what: str
    before: str
    after: str


class TournamentOverview(TypedDict):
    slug: str
    name: str
    description: str
    phase: Literal["registering", "running", "finished", "cancelled"]
    public: bool
    signup: bool
    season: str | None
    entrant_count: int
    created_at: str
    ended_at: str | None
    best_of: int
    final_best_of: int | None
    third_place: bool
    starts_at: str | None
    check_in_minutes: int | None
    check_in_opens_at: str | None
    round_times: list[RoundTime]
    max_entrants: int | None
    start_problem: str | None
    format: Literal["single_elimination", "double_elimination", "round_robin", "swiss"]
    pace: Literal["correspondence", "live"]
    release: Literal["auto", "manual", "rolling"]
    round_count: int | None
    paused: bool
    winner: str | None
    organizers: list[str]
    you: EntrantView | None
    last_event: int
    server_time: str
    your_status: Literal["playing", "awaiting_match", "awaiting_opponent", "awaiting_round", "bye", "done"] | None
    your_match: str | None
    ranked_by: str
    bracket_from: int | None
    you_commentate: bool
    takes_late_entries: bool
    last_round: int | None
    match_options: MatchOptions
    winner_display_name: str | None
    rounds: list[RoundSummary]
    your_pairings: list[NamedPairing]


class TournamentSummary(TypedDict):
    slug: str
    name: str
    description: str
    phase: Literal["registering", "running", "finished", "cancelled"]
    public: bool
    signup: bool
    season: str | None
    entrant_count: int
    created_at: str
    ended_at: str | None
    best_of: int
    final_best_of: int | None
    third_place: bool
    starts_at: str | None
    check_in_minutes: int | None
    check_in_opens_at: str | None
    round_times: list[RoundTime]
    max_entrants: int | None
    start_problem: str | None
    format: Literal["single_elimination", "double_elimination", "round_robin", "swiss"]
    pace: Literal["correspondence", "live"]
    release: Literal["auto", "manual", "rolling"]
    round_count: int | None
    paused: bool
    winner: str | None


class TournamentView(TypedDict):
    slug: str
    name: str
    description: str
    phase: Literal["registering", "running", "finished", "cancelled"]
    public: bool
    signup: bool
    season: str | None
    entrant_count: int
    created_at: str
    ended_at: str | None
    best_of: int
    final_best_of: int | None
    third_place: bool
    starts_at: str | None
    check_in_minutes: int | None
    check_in_opens_at: str | None
    round_times: list[RoundTime]
    max_entrants: int | None
    start_problem: str | None
    format: Literal["single_elimination", "double_elimination", "round_robin", "swiss"]
    pace: Literal["correspondence", "live"]
    release: Literal["auto", "manual", "rolling"]
    round_count: int | None
    paused: bool
    winner: str | None
    organizers: list[str]
    you: EntrantView | None
    last_event: int
    server_time: str
    match_options: MatchOptions
    display_names: dict[str, str]
    warnings: list[str]
    rounds: list[RoundView]


class TurnStep(TypedDict):
    kind: Literal["claim", "lose", "shuffle", "set_off", "expire", "appear"]
    cells: list[int]
    colors: list[Literal["red", "blue", "yellow", "green", "purple", "orange", "teal"]]
    marker: Literal["bonus", "brown", "randomizer", "extra_turn"] | None


class Webhook(TypedDict):
    failing: bool
    last_failure: DeliveryFailure | None
    switched_off_at: str | None
    id: str
    url: str
    format: Literal["json", "discord"]
    made_by: str
    created_at: str


class Webhooks(TypedDict):
    results: list[Webhook]
