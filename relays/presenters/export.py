from datetime import datetime
from typing import TypedDict

from hapwhite.players.models import Player
from relays.loading import preferences_of
from relays.models import Member


class ExportedChannel(TypedDict):
    channel: str
    is_host: bool
    was_moderator: bool
    seen_at: datetime


class ChatExport(TypedDict):
    """What chat remembers of a player."""

    numbers: bool
    colorblind: bool
    channels: list[ExportedChannel]


def chat_export(player: Player) -> ChatExport:
    preferences = preferences_of(player)
    return {
        "numbers": preferences.numbers,
        "colorblind": preferences.marks,
        "channels": [
            {
                "channel": each.channel.key,
                "is_host": each.is_host,
                "was_moderator": each.was_moderator,
                "seen_at": each.seen_at,
            }
            for each in Member.objects.filter(player=player).select_related("channel").order_by("pk")
        ],
    }
