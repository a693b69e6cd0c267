"""A form field for each match option. An empty one leaves the option to the pace, or as it usually is."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from django import forms

from matches.rules.option_kinds import OneOf, Seconds, SecondsOrNone, Split, Switch
from matches.rules.options import USUAL, Option, options_in_play
from tournaments.models.event import choices_in_words

_OFFERED = options_in_play(with_house=False)
_NONE = 0


class MinutesField(forms.FloatField):
    """Its value is in seconds."""

    def prepare_value(self, value: Any) -> Any:
        return f"{value / 60:g}" if isinstance(value, int) else value

    def clean(self, value: Any) -> int | None:
        minutes = super().clean(value)
        return None if minutes is None else round(minutes * 60)


class SplitField(forms.CharField):
    def __init__(self, split: Split, **kwargs: Any) -> None:
        super().__init__(max_length=50, **kwargs)
        self.split = split

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(map(str, value)) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[int] | None:
        text = super().clean(value)
        sizes = [int(size) for size in re.findall(r"\d+", text)]
        if text and (sum(sizes) != self.split.total or 0 in sizes):
            raise forms.ValidationError(self.split.rule)
        return sizes or None


def option_fields(chosen: Mapping[str, Any]) -> dict[str, forms.Field]:
    shown = {name: _NONE if value is None else value for name, value in chosen.items()}
    return {name: _field_for(option, getattr(USUAL, name), shown.get(name)) for name, option in _OFFERED.items()}


def take_options(answers: dict[str, Any], earlier: Mapping[str, Any]) -> dict[str, Any]:
    """Takes the options out of a form's answers. Those that no form offers stay as they were."""
    options = {name: value for name, value in earlier.items() if name not in _OFFERED}
    for name, option in _OFFERED.items():
        if (answer := answers.pop(name)) not in (None, ""):
            options[name] = None if answer == _NONE and isinstance(option.kind, SecondsOrNone) else answer
    return options


def _field_for(option: Option, usual: Any, chosen: Any) -> forms.Field:
    common = {"label": option.label, "required": False, "initial": chosen}
    match option.kind:
        case Seconds(_, high, in_minutes=True):
            advice = "In minutes. Leave it empty to go by the pace."
            return MinutesField(min_value=0.1, max_value=high // 60, help_text=advice, **common)
        case Seconds(low, high):
            advice = f"Leave it empty for {usual}." + " With any other, no match is rated." * option.unrates
            return forms.IntegerField(min_value=low, max_value=high, help_text=advice, **common)
        case SecondsOrNone(low, high):
            advice = "In minutes, or 0 for none. Leave it empty to go by the pace."
            checks = [partial(_check_none_or_at_least, low)]
            return MinutesField(min_value=0, max_value=high // 60, validators=checks, help_text=advice, **common)
        case Split() as split:
            return SplitField(split, help_text=f"Leave it empty for {', '.join(map(str, usual))}.", **common)
        case Switch():
            answers = [(usual, "Yes" if usual else "No"), (not usual, "No" if usual else "Yes")]
            common["initial"] = usual if chosen is None else chosen
            return forms.TypedChoiceField(choices=answers, coerce=lambda text: text == "True", **common)
        case OneOf(names):
            return forms.ChoiceField(choices=[("", "As usual"), *choices_in_words(names)], **common)


def _check_none_or_at_least(seconds: int, minutes: float) -> None:
    if 0 < minutes * 60 < seconds:
        raise forms.ValidationError(f"Give at least {seconds} seconds, or 0 for none.")
