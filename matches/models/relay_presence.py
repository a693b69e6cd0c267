from django.db import models

from hapwhite.players.models import Player


class RelayPresence(models.Model):
    """When a chat relay last followed its feed. The row goes after a day's silence."""

    relay = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    seen_at = models.DateTimeField()
    away_since = models.DateTimeField(null=True, help_text="Set until its matches' deadlines run again.")

    def __str__(self) -> str:
        return f"relay {self.relay_id}, seen at {self.seen_at}"
