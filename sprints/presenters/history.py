from typing import Annotated, TypedDict

from hapwhite.core.database import snapshot
from hapwhite.players.models import Player
from sprints.loading import best_sprint, finished_sprints, with_boards
from sprints.presenters.sprints import SprintHead, sprint_head
from sprints.rules.weaknesses import tally_kinds, weakest_kind

# So that the history follows a player who gets better, and costs the same after years.
RECENT_SPRINTS = 50


class KindRecord(TypedDict):
    """The haps in which so many attributes differ. `mean_ms` is the time from a board's start to their call."""

    differing: int
    dealt: int
    missed: int
    found_last: int
    mean_ms: int | None


class SprintHistory(TypedDict):
    finished: int
    best: Annotated[SprintHead | None, "Your fastest sprint on boards that you could not choose."]
    counted: Annotated[int, f"How many finished sprints `kinds` rests on: the latest {RECENT_SPRINTS} at most."]
    kinds: list[KindRecord]
    weakest: Annotated[int | None, "The kind with the largest share missed or, with none missed, found last."]


def history_of(player: Player) -> SprintHistory:
    with snapshot():
        finished, best = finished_sprints(player).count(), best_sprint(player)
        recent = with_boards(list(finished_sprints(player).order_by("-id")[:RECENT_SPRINTS]))
    tallies = tally_kinds(
        (layout, dict(loaded.boards[number].calls))
        for loaded in recent
        for number, layout in enumerate(loaded.sprint.layouts, 1)
    )
    return {
        "finished": finished,
        "best": sprint_head(best) if best else None,
        "counted": len(recent),
        "kinds": [
            {
                "differing": kind,
                "dealt": tally.dealt,
                "missed": tally.missed,
                "found_last": tally.found_last,
                "mean_ms": tally.mean_ms,
            }
            for kind, tally in tallies.items()
        ],
        "weakest": weakest_kind(tallies),
    }
