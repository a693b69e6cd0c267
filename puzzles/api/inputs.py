from typing import ClassVar

from rest_framework import serializers

from hapwhite.core.api.daily import DailyInput
from hapwhite.core.api.inputs import Choice, Input, Text, Whole
from hapwhite.core.api.operations import Fields
from puzzles.models.board_set import SEED_LENGTH
from puzzles.rules.dealer import Variant
from puzzles.rules.levels import Level
from puzzles.rules.moves import Action, Move
from puzzles.rules.outlines import Outline
from puzzles.rules.painting import PALETTE
from puzzles.rules.tilings import Tiling

_LARGEST_NUMBER = 32_767


class VariantInput(Input):
    level = Choice([level.value for level in Level], default=Variant.level.value)
    tiling = Choice([tiling.value for tiling in Tiling], default=Variant.tiling.value)
    outline = Choice([outline.value for outline in Outline], default=Variant.outline.value)


class NewSession(VariantInput, DailyInput):
    seed = Text(
        max_length=SEED_LENGTH,
        trim_whitespace=False,
        allow_null=True,
        default=None,
        help_text="The same seed deals the same boards and chance. It keeps the session off the leaderboard.",
    )


class PuzzleMove(Input):
    forms: ClassVar = {
        "Start": (Action.START.value, ("cell",)),
        "Dye by cell": (Action.DYE.value, ("cell",)),
        "Dye by color": (Action.DYE.value, ("color",)),
        "Randomize": (Action.RANDOMIZE.value, ()),
    }

    action = Choice([action.value for action in Action])
    cell = Whole(
        0,
        _LARGEST_NUMBER,
        required=False,
        help_text="For a start, one of `starts`. For a dye, any unclaimed cell that touches the area.",
    )
    color = Choice(
        PALETTE, required=False, help_text="That of an ordinary cell which touches the area. It never picks a dual."
    )
    move = Whole(
        0,
        _LARGEST_NUMBER,
        required=False,
        allow_null=True,
        help_text="The session's `move`, as last seen. With it, a double click is refused and costs no second turn.",
    )

    def validate(self, attrs: Fields) -> Fields:
        action = attrs["action"]
        allowed = [name for its_action, needed in self.forms.values() if its_action == action for name in needed]
        given: list[str] = [name for name in ("cell", "color") if name in attrs]
        if extra := [name for name in given if name not in allowed]:
            raise serializers.ValidationError({extra[0]: f"A {action} takes no {extra[0]}."})
        if len(given) > 1:
            raise serializers.ValidationError({"color": "A dye takes a cell or a color, not both."})
        if allowed and not given:
            raise serializers.ValidationError({"cell": f"A {action} needs a {' or a '.join(allowed)}."}, "required")
        return attrs


def variant_in(body: Fields) -> Variant:
    return Variant(Level(body["level"]), Tiling(body["tiling"]), Outline(body["outline"]))


def move_in(body: Fields) -> Move:
    return Move(Action(body["action"]), body.get("cell"), PALETTE.index(body["color"]) if "color" in body else None)
