"""What tournaments and contests share: a name, organizers and entrants."""

from enum import StrEnum
from typing import Self, TypeVar
from uuid import uuid4

from django.db import models
from django.db.models import Exists, F, OuterRef, Q

from hapwhite.core import clock
from hapwhite.players.models import Committee, Player
from hapwhite.players.rules.names import DISPLAY_NAME_LENGTH
from tournaments.rules.choices import ONGOING_PHASES, Phase

SLUG_LENGTH = 50
SLUG_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9_-]*$"
SLUG_RULE = "A short name is letters from a to z, digits, - and _, and begins with a letter or a digit."
NAME_LENGTH = 100
DESCRIPTION_LENGTH = 4000

E = TypeVar("E", bound="Event", covariant=True)


def choices_in_words(names: type[StrEnum]) -> list[tuple[str, str]]:
    return [(name.value, name.value.replace("_", " ").capitalize()) for name in names]


class EventQuerySet(models.QuerySet[E]):
    def run_by(self, organizer: Player) -> Self:
        return self if organizer.is_superuser else self.filter(committee__in=organizer.committees.all())

    def visible_to(self, viewer: Player | None) -> Self:
        if viewer is None:
            return self.filter(public=True)
        if viewer.is_superuser:
            return self
        entered = Exists(Entrant.objects.filter(event=OuterRef("pk"), player=viewer))
        helps = Q(committee__in=viewer.committees.all()) | Q(committee__in=viewer.commentating.all())
        return self.filter(Q(public=True) | Q(entered) | helps)


class Event(models.Model):
    """Its row is the lock for its entrants, rounds and pairings."""

    kind = models.CharField(max_length=10, editable=False)
    slug = models.SlugField("short name", max_length=SLUG_LENGTH, db_index=False)
    name = models.CharField(max_length=NAME_LENGTH)
    description = models.TextField(blank=True, help_text="Plain text.")
    phase = models.CharField(max_length=12, choices=choices_in_words(Phase))
    public = models.BooleanField(default=True)
    signup = models.BooleanField(default=False, help_text="Whether players may enter themselves.")
    committee = models.OneToOneField(Committee, models.PROTECT, related_name="event")
    # By its short name, which never changes, so that a list of events names their seasons with no join.
    season = models.ForeignKey("Season", models.PROTECT, to_field="slug", null=True, related_name="events")
    revision = models.PositiveIntegerField(default=0, help_text="Shows whether work done outside the lock is stale.")
    entrants_stamp = models.UUIDField(default=uuid4, help_text="New at every change to its entrants.")
    created_at = models.DateTimeField(default=clock.now)
    ended_at = models.DateTimeField(null=True)

    objects = EventQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["slug", "kind"], name="one_event_per_slug_and_kind")]

    def __str__(self) -> str:
        return self.name

    @property
    def feed(self) -> str:
        return f"{self.kind}:{self.pk}"

    @property
    def page_path(self) -> str:
        return f"/{self.kind}s/{self.slug}"

    @property
    def is_ongoing(self) -> bool:
        return self.phase in ONGOING_PHASES


class Entrant(models.Model):
    # The seeded come first, and equals go by the latest roster's order, then by who was entered first.
    SEED_ORDER = (F("seeding").asc(nulls_last=True), F("list_place").asc(nulls_last=True), F("pk").asc())

    event = models.ForeignKey(Event, models.CASCADE, related_name="entrants", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="entries")
    display_name = models.CharField(max_length=DISPLAY_NAME_LENGTH, blank=True, help_text="For this event alone.")
    seeding = models.PositiveIntegerField(null=True)
    list_place = models.PositiveIntegerField(null=True)
    withdrawn = models.BooleanField(default=False)
    # The database has these defaults too, for a roster's inserts.
    checked_in = models.BooleanField(default=False, db_default=False)
    waiting = models.BooleanField(default=False, db_default=False, help_text="On the waiting list.")
    left_out = models.BooleanField(
        default=False, db_default=False, help_text="Withdrawn by the start itself, and so in no round or standings."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["event", "player"], name="one_entry_per_event_and_player")]

    def __str__(self) -> str:
        return self.display_name or self.player.shown_name


class RosterAccount(models.Model):
    """An account that a roster made. It outlives the entry, and says whose organizers may hand out its links."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="roster_account")
    committee = models.ForeignKey(Committee, models.PROTECT, related_name="+")

    def __str__(self) -> str:
        return f"roster account of {self.player}"
