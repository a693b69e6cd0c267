"""Gets due jobs to whoever runs them: Celery's workers, or, with no broker in reach, threads of this process."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import structlog
from django.db import close_old_connections

from hapwhite.celery import QUICK, SLOW, app
from hapwhite.core import clock
from hapwhite.core.jobs.running import queue_of
from hapwhite.core.models import Job
from hapwhite.core.redis import reachability as broker

log = structlog.get_logger(__name__)

SWEEP_SIZE = 200
# A message that waited this long is dropped; the sweep has sent a fresh one since.
MESSAGE_LIFE_SECONDS = 30


def due_jobs() -> list[tuple[str, str]]:
    """The longest overdue of each queue, so that a backlog of slow jobs hides no quick one."""
    due = Job.objects.filter(due_at__lte=clock.now()).order_by("due_at").values_list("task", "subject")
    # By exclusion: asked for a queue's own tasks, SQLite would look them up by name and read every future deadline.
    found = [job for other in (SLOW, QUICK) for job in due.exclude(task__in=_tasks_of(other))[:SWEEP_SIZE]]
    # During an upgrade, a newer process may schedule a task that this one does not know.
    return [(task, subject) for task, subject in found if task in queue_of]


def _tasks_of(queue: str) -> list[str]:
    return [task for task in queue_of if queue_of[task] == queue]


def publish(task: str, subject: str) -> None:
    app.tasks[task].apply_async((subject,), queue=queue_of[task], expires=MESSAGE_LIFE_SECONDS)


def run_here(task: str, subject: str) -> None:
    app.tasks[task].apply((subject,), throw=True)


class Dispatcher:
    """Never makes its caller wait: a silent broker would hold up a move."""

    def __init__(self) -> None:
        self.serving = False
        self._publisher = ThreadPoolExecutor(1, "publisher")
        self._runners = {queue: ThreadPoolExecutor(1, f"{queue}-jobs") for queue in (QUICK, SLOW)}
        self._queued: set[tuple[str, str]] = set()

    def hurry(self, task: str, subject: str) -> None:
        if broker.up:
            self._publisher.submit(self._publish, task, subject)
        elif self.serving and (task, subject) not in self._queued:
            self._queued.add((task, subject))
            self._runners[queue_of[task]].submit(self._run, task, subject)

    def sweep(self) -> None:
        """Stand in for Celery's beat while there is no broker."""
        if not broker.up:
            for task, subject in due_jobs():
                self.hurry(task, subject)

    def stop(self) -> None:
        self.serving = False
        for executor in (self._publisher, *self._runners.values()):
            executor.shutdown(wait=False, cancel_futures=True)

    def _publish(self, task: str, subject: str) -> None:
        if broker.up and _attempt(publish, task, subject):
            return
        if self.serving:
            broker.up = False
            self.hurry(task, subject)

    def _run(self, task: str, subject: str) -> None:
        self._queued.discard((task, subject))
        close_old_connections()
        _attempt(run_here, task, subject)


def _attempt(step: Callable[[str, str], None], task: str, subject: str) -> bool:
    try:
        step(task, subject)
    except Exception:
        log.exception("job left for the sweep", task=task, subject=subject)
        return False
    return True


dispatcher = Dispatcher()
