from datetime import timedelta

from django.db import models

from matches.models import Seat


class Absence(models.Model):
    """How long a match has waited for a player whom their relay could not reach."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+")
    # Null while they can be reached.
    since = models.DateTimeField(null=True)
    waited_before = models.DurationField(default=timedelta)

    def __str__(self) -> str:
        return f"absence from seat {self.seat_id}"
