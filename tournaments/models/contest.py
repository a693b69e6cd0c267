from django.db import models

from puzzles.models import BoardSet
from tournaments.models.event import Event


class Contest(Event):
    """It runs from the moment it is made."""

    board_set = models.OneToOneField(BoardSet, models.PROTECT, related_name="contest")
    closes_at = models.DateTimeField(null=True, help_text="Unset, it runs until an organizer closes it.")
    bar_guests = models.BooleanField(default=True, help_text="Guests can neither sign up nor begin an attempt.")
    hide_scores = models.BooleanField(default=True, help_text="Until the close, entrants see only their own.")
