"""What the routes of rosters and of single entries take."""

import base64
import json
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.fields import empty

from hapwhite.core.api.inputs import Input, Items, Text, Whole
from hapwhite.core.api.operations import Fields
from hapwhite.players.models import Player
from hapwhite.players.rules.names import DISPLAY_NAME_LENGTH
from tournaments.api.inputs import EntrantInput, line_of
from tournaments.models import Event
from tournaments.models.event import SLUG_LENGTH
from tournaments.presenters.earlier_entrants import find_earlier, roster_from
from tournaments.rules.choices import LARGEST_SEEDING
from tournaments.rules.rosters.layouts import FIELDS, Choices, Columns
from tournaments.rules.rosters.opening import ROSTER_BYTES
from tournaments.rules.rosters.packages import UNPACKED_BYTES
from tournaments.rules.rosters.reading import Roster, read_file, read_lines
from tournaments.rules.rosters.rows import ROSTER_ROWS, row_numbers_in
from tournaments.rules.rosters.sheets import CELL_LENGTH, HEAD_LINES, LAST_COLUMN

_COLUMN = {"oneOf": [{"type": "string"}, {"type": "integer"}, {"type": "null"}]}


@extend_schema_field({"type": "object", "properties": dict.fromkeys(FIELDS, _COLUMN), "additionalProperties": False})
class ColumnsField(serializers.Field[Columns, Any, Columns, Any]):
    """A form carries it as JSON text."""

    def to_internal_value(self, data: Any) -> Columns:
        try:
            columns = json.loads(data) if isinstance(data, str) else data
        except (ValueError, RecursionError):
            columns = None
        if not isinstance(columns, dict) or any(type(each) not in (str, int, type(None)) for each in columns.values()):
            raise serializers.ValidationError('Give a heading or a number for each field, as {"username": 2}.')
        return columns


class RosterRow(EntrantInput):
    """A bare name is taken as a row with only a username."""

    def to_internal_value(self, data: Any) -> Any:
        row = data if isinstance(data, dict) else {"username": data}
        if type(row.get("username")) is int:
            row = {**row, "username": str(row["username"])}
        return super().to_internal_value(row)


class FormFlag(serializers.BooleanField):
    """DRF reads an empty form field as one that was left out, which would turn a dry run into a real one."""

    def get_value(self, dictionary: Any) -> Any:
        return dictionary.get(self.field_name, empty)


@extend_schema_field({"type": "string", "format": "binary"})
class Upload(serializers.Field[bytes, Any, bytes, Any]):
    def to_internal_value(self, data: object) -> bytes:
        if not isinstance(data, UploadedFile):
            raise serializers.ValidationError("Send the file as multipart/form-data.")
        return bytes(data.read())


@extend_schema_field({"oneOf": [{"type": "array", "items": {"type": "integer"}}, {"type": "string"}]})
class RowNumbers(serializers.Field[list[int], Any, list[int], Any]):
    def get_value(self, dictionary: Any) -> Any:
        """A form may also repeat the field."""
        if isinstance(dictionary, QueryDict) and self.field_name in dictionary:
            return ",".join(map(str, dictionary.getlist(str(self.field_name))))
        return super().get_value(dictionary)

    def to_internal_value(self, data: Any) -> list[int]:
        numbers = row_numbers_in(data) if isinstance(data, str) else data
        if not isinstance(numbers, list) or any(type(each) is not int for each in numbers):
            raise serializers.ValidationError("Give the rows' numbers, as [3, 5].")
        return numbers


_FOR_A_FILE = ("columns", "encoding", "heading_line")
_SOURCES = ("rows", "file", "entrants_from")


class RosterInput(Input):
    """Give one of `rows`, a file, and `entrants_from`."""

    rows = Items(child=RosterRow(), max_length=ROSTER_ROWS, required=False)
    file = Upload(
        required=False,
        help_text=f"CSV, xlsx or ods, of up to {ROSTER_BYTES >> 20} MB and {ROSTER_ROWS:,} names. The headings are "
        f"within the first {HEAD_LINES} filled rows. Only {LAST_COLUMN} columns, and {CELL_LENGTH} characters of a "
        "cell, are read. A formula gives its saved value. "
        f"A workbook may unpack to {UNPACKED_BYTES >> 20} MB.",
    )
    file_base64 = Text(required=False, help_text="The file, for a JSON body.")
    entrants_from = Text(
        max_length=SLUG_LENGTH,
        required=False,
        help_text="An earlier event's short name. Those who stayed in it are entered, seeded by the season's table.",
    )
    dry_run = FormFlag(default=False, help_text="Give the same answer, and change nothing.")
    skip = RowNumbers(
        required=False,
        help_text="Rows to leave out, numbered as the answer's `line`. In a form, separate them with commas.",
    )
    columns = ColumnsField(
        required=False,
        help_text="By heading, or by number from 1. Null reads no column. A last name is joined to the display name, "
        "or else to the username. The highest rating is seeded 1. In a form, send it as JSON text.",
    )
    encoding = Text(max_length=40, required=False, help_text="Of a CSV file, such as windows-1250.")
    heading_line = serializers.IntegerField(min_value=0, required=False, help_text="The headings' row, or 0 for none.")

    def validate(self, attrs: Fields) -> Fields:
        if "file_base64" in attrs and "file" not in attrs:
            try:
                attrs = {**attrs, "file": base64.b64decode("".join(attrs["file_base64"].split()), validate=True)}
            except ValueError:
                raise serializers.ValidationError({"file_base64": "This is not base64."}) from None
        if sum(name in attrs for name in _SOURCES) != 1:
            raise serializers.ValidationError({"rows": "Give one of rows, a file and entrants_from."}, "required")
        if "file" not in attrs and (stray := [name for name in _FOR_A_FILE if name in attrs]):
            raise serializers.ValidationError({stray[0]: "This is only for a file."})
        return attrs


def roster_in(body: Fields, event: Event, organizer: Player) -> Roster:
    skip = body.get("skip", ())
    if "file" in body:
        return read_file(body["file"], Choices(**{name: body[name] for name in _FOR_A_FILE if name in body}, skip=skip))
    if "rows" in body:
        return read_lines([line_of(*each) for each in enumerate(body["rows"], 1)], skip)
    earlier = find_earlier(body["entrants_from"], event, organizer)
    return roster_from(earlier, event, organizer, skip)


class EntryChangeInput(Input):
    display_name = Text(max_length=DISPLAY_NAME_LENGTH, allow_blank=True, required=False)
    seeding = Whole(1, LARGEST_SEEDING, allow_null=True, required=False)
