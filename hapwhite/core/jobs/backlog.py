from datetime import timedelta
from typing import NamedTuple

from django.db.models import Count, Min

from hapwhite.core import clock
from hapwhite.core.models import Job


class Backlog(NamedTuple):
    due: int
    # How long the oldest due job has waited.
    lag: timedelta
    failing: int


def backlog() -> Backlog:
    """Read from the job table, so that it is true whoever runs the jobs, and when nobody does."""
    now = clock.now()
    due = Job.objects.filter(due_at__lte=now).aggregate(oldest=Min("due_at"), count=Count("pk"))
    return Backlog(due["count"], now - (due["oldest"] or now), Job.objects.filter(failures__gt=0).count())
