from collections.abc import Sequence
from enum import StrEnum

from django.db import models

from hapwhite.core import clock
from hapwhite.core.ids import new_id
from hapwhite.players.models import Player
from puzzles.models.board_set import BoardSet
from puzzles.models.choices import choices_of
from puzzles.rules.levels import BOARD_NUMBERS
from puzzles.rules.score import Grade


class Phase(StrEnum):
    PLAYING = "playing"
    GRADING = "grading"
    FINISHED = "finished"
    ABANDONED = "abandoned"


class Session(models.Model):
    """One player's way through a set of boards. Its row is the lock for its boards and moves."""

    id = models.UUIDField(primary_key=True, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="isinglass_sessions", db_index=False)
    board_set = models.ForeignKey(BoardSet, models.PROTECT, related_name="sessions", db_index=False)
    phase = models.CharField(max_length=12, choices=choices_of(Phase), default=Phase.PLAYING.value)
    board_number = models.PositiveSmallIntegerField("board reached", default=1)
    move_count = models.PositiveSmallIntegerField("moves", default=0)
    moved_at = models.DateTimeField(null=True, help_text="When the last move arrived.")
    hasty_moves = models.PositiveSmallIntegerField(default=0)
    too_fast = models.BooleanField(default=False, help_text="It was finished faster than any person can play.")
    last_move = models.JSONField(null=True, help_text="As its answer told it.")
    score_so_far = models.SmallIntegerField(default=0)
    score = models.SmallIntegerField(null=True)
    grade = models.CharField(max_length=12, choices=choices_of(Grade), blank=True)
    created_at = models.DateTimeField(default=clock.now)
    ended_at = models.DateTimeField(null=True)
    is_shared = models.BooleanField(
        default=False, help_text="Anyone with its id may see its score and play its boards."
    )
    # Of a retry: whose boards it plays again, and from where.
    original = models.ForeignKey("self", models.SET_NULL, null=True, related_name="retries")
    only_board = models.PositiveSmallIntegerField(null=True)
    from_turn = models.PositiveSmallIntegerField(null=True)

    class Meta:
        indexes = [models.Index(fields=["player", "-id"], name="sessions_of_player")]
        constraints = [
            models.UniqueConstraint(fields=["board_set", "player"], name="one_attempt_per_board_set"),
            models.CheckConstraint(
                condition=models.Q(phase=Phase.FINISHED.value, score__isnull=False)
                | (~models.Q(phase=Phase.FINISHED.value) & models.Q(score__isnull=True)),
                name="only_a_finished_session_has_a_score",
            ),
        ]

    def __str__(self) -> str:
        return f"session of {self.player}"

    @property
    def is_over(self) -> bool:
        return self.phase != Phase.PLAYING

    @property
    def board_numbers(self) -> Sequence[int]:
        return [self.only_board] if self.only_board else BOARD_NUMBERS

    @property
    def was_cut_short(self) -> bool:
        """Ended by the close of its contest, and not by its player."""
        closes_at = self.board_set.closes_at
        return bool(self.phase == Phase.ABANDONED and closes_at and self.ended_at and self.ended_at >= closes_at)

    @property
    def revealed_seed(self) -> str | None:
        """Never a retry's, as the seed also holds the chance of boards that its original may still be playing."""
        return self.board_set.seed if self.is_over and not (self.board_set.is_sealed or self.original_id) else None

    def is_visible_to(self, viewer: Player | None) -> bool:
        """A session is its player's own, but anyone may study those of a contest or a day that is over."""
        return (viewer is not None and viewer.pk == self.player_id) or (
            self.board_set.shared and not self.board_set.is_sealed
        )
