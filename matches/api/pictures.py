"""A board as a picture, for matches and sprints."""

from django.http import HttpResponse
from rest_framework import serializers

from hapwhite.core.api.inputs import Input
from hapwhite.core.api.operations import Fields
from matches.presenters.pictures.board import board_picture
from matches.presenters.shapes import PieceView
from matches.rules.pieces import Piece

PNG = "image/png"


class BoardPictureQuery(Input):
    marks = serializers.BooleanField(default=False, help_text="For the color-blind: blue is striped and yellow dotted.")
    numbers = serializers.BooleanField(
        default=False, help_text="Number the pieces. A match without `allow_numbers` draws them plain all the same."
    )


def board_response(shown: list[PieceView], query: Fields, *, allow_numbers: bool = True) -> HttpResponse:
    """Forbidden numbers are left out and not refused, as the caller's clock may be running."""
    pieces = tuple(Piece(**piece) for piece in shown)
    return HttpResponse(board_picture(pieces, marks=query["marks"], numbers=query["numbers"] and allow_numbers), PNG)
