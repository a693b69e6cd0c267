import json
from functools import partial
from typing import Any

from rest_framework import serializers

from hapwhite.core.api.inputs import Choice, Flag, Input, Items, Whole
from hapwhite.core.api.operations import Fields
from matches.presenters.options import options_view
from matches.rules.house import HouseSkill
from matches.rules.option_kinds import OneOf, Seconds, SecondsOrNone, Split, Switch
from matches.rules.options import OPTIONS, USUAL, Option, Options

PERFECT_ROUNDS_ONLY = "The house is perfect only in rounds of 2, 2 and 4."


class OptionsInput(Input):
    def get_fields(self) -> dict[str, Any]:
        usual = options_view(USUAL, with_house=True)
        return {name: _field_for(option, usual[name]) for name, option in OPTIONS.items()}

    def validate(self, attrs: Fields) -> Fields:
        options = Options.read(attrs)
        if options.house_skill is HouseSkill.PERFECT and not options.has_odds:
            raise serializers.ValidationError({"house_skill": PERFECT_ROUNDS_ONLY})
        return attrs


def _field_for(option: Option, usual: object) -> "serializers.Field[Any, Any, Any, Any]":
    told = f"{option.label}: `{json.dumps(usual)}` if left out." + " Any other value is unrated." * option.unrates
    common: dict[str, Any] = {"required": False, "help_text": told}
    match option.kind:
        case Seconds(low, high):
            return Whole(low, high, **common)
        case SecondsOrNone(low, high):
            return Whole(low, high, allow_null=True, **common)
        case Switch():
            return Flag(**common)
        case OneOf(names):
            return Choice([name.value for name in names], **common)
        case Split(total) as split:
            return Items(child=Whole(1, total), max_length=total, validators=[partial(_check_sum, split)], **common)


def _check_sum(split: Split, sizes: list[int]) -> None:
    if sum(sizes) != split.total:
        raise serializers.ValidationError(split.rule)
