from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail

from hapwhite.core.api.inputs import Choice, Flag, Input, Text, Whole
from hapwhite.core.api.operations import Fields
from hapwhite.players.api.accounts import Username
from matches.models.rulings import REASON_LENGTH
from matches.rules.deal import BOARD_NUMBERS
from matches.rules.options import LARGEST_PENALTY_SECONDS, LONGEST_DEADLINE_SECONDS
from matches.rules.rulings import RulingKind

_COMMON = ("kind", "reason", "dry_run", "stamp")
_TIMES = ("elapsed_ms", "penalty_ms")
_REQUIRED = {
    RulingKind.EXTEND: ("seconds",),
    RulingKind.SET_TIME: ("player", "board"),
    RulingKind.REPLACE_BOARD: ("board",),
    RulingKind.SET_RESULT: ("winner",),
}


class ReviewInput(Input):
    reason = Text(max_length=REASON_LENGTH, help_text="Only you and the organizers can read it.")


class RulingInput(Input):
    kind = Choice(
        [kind.value for kind in RulingKind],
        help_text="`extend`, `pause` and `resume` act on the deadline. `set_time` and `replace_board` are possible "
        "until the first bid, and have the tiles awarded again. `set_result` and `replay` are possible after the end "
        "too. `dismiss` ends a review with no change.",
    )
    reason = Text(
        max_length=REASON_LENGTH,
        help_text="Public once tiles are awarded. Until then it is for the organizers, and for a player whose own "
        "time it corrects or whose review alone it answers.",
    )
    dry_run = Flag(default=False, help_text="Shows what it would do, and changes nothing.")
    stamp = Text(
        max_length=50, required=False, help_text="A dry run's. If the outcome would now differ, it is refused."
    )
    seconds = Whole(1, LONGEST_DEADLINE_SECONDS, required=False, help_text="For extend.")
    player = Username(required=False, help_text="For set_time.")
    board = Whole(1, len(BOARD_NUMBERS), required=False, help_text="For set_time and replace_board.")
    elapsed_ms = Whole(0, LONGEST_DEADLINE_SECONDS * 1000, required=False, help_text="For set_time.")
    penalty_ms = Whole(0, LARGEST_PENALTY_SECONDS * 1000, required=False, help_text="For set_time.")
    winner = Username(required=False, allow_null=True, help_text="For set_result. Null is no winner.")

    def validate(self, attrs: Fields) -> Fields:
        """Gathers the kind's own fields under `terms`."""
        kind = RulingKind(attrs["kind"])
        terms = {name: value for name, value in attrs.items() if name not in _COMMON}
        required = _REQUIRED.get(kind, ())
        allowed = required + _TIMES if kind is RulingKind.SET_TIME else required
        faults = {name: ErrorDetail(f"{kind} needs {name}.", "required") for name in required if name not in terms}
        faults |= {name: ErrorDetail(f"{kind} takes no {name}.", "invalid") for name in terms if name not in allowed}
        if kind is RulingKind.SET_TIME and not terms.keys() & _TIMES:
            faults["elapsed_ms"] = ErrorDetail("set_time needs elapsed_ms, penalty_ms or both.", "required")
        if faults:
            raise serializers.ValidationError(faults)
        return attrs | {"kind": kind, "terms": terms}
