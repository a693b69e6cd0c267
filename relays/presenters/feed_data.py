"""The `data` of each type of feed event."""

from typing import TypedDict

from hapwhite.feeds.presenters.event_shapes import data_of
from matches.presenters.feed_data import MatchData, PlayerData
from relays.feed_events import RelayFeedEvent

data_of(RelayFeedEvent.HOSTS_CALLED)(PlayerData)
data_of(RelayFeedEvent.REVIEW_REASON)(PlayerData)
data_of(RelayFeedEvent.RESULT_POSTED)(MatchData)


@data_of(RelayFeedEvent.ROUND_OPENED)
class RoundOpenedData(MatchData):
    round: int
    cards: list[int]


@data_of(RelayFeedEvent.BOARD_SHOWN)
class BoardShownData(MatchData):
    board: int


@data_of(RelayFeedEvent.DAILY_FINISHED)
class DailyFinishedData(TypedDict):
    """`players` are those whom the text names."""

    players: list[str]
