from uuid import UUID

from hapwhite.core.api.operations import Operation
from hapwhite.core.database import snapshot
from hapwhite.core.lanes import Lane
from hapwhite.players.api.endpoints import Endpoint
from matches.access import read_visible
from matches.api.matches import TAG
from matches.presenters.records.format import MatchRecord
from matches.presenters.records.writing import record_of


class RecordEndpoint(Endpoint):
    tag = TAG

    @Operation("get_record", public=True, lane=Lane.HEAVY)
    def get(self, match_id: UUID) -> MatchRecord:
        """The whole of a match that is over, as one file for `hapwhite verify`."""
        with snapshot():
            return record_of(read_visible(match_id, self.viewer))
