from django.core.serializers.json import DjangoJSONEncoder
from django.db import models

from hapwhite.core import clock
from hapwhite.players.models import Player
from matches.models.match import Match, Seat
from matches.rules.rulings import RulingKind

REASON_LENGTH = 1000


class Ruling(models.Model):
    """One entry of a match's audit log. It is kept here, below the app that makes it, because a record shows it."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="rulings")
    kind = models.CharField(max_length=20, choices=[(kind.value, kind.value) for kind in RulingKind])
    by = models.ForeignKey(Player, models.PROTECT, related_name="+")
    at = models.DateTimeField(default=clock.now)
    reason = models.CharField(max_length=REASON_LENGTH)
    seat = models.ForeignKey(
        Seat, models.CASCADE, null=True, related_name="+", help_text="Whose time was set, or who was made the winner."
    )
    # What was decided and what it took the place of. Players are given by position, as a username can change.
    details = models.JSONField(default=dict, encoder=DjangoJSONEncoder)
    not_undone = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"{self.kind} in match {self.match_id}"
