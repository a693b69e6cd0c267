"""The stages of a match, and every way in which it can end."""

from enum import StrEnum


class Phase(StrEnum):
    INVITED = "invited"
    SOLVING = "solving"
    RANKING = "ranking"
    DECIDING = "deciding"
    BIDDING = "bidding"
    FINISHED = "finished"
    CANCELLED = "cancelled"


UNDER_WAY = (Phase.SOLVING, Phase.RANKING, Phase.DECIDING, Phase.BIDDING)
OVER = (Phase.FINISHED, Phase.CANCELLED)


class Ending(StrEnum):
    POINTS = "points"
    CONCESSION = "concession"
    FORFEIT = "forfeit"
    RULING = "ruling"

    @property
    def in_words(self) -> str:
        """What follows "won"."""
        return {Ending.POINTS: "on points", Ending.RULING: "by a ruling"}.get(self, f"by {self}")


class Cancellation(StrEnum):
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    EXPIRED = "expired"
    RULING = "ruling"


class Hold(StrEnum):
    """Why a deadline stands still. Each is lifted apart from the others, and a review also holds the tile award."""

    REVIEW = "review"
    MATCH_PAUSED = "match_paused"
    EVENT_PAUSED = "event_paused"
    RELAY_AWAY = "relay_away"
    OUT_OF_REACH = "out_of_reach"
