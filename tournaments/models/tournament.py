from uuid import UUID, uuid4

from django.db import models
from django.db.models import F, Q

from matches.models import Match
from matches.rules.options import Options
from tournaments.models.event import Entrant, Event, choices_in_words
from tournaments.models.schedule import Scheduled
from tournaments.rules.brackets.layout import Bracket, Place
from tournaments.rules.choices import Pace, Release, RoundState, options_at
from tournaments.rules.field import Table
from tournaments.rules.format import Format
from tournaments.rules.formats import FORMATS


class Tournament(Event, Scheduled):
    format = models.CharField(max_length=20)
    pace = models.CharField(max_length=15, choices=choices_in_words(Pace), default=Pace.CORRESPONDENCE.value)
    release = models.CharField(max_length=10, choices=choices_in_words(Release), default=Release.AUTO.value)
    match_options = models.JSONField(default=dict, help_text="Those that the organizer gave. They override the pace.")
    round_count = models.PositiveSmallIntegerField(null=True, help_text="What the organizer asked of a Swiss.")
    usual_round_count = models.PositiveSmallIntegerField(
        null=True, help_text="For the field that round 1 was drawn for."
    )
    best_of = models.PositiveSmallIntegerField(default=1)
    final_best_of = models.PositiveSmallIntegerField(null=True)
    third_place = models.BooleanField(default=False)
    ranked_as_in_1_0 = models.BooleanField(default=False)
    ranked_as_in_1_1 = models.BooleanField(default=False)
    laid_out_as_in_1_1 = models.BooleanField(default=False)
    paused = models.BooleanField(default=False)
    winner = models.ForeignKey(Entrant, models.PROTECT, null=True, related_name="+")

    @property
    def rules(self) -> Format:
        return FORMATS[self.format]

    @property
    def planned_rounds(self) -> int | None:
        return self.round_count or self.usual_round_count

    @property
    def options(self) -> Options:
        return options_at(Pace(self.pace), self.match_options)

    @property
    def bracket(self) -> Bracket | None:
        lay_out, rounds = self.rules.lay_out, self.usual_round_count
        return lay_out(rounds, self.third_place, self.laid_out_as_in_1_1) if lay_out and rounds else None

    def best_of_at(self, place: Place) -> int:
        if self.final_best_of and self.bracket and self.bracket.stage_at[place].is_final:
            return self.final_best_of
        return self.best_of


class Round(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    state = models.CharField(max_length=10, choices=choices_in_words(RoundState), default=RoundState.DRAFT.value)
    paired_by_hand = models.BooleanField(default=False)
    # Not a count, which would come round again after a rollback or a restore.
    stamp = models.UUIDField(default=uuid4, help_text="New at every change to its state or its pairings.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "number"], name="one_round_per_number")]

    def __str__(self) -> str:
        return f"round {self.number}"


class Pairing(models.Model):
    """A `Table` of the rules. A seat is empty for a bye, or while an earlier table has yet to fill it."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="pairings", db_index=False)
    table = models.PositiveSmallIntegerField()
    first = models.ForeignKey(Entrant, models.PROTECT, null=True, related_name="+")
    second = models.ForeignKey(Entrant, models.PROTECT, null=True, related_name="+")
    match = models.OneToOneField(Match, models.PROTECT, null=True, related_name="pairing")
    decided = models.BooleanField(default=False)
    winner = models.ForeignKey(Entrant, models.PROTECT, null=True, related_name="+")
    # Settled when its first match starts. `match` is the latest of a series.
    best_of = models.PositiveSmallIntegerField(default=1)
    score = models.JSONField(null=True)
    next_match_due = models.BooleanField(default=False)
    # Who withdrew before the series was decided. It stays lost if they are brought back.
    given_up_by = models.ForeignKey(Entrant, models.PROTECT, null=True, related_name="+", db_index=False)
    overturned = models.BooleanField(default=False)
    advanced = models.ForeignKey(Entrant, models.PROTECT, null=True, related_name="+", db_index=False)
    pause_untold = models.BooleanField(default=False, help_text="Its match is held, and the players have yet to hear.")

    class Meta:
        indexes = [models.Index(fields=["round"], name="pairing_pause_untold", condition=Q(pause_untold=True))]
        constraints = [
            models.UniqueConstraint(fields=["round", "table"], name="one_pairing_per_table"),
            models.CheckConstraint(name="nobody_meets_themselves", condition=~Q(first=F("second"))),
            models.CheckConstraint(
                name="the_winner_sat_at_the_table",
                condition=Q(winner=None) | (Q(decided=True) & (Q(winner=F("first")) | Q(winner=F("second")))),
            ),
        ]

    def __str__(self) -> str:
        return f"table {self.table}"

    @property
    def as_table(self) -> Table:
        players = tuple(filter(None, (self.first_id, self.second_id)))
        marks = self.overturned, self.advanced_id, self.given_up_by_id
        return Table(self.table, players, self.winner_id, self.decided, *marks)

    @property
    def match_ids(self) -> list[UUID]:
        return [*(each.match_id for each in self.earlier_matches.all()), self.match_id] if self.match_id else []

    def take(self, table: Table) -> "Pairing":
        self.first_id, self.second_id = (*table.players, None, None)[:2]
        self.table, self.winner_id, self.decided = table.number, table.winner, table.decided
        self.overturned, self.advanced_id = table.overturned, table.advanced
        return self


class EarlierMatch(models.Model):
    """A match of a series that a later one has followed. The latest is the pairing's own `match`."""

    match = models.OneToOneField(Match, models.PROTECT, primary_key=True, related_name="+")
    pairing = models.ForeignKey(Pairing, models.CASCADE, related_name="earlier_matches", db_index=False)
    number = models.PositiveSmallIntegerField()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["pairing", "number"], name="one_match_per_place_in_a_series")]

    def __str__(self) -> str:
        return f"match {self.number}"
