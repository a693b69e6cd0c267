from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import timedelta
from typing import ClassVar

from hapwhite.feeds.presenters.feed_events import FeedEvent
from notices.models import Subscription

# Runs on a thread of its own, which has no database. It raises `Undelivered`.
Send = Callable[[], None]


class Undelivered(Exception):
    """`reason` is shown to the subscription's owner, so it never quotes the receiver."""

    def __init__(
        self, reason: str, *, for_good: bool = False, wait: timedelta = timedelta(), status: int | None = None
    ) -> None:
        super().__init__(reason)
        self.reason, self.for_good, self.wait, self.status = reason, for_good, wait, status


class Channel(ABC):
    # How many receivers one process may be waiting for.
    at_once: ClassVar[int]
    # Whether it tells a person how things stand. If so, it passes over what a later event of the same kind outdates.
    latest_only: ClassVar[bool] = False
    # Whether days of failures switch a receiver off.
    gives_up: ClassVar[bool] = True

    def __init__(self, subscription: Subscription) -> None:
        self.subscription = subscription

    @abstractmethod
    def prepare(self, event: FeedEvent) -> Send | None:
        """Read all that sending this event needs. None passes over it."""
