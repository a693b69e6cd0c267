from django.db import models

from hapwhite.players.models import Player
from puzzles.models.choices import choices_of
from puzzles.models.session import Session
from puzzles.rules.levels import Level


class BestScore(models.Model):
    """A player's best ranked session at one level. Of two with the same score, it is the one that ended first.

    Sessions that were too fast have a best of their own, so that they never displace one that the player earned.
    """

    # The one tie rule: the higher score, then the session that ended first, then the one that began first.
    RANKING = ("-score", "ended_at", "session_id")

    player = models.ForeignKey(Player, models.PROTECT, related_name="isinglass_best_scores", db_index=False)
    level = models.CharField(max_length=12, choices=choices_of(Level))
    session = models.OneToOneField(Session, models.CASCADE, related_name="+")
    too_fast = models.BooleanField(default=False)
    score = models.SmallIntegerField()
    ended_at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["level", "-score", "ended_at", "session"], name="isinglass_leaderboard")]
        constraints = [models.UniqueConstraint(fields=["player", "level", "too_fast"], name="one_best_score_per_kind")]

    def __str__(self) -> str:
        return f"best {self.level} score of {self.player}"
