from django.db import models

from hapwhite.players.models import Player
from puzzles.models.choices import choices_of
from puzzles.models.session import Session
from puzzles.rules.levels import Level


class ProgressPoint(models.Model):
    """What a ranked or a daily session adds to its player's profile, which then never reads a whole history."""

    session = models.OneToOneField(Session, models.CASCADE, primary_key=True, related_name="+")
    player = models.ForeignKey(Player, models.PROTECT, related_name="isinglass_progress", db_index=False)
    level = models.CharField(max_length=12, choices=choices_of(Level))
    day = models.DateField(null=True, help_text="Of a daily session, whose figures wait for the day to end.")
    ended_at = models.DateTimeField()
    score = models.SmallIntegerField()
    cleared = models.PositiveSmallIntegerField()
    turns_over = models.SmallIntegerField(help_text="Turns played less the best known lines, on the cleared boards.")

    class Meta:
        indexes = [models.Index(fields=["player", "level", "-ended_at"], name="isinglass_progress")]

    def __str__(self) -> str:
        return f"progress of {self.player}"
