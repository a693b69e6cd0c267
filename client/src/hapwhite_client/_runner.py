"""The threads of `Bot.run`: one follows the feed, several play, and the caller's own reports."""

import time
from collections.abc import Callable
from queue import Empty, SimpleQueue
from threading import Event, Thread

from hapwhite_client._agenda import Agenda
from hapwhite_client._client import Client
from hapwhite_client._connection import WAIT_SECONDS
from hapwhite_client._errors import ApiError, Unreachable
from hapwhite_client._retries import log
from hapwhite_client.shapes import MatchView

# The feed tells nothing of the account's own moves, such as a match it starts against the house from another script.
LOOK_AROUND_SECONDS = 30
REST_SECONDS = 1


class Runner:
    def __init__(self, client: Client, catch_up: Callable[[str], MatchView], stopping: Event) -> None:
        self._client, self._catch_up, self._stopping = client, catch_up, stopping
        self._agenda = Agenda()
        self._unreported: set[str] = set()
        self._reports: SimpleQueue[MatchView | Exception] = SimpleQueue()

    def run(self, on_finish: Callable[[MatchView], object], threads: int) -> None:
        me = self._client.me()
        players = [Thread(target=self._play, daemon=True) for _ in range(threads)]
        for thread in [Thread(target=self._follow, args=[me["last_event"]], daemon=True), *players]:
            thread.start()
        try:
            while not self._stopping.is_set():
                self._report(on_finish)
        finally:
            self._stopping.set()
            self._agenda.close()
            for thread in players:
                thread.join()

    def _report(self, on_finish: Callable[[MatchView], object]) -> None:
        try:
            report = self._reports.get(timeout=0.1)
        except Empty:
            return
        if isinstance(report, Exception):
            raise report
        on_finish(report)

    def _follow(self, after: int) -> None:
        look_around_at = 0.0
        while not self._stopping.is_set():
            try:
                if time.monotonic() >= look_around_at:
                    after = min(after, self._look_around())
                    look_around_at = time.monotonic() + LOOK_AROUND_SECONDS
                after = self._read_feed(after)
            except Exception as error:
                self._rest_after(error, "the feed")

    def _look_around(self) -> int:
        """Returns the feed's last id, which is lower than before if the server went back to a backup."""
        me = self._client.me()
        for match in self._client.matches.list(waiting_for=me["username"]):
            self._agenda.add(match["id"])
        return me["last_event"]

    def _read_feed(self, after: int) -> int:
        for event in self._client._api.poll("me/events/", after, WAIT_SECONDS):
            after, match_id = event["id"], event["data"].get("match")
            if match_id and event["type"] == "finished":
                self._unreported.add(match_id)
            if match_id and event["type"] != "verdict":
                self._agenda.add(match_id)
        return after

    def _play(self) -> None:
        while match_id := self._agenda.take():
            try:
                match = self._catch_up(match_id)
                if match["phase"] == "finished" and match_id in self._unreported:
                    self._unreported.remove(match_id)
                    self._reports.put(match)
            except Exception as error:
                if _is_an_outage(error):
                    self._agenda.add(match_id)
                self._rest_after(error, f"match {match_id}")
            self._agenda.give_back(match_id)

    def _rest_after(self, error: Exception, subject: str) -> None:
        if self._stopping.is_set():
            return
        if self._client._api.closed.is_set() or (isinstance(error, ApiError) and error.status == 401):
            self._reports.put(error)
        elif _is_an_outage(error):
            log.warning("%s. Trying again.", error)
        else:
            log.error("The bot failed in %s.", subject, exc_info=error)
        self._stopping.wait(REST_SECONDS)


def _is_an_outage(error: Exception) -> bool:
    return isinstance(error, Unreachable) or (
        isinstance(error, ApiError) and (error.status == 429 or error.status >= 500)
    )
