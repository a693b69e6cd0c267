from django.urls import register_converter
from django.urls.converters import IntConverter


class BoardNumber(IntConverter):
    regex = "[1-8]"


register_converter(BoardNumber, "board")
