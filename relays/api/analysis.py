from uuid import UUID

from django.http import HttpResponse

from hapwhite.core.api.operations import Operation
from hapwhite.core.lanes import Lane
from matches.access import read_visible
from matches.api.pictures import PNG
from matches.presenters.analysis import analysis_of
from matches.presenters.matches import view_of
from relays.api.pictures import PictureEndpoint


class AnalysisPictureEndpoint(PictureEndpoint):
    @Operation("get_analysis_picture", public=True, lane=Lane.HEAVY, media_types=(PNG,))
    def get(self, match_id: UUID) -> HttpResponse:
        """The graph of a match's odds, and what moved them. It is refused whenever the analysis is."""
        loaded = read_visible(match_id, self.viewer)
        analysis = analysis_of(loaded)
        from matches.presenters.pictures.analysis import analysis_picture  # Only a server that draws pays for Pillow.

        return HttpResponse(analysis_picture(view_of(loaded, self.viewer), analysis), PNG)
