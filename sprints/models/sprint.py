from django.db import models
from django.db.models import Q

from hapwhite.core import clock, days
from hapwhite.core.ids import new_id
from hapwhite.players.models import Player
from matches.models.runs import TimedBoard
from matches.rules.pieces import Layout
from sprints.rules.phases import SprintPhase


class Sprint(models.Model):
    """Eight boards for one player. Its row is the lock for them."""

    id = models.UUIDField(primary_key=True, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="sprints", db_index=False)
    phase = models.CharField(max_length=12, default=SprintPhase.SOLVING.value)
    revision = models.PositiveIntegerField(default=0)
    seed = models.TextField()
    seed_chosen = models.BooleanField(default=False)
    dealt = models.JSONField(help_text="The eight layouts.")
    replacements = models.JSONField(
        default=list, db_default=[], help_text="The number of a board, for each time that an outage had it replaced."
    )
    day = models.DateField(null=True, help_text="Of a daily sprint.")
    trained_kind = models.PositiveSmallIntegerField(null=True)
    ranked = models.BooleanField(help_text="Whether its time can be the player's best.")
    too_fast = models.BooleanField(default=False, db_default=False, help_text="Faster than any person can play.")
    total_ms = models.PositiveBigIntegerField(null=True)
    best_before_ms = models.JSONField(
        null=True, help_text="Each board's time in the player's best when this one ended."
    )
    created_at = models.DateTimeField(default=clock.now)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [
            models.Index(fields=["player", "-id"], name="sprints_of_player"),
            models.Index(fields=["player", "total_ms", "id"], name="best_sprints_of_player", condition=Q(ranked=True)),
            models.Index(fields=["day", "total_ms", "ended_at", "id"], name="daily_sprint_leaderboard"),
        ]
        constraints = [models.UniqueConstraint(fields=["player", "day"], name="one_daily_sprint")]

    def __str__(self) -> str:
        return f"sprint of {self.player}"

    @property
    def layouts(self) -> list[Layout]:
        return [tuple(layout) for layout in self.dealt]

    @property
    def is_over(self) -> bool:
        return self.phase != SprintPhase.SOLVING

    @property
    def is_sealed(self) -> bool:
        """Whether others may still be ranked on its boards."""
        return self.day is not None and not days.is_over(self.day)

    def is_visible_to(self, viewer: Player | None) -> bool:
        """A sprint is its player's own, but anyone may study a finished daily one once its day is over."""
        if viewer and viewer.pk == self.player_id:
            return True
        return self.day is not None and not self.is_sealed and self.phase == SprintPhase.FINISHED


class SprintBoard(TimedBoard):
    sprint = models.ForeignKey(Sprint, models.CASCADE, related_name="boards", db_index=False)
    calls = models.JSONField(default=list, help_text="[hap, milliseconds since the start] for each, in order.")

    class Meta:
        constraints = [
            models.CheckConstraint(name="sprint_board_number_in_range", condition=Q(number__range=(1, 8))),
            models.UniqueConstraint(name="sprint_board_is_run_once", fields=["sprint", "number"]),
            models.UniqueConstraint(name="one_open_sprint_board", fields=["sprint"], condition=Q(elapsed_ms=None)),
        ]
