import reprlib
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from hapwhite.core.api.downloads import FormatQuery
from hapwhite.core.api.inputs import Choice, Flag, Input, Items, Text, Whole
from hapwhite.core.api.operations import Fields
from hapwhite.core.api.pages import LARGEST_PAGE, PageQuery
from hapwhite.players.api.accounts import Username
from hapwhite.players.rules.names import DISPLAY_NAME_LENGTH
from matches.api.options import OptionsInput
from puzzles.api.inputs import VariantInput
from tournaments.api.format_inputs import FormatSettings
from tournaments.api.schedule_inputs import Moment, ScheduleSettings
from tournaments.models.event import DESCRIPTION_LENGTH, NAME_LENGTH, SLUG_LENGTH, SLUG_PATTERN, SLUG_RULE
from tournaments.rules.choices import MOST_ROUNDS, Pace, Phase, Release
from tournaments.rules.formats import FORMATS
from tournaments.rules.rosters.rows import ROSTER_ROWS, Line

_FORMATS = " ".join(
    f"`{name}`: {each.description}" + (f", for up to {each.most_entrants} entrants." if each.most_entrants else ".")
    for name, each in FORMATS.items()
)


class Slug(Text, serializers.RegexField):
    def __init__(self) -> None:
        super().__init__(
            SLUG_PATTERN,
            max_length=SLUG_LENGTH,
            error_messages={"invalid": SLUG_RULE},
            help_text="The short name that stands in its addresses.",
        )


class Signup(Flag):
    """Also takes the words "open" and "closed"."""

    def to_internal_value(self, data: Any) -> bool:
        return super().to_internal_value(data == "open" if data in ("open", "closed") else data)


class EventSettings(Input):
    name = Text(max_length=NAME_LENGTH, required=False)
    description = Text(max_length=DESCRIPTION_LENGTH, allow_blank=True, required=False, help_text="Plain text.")
    signup = Signup(
        required=False, help_text="Whether players may enter themselves, until a tournament starts. False at first."
    )
    public = Flag(
        required=False,
        help_text="If false, it is a 404 to all but its entrants, organizers and commentators, and its matches are "
        "private and unrated. True at first.",
    )
    season = Text(
        max_length=SLUG_LENGTH,
        allow_null=True,
        required=False,
        help_text="The short name of a season that you organize. This alone can change once the event is over.",
    )


class TournamentSettings(EventSettings, FormatSettings, ScheduleSettings):
    format = Choice(list(FORMATS), required=False, help_text=_FORMATS)
    round_count = Whole(
        1,
        MOST_ROUNDS,
        required=False,
        allow_null=True,
        help_text="For a Swiss. Null is just enough to find a winner: 4 for 9 to 16 players.",
    )
    pace = Choice(
        [each.value for each in Pace],
        required=False,
        help_text="`correspondence`, at first, gives 2 days for the boards and a day a move. `live` gives 10 minutes "
        "to say ready, 45 for the boards and 3 a move; `ready_seconds: null` in `match_options` does without the "
        "first.",
    )
    release = Choice(
        [each.value for each in Release],
        required=False,
        help_text="`auto`, at first, starts a round once the last is complete. `manual` keeps it as a draft. "
        "`rolling`, for a bracket, starts each match once its two players are known.",
    )
    match_options = OptionsInput(
        required=False, help_text="They override the pace, and replace all that were given before."
    )


class NewTournament(TournamentSettings):
    slug = Slug()
    name = Text(max_length=NAME_LENGTH)
    format = Choice(list(FORMATS), help_text=_FORMATS)


class ContestSettings(EventSettings):
    closes_at = Moment(
        required=False,
        allow_null=True,
        help_text="A later move is refused. An outage at that time moves it back. Null: until an organizer closes it.",
    )
    bar_guests = Flag(required=False, help_text="Guests can neither sign up nor begin an attempt. True at first.")
    hide_scores = Flag(
        required=False,
        help_text="Until the close, entrants see only their own. Only an organizer who is no entrant sees the others, "
        "or can turn this off, and cannot enter once there is one to see. True at first.",
    )


class NewContest(ContestSettings, VariantInput):
    slug = Slug()
    name = Text(max_length=NAME_LENGTH)


class EventQuery(PageQuery):
    phase = Choice([each.value for each in Phase], required=False)
    mine = serializers.BooleanField(
        default=False, help_text="Only those that you organize, commentate or have entered."
    )


class TournamentQuery(EventQuery):
    match = serializers.UUIDField(required=False, help_text="Only the one that this match belongs to.")


class ContestQuery(EventQuery):
    session = serializers.UUIDField(required=False, help_text="Only the one at which this session is an attempt.")


class LongPageQuery(PageQuery):
    limit = serializers.IntegerField(min_value=1, max_value=LARGEST_PAGE, default=LARGEST_PAGE)


class TableQuery(LongPageQuery, FormatQuery):
    pass


class PairingsQuery(LongPageQuery):
    round = serializers.IntegerField(min_value=1, required=False, help_text="Left out, the latest that you can see.")


@extend_schema_field({"type": ["integer", "string"]})
class Cell(serializers.Field[str, Any, str, Any]):
    """It is checked with the rest of its row, so that every bad row is named at once."""

    def to_internal_value(self, data: object) -> str:
        return reprlib.repr(data) if isinstance(data, list | dict) else str(data)


class EntrantInput(Input):
    username = Text(max_length=1000, allow_blank=True, required=False, help_text="Or a full name.")
    display_name = Text(max_length=DISPLAY_NAME_LENGTH * 4, allow_blank=True, allow_null=True, required=False)
    seeding = Cell(allow_null=True, required=False, help_text="1 is the strongest.")


def line_of(number: int, entrant: Fields) -> Line:
    return Line(number, entrant.get("username", ""), entrant.get("display_name") or "", entrant.get("seeding") or "")


class Seated(Items):
    """Usernames, or a pairing as a round shows it."""

    def to_internal_value(self, data: Any) -> list[Any]:
        return super().to_internal_value(data.get("players") if isinstance(data, dict) else data)


class PairingsInput(Input):
    pairings = Items(
        child=Seated(child=Username(), min_length=1, max_length=2),
        min_length=1,
        max_length=ROSTER_ROWS,
        help_text="The whole round: two usernames for each match, and one for each bye.",
    )


class CommentatorInput(Input):
    username = Username()


class CohostInput(CommentatorInput):
    invite = Flag(default=False, help_text="Also take someone who is no organizer. They gain this event alone.")
