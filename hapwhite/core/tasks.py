from contextlib import suppress
from datetime import timedelta

from celery.signals import task_prerun
from django.conf import settings
from django.db import Error
from django.db.models import Count

from hapwhite.celery import SLOW, app
from hapwhite.core import clock
from hapwhite.core.api.idempotency import KEY_LIFE
from hapwhite.core.database import follow_its_clock
from hapwhite.core.jobs import job, roll_call
from hapwhite.core.jobs.dispatch import due_jobs, publish
from hapwhite.core.models import KeptAnswer
from hapwhite.core.pruning import delete_in_batches

# A request is repeated within minutes, and at the full rate of moves this many take a quarter of an hour.
ANSWERS_FOR_CALLER = 20_000


@task_prerun.connect
def set_the_clock(**_: object) -> None:
    """A worker may be on a host of its own. If the database is down, the task itself will say so."""
    with suppress(Error):
        follow_its_clock()


@app.task(name="core.sweep")
def sweep() -> None:
    for task, subject in due_jobs():
        publish(task, subject)


def answer_roll_call(_: str) -> None:
    """That it ran is the answer."""


for _task, _queue in roll_call.ROLL_CALLS.items():
    job(_task, slow=_queue == SLOW, every=roll_call.EVERY if settings.REDIS_URL else None)(answer_roll_call)


@job("core.prune", slow=True, every=timedelta(minutes=10))
def prune(_: str) -> None:
    delete_in_batches(KeptAnswer.objects.filter(kept_at__lte=clock.now() - KEY_LIFE))
    if settings.THROTTLE:
        counts = KeptAnswer.objects.values("caller").annotate(count=Count("pk"))
        for caller in counts.filter(count__gt=ANSWERS_FOR_CALLER).values_list("caller", flat=True):
            theirs = KeptAnswer.objects.filter(caller=caller)
            for last_to_go in theirs.order_by("-pk").values_list("pk", flat=True)[ANSWERS_FOR_CALLER:][:1]:
                delete_in_batches(theirs.filter(pk__lte=last_to_go))
