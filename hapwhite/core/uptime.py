"""What a web process knows of its own breaks. It tells a server that was down from one that was only busy.

A busy server stamps each move as it arrives, and so costs no player any time. A break is what no caller can cause: a
start, a freeze, a host that slept, or a database that failed.
"""

import threading
import time
from datetime import datetime, timedelta

from hapwhite.core import clock

SHORTEST_OUTAGE = timedelta(seconds=5)
TICK_SECONDS = 0.25
# More than all its threads use between two ticks. A process that has used this much was busy, not frozen.
_BUSY_CPU_SECONDS = 1.0


class Uptime:
    def __init__(self) -> None:
        self._since: datetime | None = None
        self._ticked = clock.steady_ms(), time.process_time()

    def keep_watch(self, stopped: threading.Event) -> None:
        """For a thread that does nothing else, and so waits for no lock and no database."""
        self.note_break()
        while not stopped.wait(TICK_SECONDS):
            self.tick()

    def tick(self) -> None:
        if self._stood_still():
            self.note_break()
        self._ticked = clock.steady_ms(), time.process_time()

    def note_break(self) -> None:
        self._since = clock.now()

    def is_unbroken_since(self, moment: datetime) -> bool:
        """Never true in a process that serves nobody."""
        return not self._stood_still() and self._since is not None and self._since <= moment

    def _stood_still(self) -> bool:
        steady_ms, cpu_seconds = self._ticked
        gap = (clock.steady_ms() - steady_ms) * clock.MILLISECOND
        return gap > SHORTEST_OUTAGE and time.process_time() - cpu_seconds < _BUSY_CPU_SECONDS


uptime = Uptime()
