from django.db import models

from hapwhite.core import clock
from hapwhite.players.models import Committee, Player
from tournaments.models import Tournament
from tournaments.models.season import Season

CHANNEL_LENGTH = 100


class Channel(models.Model):
    """Where one of a relay's communities meets."""

    relay = models.ForeignKey(Player, models.PROTECT, related_name="+", db_index=False)
    key = models.CharField(max_length=CHANNEL_LENGTH, blank=True, help_text="The relay's own id for it.")
    # The hosts of the matches that are challenged here.
    committee = models.OneToOneField(Committee, models.PROTECT, related_name="+")
    tournament = models.ForeignKey(Tournament, models.SET_NULL, null=True, related_name="+")
    season = models.ForeignKey(Season, models.SET_NULL, null=True, related_name="+")
    terms = models.JSONField(default=dict, help_text="Of the matches that begin here, unless others are asked for.")

    class Meta:
        constraints = [models.UniqueConstraint(name="one_channel_per_relay_and_key", fields=["relay", "key"])]

    def __str__(self) -> str:
        return f"channel {self.key}"


class Member(models.Model):
    """One of the relay's people, who has typed a command in a channel or was named in one."""

    channel = models.ForeignKey(Channel, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    seen_at = models.DateTimeField(default=clock.now)
    is_host = models.BooleanField(default=False, help_text="A moderator has said so.")
    was_moderator = models.BooleanField(
        default=False, help_text="At their last command. It has them called to a review, and gives them no say."
    )

    class Meta:
        constraints = [models.UniqueConstraint(name="one_member_per_channel_and_player", fields=["channel", "player"])]

    def __str__(self) -> str:
        return f"member {self.player_id} of channel {self.channel_id}"


class HeldTournament(models.Model):
    """One that a channel's hosts may run: they made it, or an organizer handed it to them. A tie gives no such say."""

    tournament = models.OneToOneField(Tournament, models.CASCADE, primary_key=True, related_name="+")
    channel = models.ForeignKey(Channel, models.CASCADE, related_name="held")

    def __str__(self) -> str:
        return f"tournament {self.tournament_id} of channel {self.channel_id}"
