from uuid import UUID

from hapwhite.core.jobs import job
from matches.services import (
    deadlines,
    house,
    interruptions,
    judging,
    perfect_house,
    quick_waits,
    rating,
    relay_presence,
)
from matches.services.saving import ENFORCE_DEADLINE


@job(judging.APPLY_PENALTIES)
def apply_penalties(match_id: str) -> None:
    judging.apply_penalties(match_id=UUID(match_id))


@job(judging.AWARD_TILES)
def award_tiles(match_id: str) -> None:
    judging.award_tiles(match_id=UUID(match_id))


@job(house.BID_AS_HOUSE)
def bid_as_house(match_id: str) -> None:
    perfect_house.bid_as_house(match_id=UUID(match_id))


@job(ENFORCE_DEADLINE)
def enforce_deadline(match_id: str) -> None:
    deadlines.enforce_deadline(match_id=UUID(match_id))


@job(quick_waits.LAPSE_WAIT)
def lapse_wait(match_id: str) -> None:
    quick_waits.lapse_wait(match_id=UUID(match_id))


@job("matches.make_up_for_outage", slow=True)
def make_up_for_outage(_: str) -> None:
    interruptions.replace_interrupted_boards()
    deadlines.make_up_for_outage()


@job(relay_presence.WATCH_RELAY, quiet=True)
def watch_relay(relay_id: str) -> None:
    relay_presence.watch_relay(relay_id=int(relay_id))


@job(rating.RATE, slow=True)
def rate(match_id: str) -> None:
    rating.rate(match_id=UUID(match_id))


@job(rating.CATCH_UP, slow=True)
def catch_up_ratings(_: str) -> None:
    rating.catch_up()
