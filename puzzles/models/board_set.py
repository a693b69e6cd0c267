"""What was dealt. It is stored along with its seed, so that a better dealer never changes an old game."""

from django.db import models

from hapwhite.core import days
from hapwhite.core.ids import new_id
from puzzles.models.choices import choices_of
from puzzles.rules import pictures
from puzzles.rules.board import Board
from puzzles.rules.dealer import ProvenBoard, Variant
from puzzles.rules.grid import grid_of
from puzzles.rules.levels import LEVELS, Level
from puzzles.rules.moves import Action, Move
from puzzles.rules.outlines import Outline
from puzzles.rules.painting import Dual
from puzzles.rules.tilings import Tiling

SEED_LENGTH = 200


class BoardSet(models.Model):
    """Five boards and their chance: one session's own, a contest's, or a day's. A retry has a copy."""

    id = models.UUIDField(primary_key=True, default=new_id, editable=False)
    level = models.CharField(max_length=12, choices=choices_of(Level))
    tiling = models.CharField(max_length=12, choices=choices_of(Tiling))
    outline = models.CharField(max_length=12, choices=choices_of(Outline))
    color_count = models.PositiveSmallIntegerField()
    seed = models.CharField(max_length=SEED_LENGTH)
    seed_was_given = models.BooleanField()
    shared = models.BooleanField()
    sealed = models.BooleanField(help_text="Hides the seed, the best known lines, and each session from other players.")
    closes_at = models.DateTimeField(null=True, help_text="A move that arrives later is refused.")
    day = models.DateField(null=True, unique=True, help_text="Of a daily set.")

    def __str__(self) -> str:
        return f"{self.level}, {self.tiling} cells in a {self.outline}"

    @property
    def variant(self) -> Variant:
        return Variant(Level(self.level), Tiling(self.tiling), Outline(self.outline))

    @property
    def is_sealed(self) -> bool:
        """A contest's set is unsealed when the contest closes, and a day's by the clock alone."""
        return self.sealed and not (self.day and days.is_over(self.day))

    @property
    def ranked(self) -> bool:
        """Whether its scores count as best scores: nobody can have seen these boards before."""
        return not (self.seed_was_given or self.shared)


class DealtBoard(models.Model):
    """It never changes."""

    board_set = models.ForeignKey(BoardSet, models.CASCADE, related_name="boards", db_index=False)
    number = models.PositiveSmallIntegerField()
    picture = models.TextField()
    duals = models.JSONField(help_text="[cell, color, color] for each.")
    starts = models.JSONField()
    turn_limit = models.PositiveSmallIntegerField()
    clumping = models.FloatField()
    best_known = models.JSONField(help_text="[action, cell] for each move.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["board_set", "number"], name="one_dealt_board_per_number")]

    def __str__(self) -> str:
        return f"board {self.number}"

    @classmethod
    def of(cls, board_set: BoardSet, proven: ProvenBoard) -> "DealtBoard":
        board = proven.board
        return cls(
            board_set=board_set,
            number=board.number,
            picture=pictures.draw(board.grid, board.painting),
            duals=[[dual.cell, *dual.colors] for dual in board.painting.duals],
            starts=list(board.starts),
            turn_limit=board.turn_limit,
            clumping=board.clumping,
            best_known=[[move.action, move.cell] for move in proven.line],
        )

    @property
    def best_known_turns(self) -> int:
        return sum(action != Action.START for action, _ in self.best_known)

    def proven(self) -> ProvenBoard:
        duals = [Dual(cell, (one, other)) for cell, one, other in self.duals]
        board = Board(
            seed=self.board_set.seed,
            number=self.number,
            grid=grid_of(Tiling(self.board_set.tiling), pictures.plan_in(self.picture)),
            painting=pictures.painting_in(self.picture, self.board_set.color_count, duals),
            starts=tuple(self.starts),
            turn_limit=self.turn_limit,
            clumping=self.clumping,
            marker_kinds=LEVELS[Level(self.board_set.level)].markers,
        )
        return ProvenBoard(board, tuple(Move(Action(action), cell) for action, cell in self.best_known))
