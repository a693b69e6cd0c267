from uuid import UUID

from hapwhite.core.jobs import job
from relays.services import out_of_reach


@job(out_of_reach.STOP_WAITING)
def stop_waiting(match_id: str) -> None:
    out_of_reach.stop_waiting(match_id=UUID(match_id))
