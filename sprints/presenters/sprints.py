"""What one viewer may see of a sprint."""

from datetime import date, datetime
from typing import Annotated, TypedDict
from uuid import UUID

from hapwhite.core import board_clock
from hapwhite.core.chance import seed_hash
from hapwhite.players.models import Player
from matches.presenters.boards import board_views
from matches.presenters.shapes import MatchBoard
from matches.rules.options import USUAL
from sprints.loading import LoadedSprint
from sprints.models import Sprint
from sprints.presenters.summary import SprintSummary, summary_of
from sprints.rules.phases import SprintPhase


class SprintHead(TypedDict):
    """Eight boards for one player, with a match's clock and penalty. It has no deadline."""

    id: UUID
    player: str
    display_name: str
    phase: SprintPhase
    daily: Annotated[date | None, "The day whose boards it plays."]
    train: Annotated[int | None, "The kind of hap in which its boards are rich."]
    ranked: Annotated[bool, "Whether it can be the player's best: not with chosen boards, or after its day."]
    too_fast: Annotated[bool, "Two boards were solved in under 0.4 s a hap. A daily one is then ranked with the bots."]
    created_at: datetime
    ended_at: datetime | None
    total_ms: Annotated[int | None, "The eight times with their penalties, once all are known."]


class SprintView(SprintHead):
    boards: list[MatchBoard]
    penalty_seconds: int
    replaced_boards: Annotated[list[int], "The boards that were dealt anew, as they were open during an outage."]
    review: Annotated[SprintSummary | None, "Its summary, once it is over."]
    revision: int
    server_time: datetime
    seed_hash: str
    seed: Annotated[str | None, "Shown once it is over. A daily sprint's also waits until its day is."]


def sprint_head(sprint: Sprint) -> SprintHead:
    return {
        "id": sprint.pk,
        "player": sprint.player.username,
        "display_name": sprint.player.shown_name,
        "phase": SprintPhase(sprint.phase),
        "daily": sprint.day,
        "train": sprint.trained_kind,
        "ranked": sprint.ranked,
        "too_fast": sprint.too_fast,
        "created_at": sprint.created_at,
        "ended_at": sprint.ended_at,
        "total_ms": sprint.total_ms,
    }


def sprint_view(loaded: LoadedSprint, viewer: Player | None) -> SprintView:
    sprint = loaded.sprint
    summary = summary_of(loaded, own=bool(viewer and viewer.pk == sprint.player_id)) if sprint.is_over else None
    against = summary["against_best"] if summary else None
    return {
        **sprint_head(sprint),
        "boards": board_views(
            loaded, sprint.layouts, lambda board: against["tiles"][board.number - 1] if against else None
        ),
        "penalty_seconds": USUAL.penalty_seconds,
        "replaced_boards": sorted(set(sprint.replacements)),
        "review": summary,
        "revision": sprint.revision,
        "server_time": board_clock.leaving_time(),
        "seed_hash": seed_hash(sprint.seed),
        "seed": sprint.seed if sprint.seed_chosen or (sprint.is_over and not sprint.is_sealed) else None,
    }
