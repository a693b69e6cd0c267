"""Notices a PostgreSQL that has gone silent. One that refuses connections fails each request at once, but one that is
frozen or cut off would hold every lane's threads, and their callers, without end."""

import threading
import time

from django.db import Error, connection

ASK_EVERY_SECONDS = 0.5
PATIENCE_SECONDS = 3


class Watchdog:
    def __init__(self) -> None:
        self._unanswered_since: float | None = None
        self._stopped = threading.Event()

    @property
    def database_silent(self) -> bool:
        since = self._unanswered_since
        return since is not None and time.monotonic() - since > PATIENCE_SECONDS

    def start(self) -> None:
        threading.Thread(target=self._keep_asking, name="watchdog", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _keep_asking(self) -> None:
        while not self._stopped.wait(ASK_EVERY_SECONDS):
            self._unanswered_since = self._unanswered_since or time.monotonic()
            try:
                with connection.cursor() as cursor:
                    cursor.execute("SELECT 1")
            except Error:
                connection.close()
            else:
                self._unanswered_since = None
