from datetime import timedelta

from hapwhite.celery import app
from hapwhite.core import clock
from hapwhite.core.api.idempotency import KEY_LIFE
from hapwhite.core.jobs import job
from hapwhite.core.jobs.dispatch import due_jobs, publish
from hapwhite.core.models import KeptAnswer
from hapwhite.core.pruning import delete_in_batches


@app.task(name="core.sweep")
def sweep() -> None:
    for task, subject in due_jobs():
        publish(task, subject)


@job("core.prune", slow=True, every=timedelta(minutes=10))
def prune(_: str) -> None:
    delete_in_batches(KeptAnswer.objects.filter(kept_at__lte=clock.now() - KEY_LIFE))
