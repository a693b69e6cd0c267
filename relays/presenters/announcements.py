from collections.abc import Mapping
from typing import Any

from relays.presenters.shapes import Announcement
from relays.presenters.wording import Reply


def announcement(data: Mapping[str, Any], said: Reply | None) -> Announcement:
    """As it is said to a whole channel."""
    return {
        "data": dict(data),
        "player": None,
        "text": said.text if said else None,
        "private": False,
        "repeat": False,
        "image": said.image if said else None,
        "links": list(said.links) if said else [],
        "mentions": [],
        "buttons": [],
        "menu": None,
        "match": None,
        "channel": None,
    }
