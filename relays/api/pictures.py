"""A picture that the caller's view does not hold yet is a 404, like one that will never exist."""

from uuid import UUID

from django.http import HttpResponse

from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.lanes import Lane
from hapwhite.core.refusals import NotFound
from hapwhite.players.api.endpoints import Endpoint
from matches.access import read_visible
from matches.api.pictures import PNG, BoardPictureQuery, board_response
from matches.presenters.matches import has_its_tiles, view_of
from matches.presenters.shapes import MatchView
from relays.api.commands import TAG


class PictureEndpoint(Endpoint):
    tag = TAG

    def view_of(self, match_id: UUID) -> MatchView:
        return view_of(read_visible(match_id, self.viewer), self.viewer)


class BoardPictureEndpoint(PictureEndpoint):
    @Operation("get_board_picture", query=BoardPictureQuery, public=True, lane=Lane.ON_THE_CLOCK, media_types=(PNG,))
    def get(self, match_id: UUID, number: int, query: Fields) -> HttpResponse:
        """The nine pieces: for a player who has opened the board, and for everyone once tiles are awarded."""
        view = self.view_of(match_id)
        for seat in view["players"]:
            if seat["boards"] and (shown := seat["boards"][number - 1]["pieces"]):
                return board_response(shown, query, allow_numbers=view["options"]["allow_numbers"])
        raise NotFound


class TilesPictureEndpoint(PictureEndpoint):
    @Operation("get_tiles_picture", public=True, lane=Lane.HEAVY, media_types=(PNG,))
    def get(self, match_id: UUID) -> HttpResponse:
        """Both players' times and tiles, once they are awarded.

        The typeface covers the Latin alphabets. A name in another script gives way to the username, or to "Player 1".
        """
        view = self.view_of(match_id)
        if not has_its_tiles(view):
            raise NotFound
        from matches.presenters.pictures.award import award_picture  # Only a server that draws pays for Pillow.

        return HttpResponse(award_picture(view), PNG)


class RoundPictureEndpoint(PictureEndpoint):
    @Operation("get_round_picture", public=True, lane=Lane.HEAVY, media_types=(PNG,))
    def get(self, match_id: UUID, number: int) -> HttpResponse:
        """A round that is settled: its cards, both bids and the points so far."""
        view = self.view_of(match_id)
        if not 1 <= number <= len(view["rounds"]):
            raise NotFound
        from matches.presenters.pictures.rounds import round_picture

        return HttpResponse(round_picture(view, view["rounds"][number - 1]), PNG)
