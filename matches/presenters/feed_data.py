"""The `data` of each type of feed event."""

from datetime import datetime
from typing import NotRequired, TypedDict
from uuid import UUID

from hapwhite.feeds.presenters.event_shapes import data_of
from matches.feed_events import MatchFeedEvent
from matches.presenters.shapes import SettledCard
from matches.rules.phases import Cancellation, Ending, Hold
from matches.rules.rulings import RulingKind


class MatchData(TypedDict):
    match: UUID


@data_of(
    MatchFeedEvent.INVITED,
    MatchFeedEvent.PLAYER_READY,
    MatchFeedEvent.PLAYER_DONE,
    MatchFeedEvent.PROCEEDED,
    MatchFeedEvent.REVIEW_REQUESTED,
)
class PlayerData(MatchData):
    player: str


@data_of(MatchFeedEvent.STARTED)
class StartedData(MatchData):
    players: list[str]


@data_of(MatchFeedEvent.CANCELLED)
class CancelledData(MatchData):
    reason: Cancellation
    player: NotRequired[str]


@data_of(MatchFeedEvent.BOARD_OPENED)
class BoardOpenedData(MatchData):
    """On that player's own feed alone, for their other devices."""

    board: int


@data_of(MatchFeedEvent.VERDICT)
class VerdictData(MatchData):
    board: int
    wrong: list[str]
    missed: list[str]
    penalty_ms: int
    total_ms: int


@data_of(MatchFeedEvent.BOARD_REPLACED)
class BoardReplacedData(MatchData):
    """The server replaced a board for both players, as it was open during an outage."""

    board: int
    reason: str


@data_of(MatchFeedEvent.TILES_AWARDED)
class TilesData(MatchData):
    tiles: dict[str, list[int]]


@data_of(MatchFeedEvent.BID_PLACED)
class BidPlacedData(PlayerData):
    round: int


@data_of(MatchFeedEvent.ROUND_SETTLED)
class RoundSettledData(MatchData):
    round: int
    cards: list[SettledCard]


@data_of(MatchFeedEvent.DEADLINE_CHANGED, MatchFeedEvent.BOTH_READY)
class DeadlineData(MatchData):
    deadline: datetime | None
    held: list[Hold]


@data_of(MatchFeedEvent.YOUR_TURN, MatchFeedEvent.DEADLINE_NEAR)
class AwaitedData(MatchData):
    deadline: datetime | None


@data_of(MatchFeedEvent.RULING)
class RulingData(MatchData):
    ruling: RulingKind


@data_of(MatchFeedEvent.FINISHED)
class FinishedData(MatchData):
    winner: str | None
    reason: Ending
