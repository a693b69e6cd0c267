from django.db import models

from matches.models.match import Match
from matches.rules.quick import LONGEST_SILENCE


class QuickWait(models.Model):
    """A quick match that began with one player, or an invitation to play right now.

    The row may outlast the wait by some seconds: go by the match's phase. It is apart from the match, so that a sign
    of life takes no lock on the match and changes no view of it.
    """

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    lapses_at = models.DateTimeField()
    longest_silence = models.DurationField(default=LONGEST_SILENCE)

    def __str__(self) -> str:
        return f"wait in match {self.match_id}"


class PairingLock(models.Model):
    """One row. Without it, two who ask at once would each find nobody, and both wait."""

    def __str__(self) -> str:
        return "the lock on quick pairing"
