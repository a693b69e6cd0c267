"""The queues in which requests wait for a thread, and the stamp that keeps the wait from counting."""

from datetime import datetime
from enum import StrEnum

from django.http import HttpRequest

from hapwhite.core import clock

# A key of the WSGI environ. No header can set it, as every header's key begins with HTTP_.
ARRIVAL = "hapwhite.arrival"


class Lane(StrEnum):
    """Each lane has threads of its own, so none waits for another."""

    MOVES = "moves"
    # What a player must wait for while a board's clock runs. A move need not be here, as its arrival is what counts.
    ON_THE_CLOCK = "on_the_clock"
    READS = "reads"
    # Lists that grow with an event. Polling them must hold up neither other reads nor an organizer's action.
    LONG_READS = "long_reads"
    # The admin, organizers' actions and passwords.
    SLOW = "slow"
    # Computing that anyone can ask for, and that no deadline waits for: deals, analyses, pictures and files.
    HEAVY = "heavy"


def arrival(request: HttpRequest) -> datetime:
    """When the request's last byte came, before any queue. Without the front door, as in tests, that is now."""
    stamp: datetime = request.META.get(ARRIVAL) or clock.now()
    return stamp
