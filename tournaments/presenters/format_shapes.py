"""The fields that formats and series add to a tournament's shapes."""

from enum import StrEnum
from typing import Annotated, TypedDict
from uuid import UUID


class FormatTerms(TypedDict):
    best_of: int
    final_best_of: int | None
    third_place: bool


class PairingProgress(TypedDict):
    matches: list[UUID]
    score: list[int] | None
    overturned: bool
    advanced: str | None


class EntrantStatus(StrEnum):
    PLAYING = "playing"
    AWAITING_MATCH = "awaiting_match"
    AWAITING_OPPONENT = "awaiting_opponent"
    AWAITING_ROUND = "awaiting_round"
    BYE = "bye"
    DONE = "done"


class OwnProgress(TypedDict):
    your_status: EntrantStatus | None
    your_match: Annotated[UUID | None, "While your status is `playing`."]


class FormatOverview(OwnProgress):
    ranked_by: Annotated[str, "The words that come after: Rank follows."]
    bracket_from: Annotated[int | None, "The first round from which no stage of the bracket has over 64 tables."]
    you_commentate: bool
    takes_late_entries: Annotated[bool, "Whether someone whom an organizer entered now would still get to play."]
    last_round: Annotated[int | None, "No later round is played, whatever time it was given. Null while that is open."]
