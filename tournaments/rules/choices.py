"""The choices that an organizer makes, and the stages that an event goes through."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from matches.rules.options import Options


class Pace(StrEnum):
    CORRESPONDENCE = "correspondence"
    LIVE = "live"


class Release(StrEnum):
    AUTO = "auto"
    MANUAL = "manual"
    ROLLING = "rolling"


class Phase(StrEnum):
    REGISTERING = "registering"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class RoundState(StrEnum):
    DRAFT = "draft"
    RELEASED = "released"
    COMPLETE = "complete"


ONGOING_PHASES = (Phase.REGISTERING, Phase.RUNNING)
DEADLINES_BY_PACE: dict[Pace, dict[str, Any]] = {
    Pace.CORRESPONDENCE: {},
    Pace.LIVE: {"ready_seconds": 10 * 60, "solve_seconds": 45 * 60, "move_seconds": 3 * 60},
}

MOST_ROUNDS = 50
LARGEST_SEEDING = 1_000_000


def options_at(pace: Pace, chosen: Mapping[str, Any]) -> Options:
    """What the organizer chose overrides the pace."""
    return Options.read({**DEADLINES_BY_PACE[pace], **chosen})
