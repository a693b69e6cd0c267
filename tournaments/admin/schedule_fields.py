"""The part of a tournament's form that holds its times and places."""

from datetime import datetime
from typing import Any

from django import forms

from hapwhite.core.zones import zone_choices
from tournaments.admin.local_times import ClockTimeField, moment_of, on_the_clock
from tournaments.models import Tournament
from tournaments.presenters.schedules import rounds_begun
from tournaments.rules.choices import MOST_ROUNDS, Phase
from tournaments.rules.schedule import LARGEST_CAP, LONGEST_CHECK_IN_MINUTES

ROUNDS_OFFERED = 6


class ScheduleFields:
    def __init__(self, tournament: Tournament | None, zone: str) -> None:
        self._zone, self._stored = zone, tournament.schedule.times if tournament else {}
        self._has_started = tournament is not None and tournament.phase != Phase.REGISTERING
        begun = rounds_begun(tournament) if tournament else set()
        planned = tournament.planned_rounds or 0 if tournament else 0
        last = min(max(ROUNDS_OFFERED, planned, max([0, *self._stored, *begun]) + 2), MOST_ROUNDS)
        # By round, the name of its field.
        self.later_rounds = {number: f"round_{number}" for number in range(2, last + 1) if number not in begun}
        self._time_fields = self.later_rounds if self._has_started else {1: "starts_at", **self.later_rounds}

    def fields(self) -> dict[str, forms.Field]:
        zone = forms.ChoiceField(choices=zone_choices().items(), required=False, help_text="Of the times on this page.")
        later = {name: ClockTimeField(label=f"Round {n}", required=False) for n, name in self.later_rounds.items()}
        return {"time_zone": zone, **({} if self._has_started else _fields_of_the_start()), **later}

    def initial(self) -> dict[str, Any]:
        times = {name: self._stored.get(number) for number, name in self._time_fields.items()}
        return {"time_zone": self._zone} | {name: at and on_the_clock(at, self._zone) for name, at in times.items()}

    def clean(self, form: forms.Form) -> None:
        """Puts the settings in place of what was typed."""
        answers, times = form.cleaned_data, dict(self._stored)
        zone = answers.pop("time_zone", None) or self._zone
        for number, name in self._time_fields.items():
            times.pop(number, None)
            try:
                if typed := answers.pop(name, None):
                    times[number] = self._moment(number, typed, zone)
            except forms.ValidationError as error:
                form.add_error(name, error)
        answers["round_times"] = {str(number): at.isoformat() for number, at in times.items() if number > 1}
        if not self._has_started:
            answers["starts_at"] = times.get(1)

    def _moment(self, number: int, typed: datetime, zone: str) -> datetime:
        """One that is left as it was shown keeps its seconds, and its side of a change of the clocks."""
        stored = self._stored.get(number)
        return stored if stored and on_the_clock(stored, zone) == typed else moment_of(typed, zone)


def _fields_of_the_start() -> dict[str, forms.Field]:
    return {
        "starts_at": ClockTimeField(
            label="Starts by itself at", required=False, help_text="Leave it empty to start it yourself."
        ),
        "check_in_minutes": forms.IntegerField(
            label="Minutes of check-in before the start",
            required=False,
            min_value=1,
            max_value=LONGEST_CHECK_IN_MINUTES,
            help_text="Whoever has not checked in is left out. Leave it empty to pair everyone.",
        ),
        "max_entrants": forms.IntegerField(
            label="Places",
            required=False,
            min_value=2,
            max_value=LARGEST_CAP,
            help_text="Later entrants join a waiting list. Leave it empty for no limit.",
        ),
    }
