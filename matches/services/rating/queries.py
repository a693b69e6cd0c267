"""What rating a match reads. It is written out, as the ORM would cost every rated match more than two of its bids."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any
from uuid import UUID

from hapwhite.core.database import on_postgresql
from hapwhite.core.rows import Rows, fetch, marks, moment
from matches.models import Match, RatingProgress, RatingStep

_MATCHES, _STEPS, _PROGRESS = Rows(Match, "m"), Rows(RatingStep, "s"), Rows(RatingProgress, "p")

_SELECT_STEPS = f"SELECT {_STEPS.columns} FROM matches_ratingstep s"
_SELECT_PROGRESS = f"SELECT {_PROGRESS.columns} FROM matches_ratingprogress p WHERE p.id = 1"
_SELECT_SEATS = f"""
    SELECT {_MATCHES.columns}, s.player_id, s.position,
        s.too_fast OR s.position != m.winner_position AND NOT EXISTS (SELECT 1 FROM matches_board WHERE seat_id = s.id)
    FROM matches_match m JOIN matches_seat s ON s.match_id = m.id
    WHERE m.id IN ({{}}) AND m.rated AND m.winner_position IS NOT NULL"""
_SELECT_DUE = f"""{_SELECT_STEPS}
    WHERE (s.ended_at, s.match_id) >= (%s, %s) ORDER BY s.ended_at, s.match_id LIMIT {{}}"""
_SELECT_LATEST = f"""{_SELECT_STEPS} WHERE s.id IN (
    SELECT (
        SELECT id FROM matches_ratingstep WHERE player_id = p.id AND figures IS NOT NULL {{}}
        ORDER BY ended_at DESC, match_id DESC LIMIT 1
    ) FROM players_player p WHERE p.id IN ({{}}))"""


def lock_progress() -> RatingProgress:
    for row in fetch(_SELECT_PROGRESS + " FOR UPDATE" * on_postgresql(), []):
        return _PROGRESS.instance(row)
    return RatingProgress.objects.select_for_update().get_or_create(pk=1)[0]


def seats_in_rated_results(match_ids: Sequence[UUID]) -> Iterator[tuple[Match, *tuple[Any, ...]]]:
    """For each seat: the match, the player, the position, and whether their play leaves the match unrated."""
    return _MATCHES.read(fetch(_SELECT_SEATS.format(marks(len(match_ids))), _keys(match_ids)))


def steps_of(match_ids: Sequence[UUID]) -> list[RatingStep]:
    return _steps(f"{_SELECT_STEPS} WHERE s.match_id IN ({marks(len(match_ids))})", _keys(match_ids))


def due_steps(progress: RatingProgress, *, most: int) -> list[RatingStep]:
    return _steps(_SELECT_DUE.format(most), _place(progress))


def latest_steps(players: Collection[int], *, before: RatingProgress | None = None) -> list[RatingStep]:
    """Each player's last step that has figures."""
    earlier, place = ("AND (ended_at, match_id) < (%s, %s)", _place(before)) if before else ("", [])
    return _steps(_SELECT_LATEST.format(earlier, marks(len(players))), [*place, *players]) if players else []


def _keys(match_ids: Sequence[UUID]) -> list[str]:
    return [UUID(str(each)).hex for each in match_ids]


def _place(progress: RatingProgress) -> list[object]:
    assert progress.ended_at, "Some step is due."
    assert progress.match_id
    return [moment(progress.ended_at), progress.match_id.hex]


def _steps(sql: str, parameters: Sequence[object]) -> list[RatingStep]:
    return [_STEPS.instance(row) for row in fetch(sql, parameters)]
