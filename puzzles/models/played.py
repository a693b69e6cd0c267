"""The boards that a session has reached, and the moves made on them."""

from typing import Any

from django.db import models

from puzzles.models.choices import choices_of
from puzzles.models.session import Session
from puzzles.rules import pictures
from puzzles.rules.board import Board, Position
from puzzles.rules.markers import Marker, MarkerKind
from puzzles.rules.moves import Action, Move
from puzzles.rules.score import Outcome, Tally


class PlayedBoard(models.Model):
    """It holds the present position, so that a move never replays the ones before it."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="boards", db_index=False)
    number = models.PositiveSmallIntegerField()
    picture = models.TextField()
    start = models.PositiveSmallIntegerField(null=True)
    area_colors = models.CharField(max_length=2, blank=True, help_text="Their initials.")
    markers = models.JSONField(help_text="[kind, cell, turns] for each.")
    turns_played = models.PositiveSmallIntegerField()
    turns_left = models.PositiveSmallIntegerField()
    outcome = models.CharField(max_length=12, choices=choices_of(Outcome), blank=True)
    bonuses = models.PositiveSmallIntegerField()
    randomizations = models.PositiveSmallIntegerField()
    clear_bonuses = models.PositiveSmallIntegerField()

    class Meta:
        verbose_name = "board"
        constraints = [models.UniqueConstraint(fields=["session", "number"], name="one_played_board_per_number")]

    def __str__(self) -> str:
        return f"board {self.number}"

    @property
    def tally(self) -> Tally:
        outcome = Outcome(self.outcome) if self.outcome else None
        return Tally(self.turns_left, outcome, self.bonuses, self.randomizations, self.clear_bonuses)

    def line(self) -> list[Move]:
        return [row.move for row in self.moves.order_by("number")]

    def position_on(self, board: Board) -> Position:
        duals = [dual for dual in board.painting.duals if self.picture[board.grid.sites[dual.cell]] == pictures.DUAL]
        return Position(
            painting=pictures.painting_in(self.picture, len(board.painting.by_color), duals),
            tally=self.tally,
            turns_played=self.turns_played,
            start=self.start,
            area=pictures.area_in(self.picture),
            area_colors=tuple(map(pictures.INITIALS.index, self.area_colors)),
            markers=tuple(Marker(MarkerKind(kind), cell, turns) for kind, cell, turns in self.markers),
        )

    @staticmethod
    def columns_for(board: Board, position: Position) -> dict[str, Any]:
        return {
            "picture": pictures.draw(board.grid, position.painting, position.area),
            "start": position.start,
            "area_colors": "".join(pictures.INITIALS[color] for color in position.area_colors),
            "markers": [[marker.kind, marker.cell, marker.turns] for marker in position.markers],
            "turns_played": position.turns_played,
            "turns_left": position.tally.turns_left,
            "outcome": position.tally.outcome or "",
            "bonuses": position.tally.bonuses,
            "randomizations": position.tally.randomizations,
            "clear_bonuses": position.tally.clear_bonuses,
        }


class PlayedMove(models.Model):
    board = models.ForeignKey(PlayedBoard, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveSmallIntegerField(help_text="It counts through the whole session.")
    action = models.CharField(max_length=12, choices=choices_of(Action))
    cell = models.PositiveSmallIntegerField(null=True)
    color = models.PositiveSmallIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["board", "number"], name="one_played_move_per_number")]

    def __str__(self) -> str:
        return f"move {self.number}"

    @classmethod
    def of(cls, board: PlayedBoard, number: int, move: Move) -> "PlayedMove":
        return cls(board=board, number=number, action=move.action, cell=move.cell, color=move.color)

    @property
    def move(self) -> Move:
        return Move(Action(self.action), self.cell, self.color)
