from django.db import models

from hapwhite.players.models import Player
from sprints.models import Sprint


class Preferences(models.Model):
    """What chat remembers of a person, in every channel."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    numbers = models.BooleanField(default=False)
    marks = models.BooleanField(default=False)
    sprint = models.ForeignKey(
        Sprint, models.SET_NULL, null=True, related_name="+", help_text="The last begun in chat."
    )

    def __str__(self) -> str:
        return f"preferences of {self.player_id}"
