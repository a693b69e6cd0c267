from django.http import HttpResponse
from rest_framework import serializers

from hapwhite.core.api.downloads import CSV, FormatQuery, download
from hapwhite.core.api.inputs import Input
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.api.pages import Page, PageQuery, paginate
from hapwhite.core.spreadsheets import csv_response
from hapwhite.players.api.endpoints import Endpoint
from matches.presenters.ratings import BEST_FIRST, RatingRow, listed_ratings, rating_rows

TAG = "Leaderboards"


class WhoseRatings(Input):
    bots = serializers.BooleanField(
        default=False,
        help_text="List the declared bots in place of the people. A match between the two counts for both.",
    )


class RatingsQuery(PageQuery, WhoseRatings, FormatQuery):
    pass


class RatingsEndpoint(Endpoint):
    tag = TAG

    @Operation("list_ratings", query=RatingsQuery, public=True, media_types=(CSV,))
    def get(self, query: Fields) -> Page[RatingRow] | HttpResponse:
        """Everyone with a rated result, best first, and provisional ratings after the rest.

        Of two equal ratings, the one reached earlier ranks higher, and then the older account.
        """
        if query["format"] == "csv":
            return _file(query)
        found = paginate(self.request, query, listed_ratings(bots=query["bots"]), *BEST_FIRST)
        return {"results": list(rating_rows(found.rows, first_rank=found.skipped + 1)), "next": found.next}


class RatingsFileEndpoint(Endpoint):
    tag = TAG

    @download("download_ratings", WhoseRatings)
    def get(self, query: Fields) -> HttpResponse:
        """The whole leaderboard as a spreadsheet."""
        return _file(query)


def _file(query: Fields) -> HttpResponse:
    rows = rating_rows(listed_ratings(bots=query["bots"]).order_by(*BEST_FIRST))
    return csv_response(f"hap-and-white{'-bots' * query['bots']}.csv", list(RatingRow.__annotations__), rows)
