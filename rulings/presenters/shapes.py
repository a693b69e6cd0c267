"""The shapes of reviews and rulings as callers see them."""

from datetime import datetime
from typing import Annotated, TypedDict
from uuid import UUID

from matches.presenters.shapes import MatchView
from matches.rules.rulings import RulingKind, RulingTerms


class ReviewView(TypedDict):
    """`reason` is for the player who gave it and for organizers. To others it is null."""

    match: UUID
    player: str
    at: datetime
    reason: str | None
    open: bool


class RulingView(RulingTerms):
    """Until tiles are awarded, `reason` is null and a time's details are left out for those they do not concern."""

    kind: RulingKind
    by: str
    at: datetime
    summary: str
    reason: str | None
    not_undone: list[str]


class TournamentChange(TypedDict):
    """In words, as "Round 2: Ann v Cy", "Under way" and "Called off"."""

    what: str
    before: str
    after: str


class RulingOutcome(TypedDict):
    """`before` and `after` are the match, as far as the caller may see it. A dry run shows no seed."""

    dry_run: bool
    ruling: RulingView
    before: MatchView
    after: MatchView
    tournament_changes: Annotated[
        list[TournamentChange], "Every other match that it calls off or starts, and any change of the winner."
    ]
    not_undone: Annotated[list[str], "What was already played on the old state and stays as it is, a sentence each."]
    stamp: Annotated[str, "Send a dry run's with the ruling itself, which is then made only if it does just the same."]
