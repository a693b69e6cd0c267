"""Takes the name of an account that has ended out of what the server wrote about it.

It reads only what the player's own games and events lead to. What other people wrote stays as they wrote it.

A player can have a great many rows, and on SQLite every move waits for a write. So each store is gone through a little
at a time, by a generator that yields the place from which it could go on.
"""

import time
from collections.abc import Callable, Iterator
from typing import Any

from django.db.models import Q

from hapwhite.core import jobs
from hapwhite.players.models import Block, Erasure
from profiles.services import erasing_answers, erasing_feeds
from profiles.services.belongings import drop_belongings

ERASE_NAMES = "profiles.erase_names"
# Other slow jobs get their turn after this.
TURN_SECONDS = 1

_STORES: dict[str, Callable[[Erasure, Any], Iterator[Any]]] = {
    "own": erasing_feeds.own_feeds,
    "matches": erasing_feeds.matches,
    "events": erasing_feeds.events,
    "relay": erasing_feeds.own_relay,
    "callers": erasing_answers.kept_answers,
}


def erase_names(*, player_id: int) -> None:
    """Take one turn at it, and leave the rest to the job."""
    unfinished = Erasure.objects.filter(player=player_id)
    erasure = unfinished.select_related("player").first()
    if erasure is None:
        return
    turn_ends = time.monotonic() + TURN_SECONDS
    for name, store in _STORES.items():
        for place in store(erasure, erasure.progress.get(name)):
            erasure.progress[name] = place
            if time.monotonic() > turn_ends:
                unfinished.update(progress=erasure.progress)
                jobs.schedule(ERASE_NAMES, player_id)
                return
    drop_belongings(erasure.player)
    # Last, as these lead to those whose kept answers tell of the player.
    Block.objects.filter(Q(player=player_id) | Q(blocked=player_id)).delete()
    unfinished.delete()
