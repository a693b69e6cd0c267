from hapwhite.celery import app
from hapwhite.core.jobs.dispatch import due_jobs, publish


@app.task(name="core.sweep")
def sweep() -> None:
    for task, subject in due_jobs():
        publish(task, subject)
