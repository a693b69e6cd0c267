"""The database is the to-do list, and the broker only hurries it.

A service calls `schedule` in the transaction that makes the work due. An app's `tasks.py` declares the work with
`@job`. Every task must be safe to run twice, at once, or late.
"""

from hapwhite.core.jobs.running import job
from hapwhite.core.jobs.scheduling import cancel, schedule

__all__ = ["cancel", "job", "schedule"]
