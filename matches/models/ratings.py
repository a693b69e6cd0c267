from django.db import models

from hapwhite.players.models import Player
from matches.models.match import Match
from matches.rules.skill import OPPONENTS_NEEDED, Skill


class RatingStep(models.Model):
    """One player's part in one rated result, and their figures after it. Steps count by `ended_at`, then by match."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="+", db_index=False)
    ended_at = models.DateTimeField()
    won = models.BooleanField()
    figures = models.JSONField(null=True, help_text="Null until they are worked out.")
    opponents = models.JSONField(default=list, help_text="The ids of the player's first few, up to this step.")

    class Meta:
        indexes = [
            models.Index(fields=["ended_at", "match"], name="step_in_order"),
            models.Index(fields=["player", "ended_at", "match"], name="step_by_player"),
        ]
        constraints = [models.UniqueConstraint(name="one_winner_and_one_loser", fields=["match", "won"])]

    def __str__(self) -> str:
        return f"{'win' if self.won else 'loss'} in match {self.match_id}"

    @property
    def skill(self) -> Skill:
        assert self.figures, "It has not been worked out yet."
        return Skill(**self.figures)

    @property
    def is_provisional(self) -> bool:
        return len(self.opponents) < OPPONENTS_NEEDED


class RatingProgress(models.Model):
    """One row, which is also the lock on all ratings: the place from which steps must be worked out again."""

    ended_at = models.DateTimeField(null=True)
    match_id = models.UUIDField(null=True)

    def __str__(self) -> str:
        return f"due from {self.ended_at}" if self.ended_at else "up to date"


class Rating(models.Model):
    """A player's latest step, in columns that the leaderboard can sort."""

    player = models.OneToOneField(Player, models.PROTECT, primary_key=True, related_name="+")
    rating = models.FloatField()
    mu = models.FloatField()
    sigma = models.FloatField()
    wins = models.PositiveIntegerField()
    losses = models.PositiveIntegerField()
    reached_at = models.DateTimeField()
    provisional = models.BooleanField(default=True)

    class Meta:
        indexes = [models.Index(fields=["provisional", "-rating", "reached_at", "player"], name="rating_best_first")]

    def __str__(self) -> str:
        return f"rating {self.rating}"
