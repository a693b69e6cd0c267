from django.db import models

from hapwhite.core import clock
from hapwhite.players.models import Player
from relays.models.channel import Channel


class Proposal(models.Model):
    """A host's command that has been previewed. A button has room only for its code."""

    code = models.CharField(max_length=8)
    writer = models.ForeignKey(Player, models.CASCADE, related_name="+")
    channel = models.ForeignKey(Channel, models.CASCADE, related_name="+")
    match_id = models.UUIDField(null=True)
    text = models.TextField()
    mentions = models.JSONField()
    stamp = models.TextField(help_text="Of the state that the preview told of.")
    created_at = models.DateTimeField(default=clock.now, db_index=True)

    def __str__(self) -> str:
        return f"proposal {self.code}"
