"""Notices a PostgreSQL that has gone silent. One that refuses connections fails each request at once, but one that is
frozen or cut off would hold every lane's threads, and their callers, without end.

What it asks for is the time, which keeps this host on the database's clock.
"""

import threading
import time

from django.db import Error, connection

from hapwhite.core.database import follow_its_clock

ASK_EVERY_SECONDS = 0.5
PATIENCE_SECONDS = 3


class Watchdog:
    def __init__(self) -> None:
        self._unanswered_since: float | None = None
        self._answered = threading.Event()
        self._stopped = threading.Event()

    @property
    def database_silent(self) -> bool:
        since = self._unanswered_since
        return since is not None and time.monotonic() - since > PATIENCE_SECONDS

    def start(self) -> None:
        """Returns once the clock is set, so that no arrival is stamped by this host's own."""
        threading.Thread(target=self._keep_asking, name="watchdog", daemon=True).start()
        self._answered.wait(PATIENCE_SECONDS)

    def stop(self) -> None:
        self._stopped.set()

    def _keep_asking(self) -> None:
        while not self._stopped.is_set():
            self._unanswered_since = self._unanswered_since or time.monotonic()
            try:
                follow_its_clock()
            except Error:
                connection.close()
            else:
                self._unanswered_since = None
                self._answered.set()
            self._stopped.wait(ASK_EVERY_SECONDS)
