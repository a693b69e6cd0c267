from datetime import datetime, timedelta

from django.db import models


class Job(models.Model):
    """Work that is due, or will be. A row lives until its task has run to the end."""

    task = models.CharField(max_length=100)
    subject = models.CharField(max_length=100, blank=True)
    due_at = models.DateTimeField(db_index=True)
    claim = models.UUIDField(null=True, help_text="Set while a run is under way.")
    failures = models.PositiveIntegerField(default=0)
    last_error = models.CharField(max_length=100, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["task", "subject"], name="one_job_per_task_and_subject")]

    def __str__(self) -> str:
        return f"{self.task} {self.subject}"


class Heartbeat(models.Model):
    """One row: the last moment at which a web process was up and could write."""

    at = models.DateTimeField()
    number = models.PositiveBigIntegerField(default=0)

    def __str__(self) -> str:
        return f"up at {self.at}"


class WebProcess(models.Model):
    """One that has lately taken part in the heartbeat."""

    id = models.UUIDField(primary_key=True)
    beat_number = models.PositiveBigIntegerField()
    answered_until = models.DateTimeField(help_text="It has answered every move that reached it before this.")

    def __str__(self) -> str:
        return str(self.id)


class Outage(models.Model):
    began_at = models.DateTimeField()
    ended_at = models.DateTimeField(db_index=True)
    stall = models.BooleanField(
        default=False, db_default=False, help_text="A web process was up all the while, and stamped each arrival."
    )

    def __str__(self) -> str:
        return f"down from {self.began_at} to {self.ended_at}"

    def overlap(self, since: datetime, until: datetime) -> timedelta:
        return max(timedelta(), min(self.ended_at, until) - max(self.began_at, since))


class KeptAnswer(models.Model):
    """The answer to a request that carried an Idempotency-Key."""

    caller = models.BigIntegerField()
    key = models.CharField(max_length=255)
    fingerprint = models.CharField(max_length=64)
    packed_json = models.BinaryField()
    kept_at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["caller", "key"], name="one_answer_per_caller_and_key")]

    def __str__(self) -> str:
        return self.key
