"""An event's settings, in an organizer's words."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from django import forms
from django.core.validators import RegexValidator
from django.db.models import Q

from hapwhite.core import clock
from hapwhite.core.refusals import Refusal
from hapwhite.players.models import Player
from puzzles.rules.dealer import Variant
from puzzles.rules.levels import Level
from puzzles.rules.outlines import Outline
from puzzles.rules.tilings import Tiling
from tournaments.admin.format_fields import FormatFields
from tournaments.admin.match_options import option_fields, take_options
from tournaments.admin.schedule_fields import ScheduleFields
from tournaments.models import Contest, Season, Tournament
from tournaments.models.event import (
    DESCRIPTION_LENGTH,
    NAME_LENGTH,
    SLUG_LENGTH,
    SLUG_PATTERN,
    SLUG_RULE,
    choices_in_words,
)
from tournaments.rules.choices import MOST_ROUNDS, Pace, Phase, Release
from tournaments.rules.formats import FORMATS
from tournaments.services.event_settings import FIXED_AT_START

_FORMATS = {name: f"{each.title}: {each.description}" for name, each in FORMATS.items()}
_PACES = {
    Pace.CORRESPONDENCE: "Correspondence: 2 days for the boards, then a day a move",
    Pace.LIVE: "Live: 10 minutes to say ready, 45 for the boards, then 3 minutes a move",
}
_RELEASES = {
    Release.AUTO: "By itself, as soon as the round before is complete",
    Release.MANUAL: "When I release it, so that I can check or change the pairings first",
    Release.ROLLING: "In a bracket, match by match: each starts as soon as its two players are known",
}
_HOUR = timedelta(hours=1)


def _one_of(label: str, choices: dict[Any, str]) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label, choices=choices.items(), initial=next(iter(choices)), widget=forms.RadioSelect
    )


def pace_field() -> forms.ChoiceField:
    return _one_of("Pace", _PACES)


def slug_field() -> forms.CharField:
    return forms.CharField(
        label="Short name",
        required=False,
        max_length=SLUG_LENGTH,
        validators=[RegexValidator(SLUG_PATTERN, SLUG_RULE)],
        help_text="For the address of its page. Leave it empty to have one made from the name.",
    )


class PlainForm(forms.Form):
    # The fields that are folded away until they are asked for.
    seldom: tuple[str, ...] = ()
    # Further groups of such fields, by heading.
    folds: Mapping[str, tuple[str, ...]] = {}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""

    def refuse(self, refusal: Refusal) -> None:
        for fault in refusal.faults():
            self.add_error(fault.attr if fault.attr in self.fields else None, fault.detail)


class SeasonChoiceForm(PlainForm):
    """All that can change once an event is over."""

    def __init__(self, data: Any, event: Any = None, zone: str = "UTC") -> None:
        super().__init__(data)
        self.event = event

    def offer_seasons(self, organizer: Player, chosen: str | None) -> None:
        own = Q(committee__in=organizer.committees.all()) | Q(slug=chosen if self.event else None)
        seasons = Season.objects.all() if organizer.is_superuser else Season.objects.filter(own)
        if choices := list(seasons.order_by("-pk").values_list("slug", "name")):
            advice = "Its places give points in that season's table."
            self.fields["season"] = forms.ChoiceField(
                choices=[("", "None"), *choices], required=False, help_text=advice
            )
            self.initial["season"] = chosen

    def settings(self) -> dict[str, Any]:
        return dict(self.cleaned_data)


class EventForm(SeasonChoiceForm):
    name = forms.CharField(max_length=NAME_LENGTH)
    slug = slug_field()
    description = forms.CharField(
        required=False,
        max_length=DESCRIPTION_LENGTH,
        widget=forms.Textarea({"rows": 3}),
        help_text="Shown on its page, just as you type it.",
    )
    public = forms.BooleanField(label="Anyone may follow it, not only its entrants", required=False, initial=True)
    signup = forms.BooleanField(label="Players may enter themselves, on its page", required=False)

    def __init__(self, data: Any, event: Any = None, zone: str = "UTC") -> None:
        super().__init__(data, event)
        if event:
            del self.fields["slug"]
            self.initial = {name: getattr(event, name) for name in self.fields if hasattr(event, name)}

    def clean_description(self) -> str:
        return str(self.cleaned_data["description"]).replace("\r\n", "\n")


class TournamentForm(EventForm, FormatFields):
    format = _one_of("Format", _FORMATS)
    round_count = forms.IntegerField(
        label="Rounds, for a Swiss",
        required=False,
        min_value=1,
        max_value=MOST_ROUNDS,
        help_text="Leave it empty for just enough to find a winner: 4 rounds for 9 to 16 players.",
    )
    pace = pace_field()
    release = _one_of("Each round begins", _RELEASES)

    field_order = (
        "name",
        "description",
        "format",
        "best_of",
        "final_best_of",
        "third_place",
        "pace",
        "release",
        "public",
        "signup",
    )

    def __init__(self, data: Any, event: Tournament | None = None, zone: str = "UTC") -> None:
        super().__init__(data, event)
        self.options = event.match_options if event else {}
        fields = option_fields(self.options)
        self.schedule = ScheduleFields(event, zone)
        self.fields |= self.schedule.fields() | fields
        self.initial = {
            name: getattr(event, name) for name in self.fields if hasattr(event, name) and name not in fields
        }
        self.initial |= self.schedule.initial()
        self.folds = {"Times of later rounds: none starts before its time": tuple(self.schedule.later_rounds.values())}
        self.seldom = ("round_count", "slug", *fields)
        for name in self.fields.keys() & FIXED_AT_START:
            self.fields[name].disabled = event is not None and event.phase != Phase.REGISTERING

    def clean(self) -> None:
        self.schedule.clean(self)

    def settings(self) -> dict[str, Any]:
        settings = super().settings()
        options = take_options(settings, self.options)
        return settings | {"match_options": options}


class HoursFromNow(forms.FloatField):
    stands_for: datetime | None = None


class ContestForm(EventForm):
    level = forms.ChoiceField(choices=choices_in_words(Level), initial=Variant.level)
    tiling = forms.ChoiceField(label="Shape of the cells", choices=choices_in_words(Tiling), initial=Variant.tiling)
    outline = forms.ChoiceField(label="Shape of the board", choices=choices_in_words(Outline), initial=Variant.outline)
    hours = HoursFromNow(
        label="Closes in this many hours",
        required=False,
        min_value=0,
        max_value=24 * 366,
        show_hidden_initial=True,
        help_text="Leave it empty to close it yourself.",
    )
    bar_guests = forms.BooleanField(
        label="Keep guests out, as anyone can become one to try the boards first", required=False, initial=True
    )
    hide_scores = forms.BooleanField(label="Hide other players' scores until it closes", required=False, initial=True)

    field_order = ("name", "description", "level", "tiling", "outline", "hours", "public", "signup")
    seldom = ("slug",)

    def __init__(self, data: Any, event: Contest | None = None, zone: str = "UTC") -> None:
        super().__init__(data, event)
        if event:
            for name in ("level", "tiling", "outline"):
                del self.fields[name]
            self.initial["hours"] = event.closes_at and round((event.closes_at - clock.now()) / _HOUR, 2)
            if isinstance(hours := self.fields["hours"], HoursFromNow):
                hours.stands_for = event.closes_at

    def settings(self) -> dict[str, Any]:
        settings = super().settings()
        hours = settings.pop("hours")
        if "hours" in self.changed_data:
            settings["closes_at"] = None if hours is None else clock.now() + hours * _HOUR
        return settings
