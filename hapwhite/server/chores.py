"""What a web process does each second besides answering."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from functools import partial
from uuid import uuid4

import structlog
from django.db import InterfaceError, OperationalError, close_old_connections

from hapwhite.core import outages, redis
from hapwhite.core.jobs.dispatch import dispatcher
from hapwhite.core.uptime import uptime
from hapwhite.server.thread_pools import ThreadPools
from hapwhite.server.waiting.caps import Caps

log = structlog.get_logger(__name__)

EVERY_SECONDS = 1


class Chores:
    def __init__(self, pools: ThreadPools, caps: Caps) -> None:
        self._chores: list[Callable[[], None]] = [
            _leave_with_supervisor,
            partial(outages.beat, uuid4(), pools.oldest_change),
            redis.reachability.probe,
            dispatcher.sweep,
            caps.share,
        ]
        self._stopped = threading.Event()

    def start(self) -> None:
        dispatcher.serving = True
        threading.Thread(target=uptime.keep_watch, args=[self._stopped], name="uptime", daemon=True).start()
        threading.Thread(target=self._keep_on, name="chores", daemon=True).start()

    def fall_silent(self) -> None:
        self._stopped.set()

    def stop(self) -> None:
        self.fall_silent()
        dispatcher.stop()

    def _keep_on(self) -> None:
        while not self._stopped.is_set():
            for chore in self._chores:
                _attempt(chore)
            self._stopped.wait(EVERY_SECONDS)


def _attempt(chore: Callable[[], None]) -> None:
    try:
        chore()
    except (OperationalError, InterfaceError) as error:
        log.warning("database unavailable", cause=str(error))
        close_old_connections()
    except Exception:
        log.exception("chore failed")


def _leave_with_supervisor() -> None:
    """After a `kill -9` of `serve --workers N`, its workers would live on and keep the port from the next start."""
    supervisor = multiprocessing.parent_process()
    if supervisor and not supervisor.is_alive():
        os.kill(os.getpid(), signal.SIGTERM)
