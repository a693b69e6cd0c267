from django.db import models

from hapwhite.players.models.player import Player


class Erasure(models.Model):
    """The username of an account that has ended. The row lives until a job has taken it out of what is stored."""

    player = models.OneToOneField(Player, models.PROTECT, primary_key=True, related_name="+")
    username = models.TextField()
    relay = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+", help_text="That managed it.")
    # Whatever came later may tell of someone else who has taken the name.
    last_feed_event = models.BigIntegerField()
    last_kept_answer = models.BigIntegerField()
    progress = models.JSONField(default=dict, help_text="For each kind of store, how far the job has come in it.")

    def __str__(self) -> str:
        return f"erasure of player {self.player_id}"
