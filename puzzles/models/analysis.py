from django.db import models

from puzzles.models.played import PlayedBoard


class KeptAnalysis(models.Model):
    """A board's analysis takes about a second, so it is worked out once."""

    board = models.OneToOneField(PlayedBoard, models.CASCADE, primary_key=True, related_name="+")
    view = models.JSONField(help_text="As its answer told it.")

    def __str__(self) -> str:
        return f"analysis of {self.board}"
