from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from hapwhite.core.api.inputs import Choice, Flag, Input, Items, Text, Whole
from hapwhite.core.api.operations import Fields
from hapwhite.core.api.pages import PageQuery
from hapwhite.players.api.accounts import Username
from matches.api.history import HistoryQuery
from matches.api.options import OptionsInput
from matches.rules.deal import BOARD_NUMBERS, CARDS
from matches.rules.haps import HAPS_IN_REQUEST, Hap, read_hap
from matches.rules.phases import Phase
from matches.rules.pieces import PIECES, PIECES_ON_BOARD, Background, Color, Layout, Piece, Shape
from matches.rules.tiles import HAND_SIZE, TILES


class PieceInput(Input):
    shape = Choice([shape.value for shape in Shape])
    color = Choice([color.value for color in Color])
    background = Choice([background.value for background in Background])


class NewMatchInput(Input):
    opponent = Username(allow_null=True, required=False, help_text='A username, "house", or null for anyone.')
    players = Items(
        child=Username(),
        min_length=2,
        max_length=2,
        required=False,
        help_text="For organizers, in place of opponent. The match begins at once.",
    )
    boards = Items(
        child=Items(child=PieceInput(), min_length=PIECES_ON_BOARD, max_length=PIECES_ON_BOARD),
        min_length=len(BOARD_NUMBERS),
        max_length=len(BOARD_NUMBERS),
        required=False,
        help_text="Only with players, of whom you cannot then be one, or manage one.",
    )
    tiles = Items(
        child=Whole(1, len(TILES)),
        min_length=HAND_SIZE,
        max_length=HAND_SIZE,
        required=False,
        help_text="Your 8, for unrated bidding practice. The opponent gets the others, and there are no boards.",
    )
    quick = Flag(default=False, help_text="With a null opponent: play whoever waits nearest in rating, or wait.")
    options = OptionsInput(required=False)
    public = Flag(default=True, help_text="A private match is unrated. As an open invitation, its id is the key to it.")
    rated = Flag(default=True)
    seed = Text(
        max_length=200,
        trim_whitespace=False,
        required=False,
        allow_null=True,
        help_text="Deals the boards and cards. Both players see it at once. With players, it is limited as boards are.",
    )

    def validate_boards(self, boards: list[list[Fields]]) -> tuple[Layout, ...]:
        layouts = tuple(tuple(PIECES.index(Piece(**piece)) for piece in board) for board in boards)
        for number, layout in enumerate(layouts, 1):
            if len(set(layout)) != len(layout):
                raise serializers.ValidationError(f"Board {number} has the same piece twice.")
        return layouts

    def validate(self, attrs: Fields) -> Fields:
        if attrs["quick"]:
            for name in ("opponent", "players", "boards", "tiles", "options", "seed"):
                if attrs.get(name):
                    message = f"Quick pairing finds the opponent and sets the terms, so it takes no {name}."
                    raise serializers.ValidationError({name: message})
            return attrs
        if "opponent" not in attrs and "players" not in attrs:
            message = 'Name an opponent: a username, "house", or null for anyone to accept.'
            raise serializers.ValidationError({"opponent": message}, "required")
        if "opponent" in attrs and "players" in attrs:
            raise serializers.ValidationError({"players": "Give opponent or players, not both."})
        if "boards" in attrs and "players" not in attrs:
            raise serializers.ValidationError({"boards": "Only an organizer gives boards, together with players."})
        if "tiles" in attrs and "players" in attrs:
            raise serializers.ValidationError({"tiles": "Give tiles with an opponent, who can then accept them."})
        return attrs


@extend_schema_field(
    {
        "anyOf": [
            {"type": "string", "pattern": "^[1-9]{3}$"},
            {"type": "integer", "minimum": 123, "maximum": 987},
            {"type": "array", "items": {"type": "integer", "minimum": 1, "maximum": 9}, "minItems": 3, "maxItems": 3},
        ]
    }
)
class HapField(serializers.Field[Hap, Any, Hap, Any]):
    def to_internal_value(self, data: object) -> Hap:
        return read_hap(data)


class HapsInput(Input):
    haps = Items(child=HapField(), max_length=HAPS_IN_REQUEST, help_text='Each as "126", 126 or [1, 2, 6].')


class GyulInput(Input):
    haps = Items(child=HapField(), max_length=HAPS_IN_REQUEST, default=list, help_text="Called just before the Gyul.")


class BidInput(Input):
    card = Whole(1, len(CARDS))
    tile = Whole(1, len(TILES))


class BidsInput(Input):
    round = Whole(1, 99)
    bids = Items(child=BidInput(), min_length=1, max_length=len(CARDS))


class MatchQuery(PageQuery, HistoryQuery):
    player = Username(required=False)
    phase = Choice([phase.value for phase in Phase], required=False)
    waiting_for = Username(required=False, help_text="Matches in which it is this player's move.")
    open = serializers.BooleanField(required=False, help_text="Invitations that anyone may accept.")
    over = serializers.BooleanField(required=False, help_text="Matches that are finished or cancelled.")
    house = serializers.BooleanField(required=False, help_text="Only matches against the house, or none of them.")
    public = serializers.BooleanField(required=False, help_text="Only public matches, or only private ones.")
    rematch_of = serializers.UUIDField(required=False, help_text="That match's rematch, if offered or under way.")
    one_each = serializers.BooleanField(required=False, help_text="Of those that one player made, only the newest.")
    order = Choice(["made", "ended"], required=False, help_text="Latest first. `ended` lists only those that are over.")
