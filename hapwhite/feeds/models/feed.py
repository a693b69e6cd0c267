from django.core.serializers.json import DjangoJSONEncoder
from django.db import models


class Feed(models.Model):
    """Its row is the lock that keeps a feed's numbers in commit order, with no gaps."""

    name = models.CharField(primary_key=True, max_length=100)
    last_event = models.PositiveIntegerField()

    def __str__(self) -> str:
        return self.name


class Event(models.Model):
    feed = models.ForeignKey(Feed, models.CASCADE, db_index=False)
    number = models.PositiveIntegerField()
    type = models.CharField(max_length=40)
    at = models.DateTimeField()
    data = models.JSONField(encoder=DjangoJSONEncoder)

    class Meta:
        indexes = [models.Index(fields=["feed", "at"], name="feed_events_by_time")]
        constraints = [models.UniqueConstraint(fields=["feed", "number"], name="one_event_per_feed_and_number")]

    def __str__(self) -> str:
        return f"{self.feed_id} {self.number} {self.type}"
