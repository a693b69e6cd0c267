"""The `data` of each type of feed event."""

from typing import Annotated, TypedDict
from uuid import UUID

from hapwhite.feeds.presenters.event_shapes import data_of
from puzzles.feed_events import SessionFeedEvent
from puzzles.rules.score import Grade


@data_of(SessionFeedEvent.SESSION_ENDED)
class SessionData(TypedDict):
    session: UUID


@data_of(SessionFeedEvent.GRADED)
class GradedData(SessionData):
    score: int
    grade: Annotated[Grade | None, "Null for a retry of one board."]
