from collections import deque
from threading import Condition


class Agenda:
    """Hands matches to threads. Only one thread has a match at a time, and news that comes meanwhile brings it back."""

    def __init__(self) -> None:
        self._changed = Condition()
        self._queue: deque[str] = deque()
        self._due: set[str] = set()
        self._taken: set[str] = set()
        self._closed = False

    def add(self, match_id: str) -> None:
        with self._changed:
            if match_id not in self._due and match_id not in self._taken:
                self._queue.append(match_id)
                self._changed.notify()
            self._due.add(match_id)

    def take(self) -> str | None:
        """Waits for a match, and gives None once closed."""
        with self._changed:
            self._changed.wait_for(lambda: self._queue or self._closed)
            if self._closed:
                return None
            match_id = self._queue.popleft()
            self._due.remove(match_id)
            self._taken.add(match_id)
            return match_id

    def give_back(self, match_id: str) -> None:
        with self._changed:
            self._taken.remove(match_id)
            if match_id in self._due:
                self._queue.append(match_id)
                self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
