from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, Self

RELAY_FEEDS = "relay:"


class FeedEventType(StrEnum):
    """Each app lists its own types in a subclass, in its `feed_events.py`, with what each means to a reader."""

    meaning: str

    def __new__(cls, name: str, meaning: str = "") -> Self:
        member = str.__new__(cls, name)
        member._value_, member.meaning = name, meaning
        return member


class AccountFeedEvent(FeedEventType):
    DEVICES_SIGNED_OUT = "devices_signed_out", "Several of the account's tokens were ended at once."


class NewFeedEvent(NamedTuple):
    feed: str
    type: FeedEventType
    data: Mapping[str, object]


def relay_feed(manager_id: int) -> str:
    """Its events have more fields than others. What is stored as their `data` holds them all, `data` among them."""
    return f"{RELAY_FEEDS}{manager_id}"


def player_feed(player_id: int) -> str:
    return f"player:{player_id}"
