from django.db import models

from hapwhite.players.models import Player


class Relay(models.Model):
    """An account that the operator vouches for, so that its moderators may start matches and events for others."""

    account = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return f"relay {self.account_id}"
