from django.db import models
from django.db.models import Q

from hapwhite.core import clock
from hapwhite.core.ids import new_id
from hapwhite.players.models import Committee, Player
from hapwhite.players.rules.names import DISPLAY_NAME_LENGTH, HOUSE
from matches.rules.deal import Deal
from matches.rules.options import Options
from matches.rules.phases import Ending, Phase
from matches.rules.walkovers import Walkover, how_won, walkover_of


class MatchQuerySet(models.QuerySet["Match"]):
    def listed_for(self, viewer: Player | None) -> "MatchQuerySet":
        if viewer is None:
            return self.filter(public=True)
        if viewer.is_superuser:
            return self
        seated = Seat.objects.filter(player=viewer, match=models.OuterRef("pk"))
        helps = Q(committee__in=viewer.committees.all()) | Q(committee__in=viewer.commentating.all())
        return self.filter(Q(public=True) | Q(models.Exists(seated)) | helps)

    def against_the_house(self, wanted: bool) -> "MatchQuerySet":
        with_house = models.Exists(Seat.objects.filter(match=models.OuterRef("pk"), player__username_key=HOUSE))
        return self.filter(with_house if wanted else ~with_house)


class Match(models.Model):
    id = models.UUIDField(primary_key=True, default=new_id, editable=False)
    phase = models.CharField(max_length=10, choices=[(phase.value, phase.value) for phase in Phase])
    invited_by = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    committee = models.ForeignKey(Committee, models.PROTECT, null=True, related_name="matches")
    public = models.BooleanField()
    rated = models.BooleanField(help_text="By its terms. How it is played can still leave it unrated.")
    open_invitation = models.BooleanField(default=False)
    quick = models.BooleanField(db_default=False, default=False)

    seed = models.CharField(max_length=200)
    seed_chosen = models.BooleanField(default=False)
    boards_given = models.BooleanField(default=False)
    # What was dealt is kept beside the seed, so that no later dealer can change this match.
    stored_deal = models.JSONField()
    stored_options = models.JSONField()
    replaced_boards = models.JSONField(
        default=list, db_default=[], help_text="The numbers of the boards that an outage made the server replace."
    )

    deadline = models.DateTimeField(null=True)
    outages_counted_until = models.DateTimeField(null=True)
    holds = models.JSONField(default=list)
    held_ms = models.BigIntegerField(null=True, help_text="What was left of the deadline when it was put on hold.")

    winner_position = models.PositiveSmallIntegerField(null=True)
    ending = models.CharField(max_length=10, blank=True, choices=[(each.value, each.value) for each in Ending])
    noted_walkover = models.CharField(max_length=10, blank=True, db_default="", default="")
    cancellation = models.CharField(max_length=10, blank=True, db_default="", default="")

    revision = models.PositiveIntegerField(default=0, help_text="Counts the changes that everyone can see.")
    last_event = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=clock.now)
    started_at = models.DateTimeField(null=True)
    awarded_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)

    objects = MatchQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "matches"
        indexes = [
            models.Index(fields=["phase", "id"], name="match_by_phase"),
            models.Index(fields=["deadline"], name="match_by_deadline", condition=Q(deadline__isnull=False)),
            models.Index(fields=["ended_at", "id"], name="match_by_end", condition=Q(ended_at__isnull=False)),
        ]
        constraints = [
            models.CheckConstraint(name="match_phase_is_known", condition=Q(phase__in=[each.value for each in Phase])),
            models.CheckConstraint(
                name="match_has_an_ending_when_finished",
                condition=(Q(phase="finished") & ~Q(ending=""))
                | (~Q(phase="finished") & Q(ending="", winner_position__isnull=True)),
            ),
        ]

    def __str__(self) -> str:
        return f"match {self.id}"

    @property
    def page_path(self) -> str:
        return f"/matches/{self.id}"

    @property
    def feed(self) -> str:
        return f"match:{self.id}"

    @property
    def deal(self) -> Deal:
        stored = self.stored_deal
        boards = tuple(map(tuple, stored["boards"]))
        return Deal(boards, tuple(stored["cards"]), tuple(stored["tiebreak_cards"]), tuple(stored["lots"]))

    @property
    def options(self) -> Options:
        return Options.read(self.stored_options)

    @property
    def walkover(self) -> Walkover | None:
        return walkover_of(self.ending, self.noted_walkover)

    @property
    def how_won(self) -> str:
        return how_won(self.ending, self.walkover)


class Seat(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    position = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.PROTECT, related_name="seats", db_index=False)
    display_name = models.CharField(
        max_length=DISPLAY_NAME_LENGTH, blank=True, db_default="", default="", help_text="In its event alone."
    )
    too_fast = models.BooleanField(db_default=False, default=False, help_text="They played faster than any person.")
    awaited = models.BooleanField(default=False, help_text="Derived, and kept for lists to filter by.")
    given_tiles = models.JSONField(null=True, help_text="In bidding practice, which has no boards to earn them on.")
    ready_at = models.DateTimeField(null=True)
    proceeded_at = models.DateTimeField(null=True)
    revision = models.PositiveIntegerField(default=0, help_text="Counts the changes that only this player can see.")

    class Meta:
        indexes = [models.Index(fields=["player", "match"], name="seat_awaited", condition=Q(awaited=True))]
        constraints = [
            models.CheckConstraint(name="seat_is_first_or_second", condition=Q(position__in=[0, 1])),
            models.UniqueConstraint(name="one_seat_per_position", fields=["match", "position"]),
            models.UniqueConstraint(name="one_seat_per_player", fields=["player", "match"]),
        ]

    def __str__(self) -> str:
        return f"seat {self.position} of match {self.match_id}"

    @property
    def shown_name(self) -> str:
        return self.display_name or self.player.shown_name
