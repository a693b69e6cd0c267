"""Reads whole matches, in the same few queries however far they have come.

This is the path of every move, and the ORM would spend longer writing these queries than the database does on them.
"""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db import connection

from hapwhite.core.database import on_postgresql, snapshot
from hapwhite.core.refusals import NotFound
from hapwhite.core.rows import Rows, fetch
from matches.models import Board, Match, Seat
from matches.models.loaded_match import LoadedMatch, Side

_MATCHES = Rows(Match, "m")
_SEATS = Rows(Seat, "s")
_BOARDS = Rows(Board, "b")

_SELECT_MATCHES = f"""
    SELECT {_MATCHES.columns}, (SELECT username FROM players_player WHERE id = m.invited_by_id)
    FROM matches_match m WHERE m.id IN ({{}})"""
# Before 3.44, SQLite takes no ORDER BY inside an aggregate, but it keeps the order of the subquery.
_JOIN_CALLS = "string_agg(hap, ' ' ORDER BY id)" if on_postgresql() else "group_concat(hap, ' ')"
# Apart from the match's own row: a statement that waited for a lock sees every other row as it was before the wait.
# Every seat has a player. The outer join keeps PostgreSQL from starting at the players while it believes them few.
_SELECT_SIDES = f"""
    SELECT {_SEATS.columns}, p.username, p.display_name, p.renames, p.manager_id, {_BOARDS.columns},
        (SELECT {_JOIN_CALLS} FROM (SELECT id, hap FROM matches_submission WHERE board_id = b.id ORDER BY id) c)
    FROM matches_seat s LEFT JOIN players_player p ON p.id = s.player_id LEFT JOIN matches_board b ON b.seat_id = s.id
    WHERE s.match_id IN ({{}}) ORDER BY s.position, b.number"""
_SELECT_BIDS = "SELECT seat_id, round, card, tile FROM matches_bid WHERE seat_id IN ({})"


def lock_match(match_id: UUID) -> LoadedMatch:
    """To change a match. SQLite needs no clause for it: there, the transaction itself holds the only write lock."""
    assert connection.in_atomic_block, "A lock lasts only as long as a transaction."
    return _only(_load([match_id], " FOR NO KEY UPDATE" if on_postgresql() else ""))


def read_match(match_id: UUID) -> LoadedMatch:
    return _only(read_matches([match_id]))


def read_matches(match_ids: Sequence[UUID]) -> list[LoadedMatch]:
    with snapshot():
        return _load(match_ids)


def _only(loaded_matches: list[LoadedMatch]) -> LoadedMatch:
    if not loaded_matches:
        raise NotFound
    return loaded_matches[0]


def _load(match_ids: Sequence[UUID], locking: str = "") -> list[LoadedMatch]:
    keys = [match_id.hex for match_id in match_ids]
    loaded_matches = {
        match.id: LoadedMatch(match, [], inviter)
        for match, inviter in _MATCHES.read(_rows(_SELECT_MATCHES + locking, keys))
    }
    sides = _read_sides(keys)
    for side in sides.values():
        loaded_matches[side.seat.match_id].sides.append(side)
    if any(loaded.match.awarded_at for loaded in loaded_matches.values()):
        for seat_id, number, card, tile in _rows(_SELECT_BIDS, list(sides)):
            sides[seat_id].bids.setdefault(number, {})[card] = tile
    return [loaded_matches[match_id] for match_id in match_ids if match_id in loaded_matches]


def _read_sides(match_keys: Sequence[str]) -> dict[int, Side]:
    """By seat id. Each board is a row that repeats its seat, and a seat with no board has one row of nulls."""
    sides: dict[int, Side] = {}
    for row in _rows(_SELECT_SIDES, match_keys):
        seat_id, (username, display_name, renames, manager_id, *board_row) = row[0], row[_SEATS.width :]
        if seat_id not in sides:
            seat = _SEATS.instance(row)
            sides[seat_id] = Side(seat, username, seat.display_name or display_name or username, renames, manager_id)
        if board_row[0] is not None:
            board, calls = _BOARDS.instance(board_row), board_row[-1] or ""
            sides[seat_id].boards[board.number], sides[seat_id].calls[board.number] = board, calls.split()
    return sides


def _rows(select: str, keys: Sequence[object]) -> list[tuple[Any, ...]]:
    return fetch(select.format(", ".join(["%s"] * len(keys))), keys) if keys else []
