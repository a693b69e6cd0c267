"""The settings that shape a tournament's format, and what its drafts take."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from hapwhite.core.api.inputs import Flag, Input
from tournaments.rules.series import SERIES_LENGTHS


@extend_schema_field({"type": "integer", "enum": list(SERIES_LENGTHS)})
class SeriesLength(serializers.Field[int, Any, int, Any]):
    def to_internal_value(self, data: Any) -> int:
        if isinstance(data, bool) or data not in SERIES_LENGTHS:
            raise serializers.ValidationError("Must be 1, 3 or 5.", "invalid_choice")
        return int(data)


class FormatSettings(Input):
    best_of = SeriesLength(
        required=False,
        help_text="The most matches that a pairing plays. A no-show or a withdrawal loses the whole series. A change "
        "applies to the tables that have yet to start. 1 at first.",
    )
    final_best_of = SeriesLength(required=False, allow_null=True, help_text="For a bracket. Null is as `best_of`.")
    third_place = Flag(required=False, help_text="For a single elimination. False at first.")


class ReleaseInput(Input):
    stamp = serializers.UUIDField(required=False, help_text="The draft's, as you saw it. A changed draft is refused.")
