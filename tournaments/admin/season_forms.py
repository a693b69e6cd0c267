import re
from typing import Any

from django import forms

from tournaments.admin.forms import PlainForm, slug_field
from tournaments.models.event import NAME_LENGTH
from tournaments.rules.seasons import MOST_BEST_EVENTS, MOST_PLACES, MOST_POINTS, USUAL_POINTS


class PointsField(forms.CharField):
    def prepare_value(self, value: Any) -> Any:
        return ", ".join(map(str, value)) if isinstance(value, list) else value

    def to_python(self, value: Any) -> Any:
        words = re.findall(r"[^\s,;]+", value or "")
        # A zero before a digit is most likely the 000 of 1,000.
        if len(words) > MOST_PLACES or not all(re.fullmatch("0|[1-9][0-9]{0,6}", each) for each in words):
            raise forms.ValidationError(f"Give up to {MOST_PLACES} whole numbers in digits alone, as in 10, 6, 3.")
        if any(int(each) > MOST_POINTS for each in words):
            raise forms.ValidationError(f"A place gives {MOST_POINTS:,} points at most.")
        return list(map(int, words))


class SeasonForm(PlainForm):
    name = forms.CharField(max_length=NAME_LENGTH)
    points = PointsField(
        label="Points for each place, from the first",
        initial=list(USUAL_POINTS),
        help_text="Later places get none. Those who go out of a bracket together get the best of their places.",
    )
    best_events = forms.IntegerField(
        label="Count only this many of each player's best events",
        required=False,
        min_value=1,
        max_value=MOST_BEST_EVENTS,
        help_text="Leave it empty to count them all.",
    )


class NewSeasonForm(SeasonForm):
    slug = slug_field()
    seldom = ("slug",)
