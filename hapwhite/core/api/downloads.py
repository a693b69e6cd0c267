"""A list as a CSV file: from its own route with `?format=csv`, or from a route that ends in `.csv`.

The second is for generated clients, which read only one media type of an operation.
"""

from collections.abc import Mapping

from hapwhite.core.api.inputs import Choice, Input
from hapwhite.core.api.operations import Operation
from hapwhite.core.lanes import Lane

CSV = "text/csv"


class FormatQuery(Input):
    format = Choice(["json", "csv"], default="json", help_text="A CSV file holds the whole list.")


def download(name: str | Mapping[type, str], query: type[Input] | None = None) -> Operation:
    return Operation(name, query=query, public=True, lane=Lane.HEAVY, media_types=(CSV,))
