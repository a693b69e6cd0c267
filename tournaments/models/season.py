from django.db import models

from hapwhite.core import clock
from hapwhite.players.models import Committee
from tournaments.models.event import NAME_LENGTH, SLUG_LENGTH


class Season(models.Model):
    """It stores no results. Its table is worked out from the standings of its events."""

    slug = models.SlugField("short name", max_length=SLUG_LENGTH, unique=True)
    name = models.CharField(max_length=NAME_LENGTH)
    points = models.JSONField(help_text="What an event gives, by place.")
    best_events = models.PositiveSmallIntegerField(null=True, help_text="How many count for a player. Unset, all do.")
    committee = models.OneToOneField(Committee, models.PROTECT, related_name="season")
    created_at = models.DateTimeField(default=clock.now)

    def __str__(self) -> str:
        return self.name

    @property
    def page_path(self) -> str:
        return f"/seasons/{self.slug}"
