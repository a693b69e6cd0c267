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
from matches.game import Game, Side
from matches.models import Board, Match, Seat

_MATCHES = Rows(Match, "m")
_SEATS = Rows(Seat, "s")
_BOARDS = Rows(Board, "b")

_SELECT_MATCHES = f"""
    SELECT {_MATCHES.columns}, (SELECT username FROM players_player WHERE id = m.invited_by_id)
    FROM matches_match m WHERE m.id IN ({{}})"""
_SELECT_SEATS = f"""
    SELECT {_SEATS.columns}, p.username, p.display_name, p.renames
    FROM matches_seat s JOIN players_player p ON p.id = s.player_id WHERE s.match_id IN ({{}}) ORDER BY s.position"""
_SELECT_BOARDS = f"SELECT {_BOARDS.columns} FROM matches_board b WHERE b.seat_id IN ({{}})"
_SELECT_CALLS = """
    SELECT b.seat_id, b.number, c.hap
    FROM matches_board b JOIN matches_submission c ON c.board_id = b.id WHERE b.seat_id IN ({}) ORDER BY c.id"""
_SELECT_BIDS = "SELECT seat_id, round, card, tile FROM matches_bid WHERE seat_id IN ({})"


def lock_game(match_id: UUID) -> Game:
    """To change a match. SQLite needs no clause for it: there, the transaction itself holds the only write lock."""
    assert connection.in_atomic_block, "A lock lasts only as long as a transaction."
    return _only(_load([match_id], " FOR NO KEY UPDATE" if on_postgresql() else ""))


def read_game(match_id: UUID) -> Game:
    return _only(read_games([match_id]))


def read_games(match_ids: Sequence[UUID]) -> list[Game]:
    with snapshot():
        return _load(match_ids)


def _only(games: list[Game]) -> Game:
    if not games:
        raise NotFound
    return games[0]


def _load(match_ids: Sequence[UUID], locking: str = "") -> list[Game]:
    keys = [match_id.hex for match_id in match_ids]
    games = {
        match.id: Game(match, [], inviter) for match, inviter in _MATCHES.read(_rows(_SELECT_MATCHES + locking, keys))
    }
    sides: dict[int, Side] = {}
    for seat, username, display_name, renames in _SEATS.read(_rows(_SELECT_SEATS, keys)):
        sides[seat.id] = Side(seat, username, display_name or username, renames)
        games[seat.match_id].sides.append(sides[seat.id])
    for (board,) in _BOARDS.read(_rows(_SELECT_BOARDS, list(sides))):
        sides[board.seat_id].boards[board.number] = board
    for seat_id, number, hap in _rows(_SELECT_CALLS, list(sides)):
        sides[seat_id].calls[number].append(hap)
    if any(game.match.awarded_at for game in games.values()):
        for seat_id, number, card, tile in _rows(_SELECT_BIDS, list(sides)):
            sides[seat_id].bids.setdefault(number, {})[card] = tile
    return [games[match_id] for match_id in match_ids if match_id in games]


def _rows(select: str, keys: Sequence[object]) -> list[tuple[Any, ...]]:
    return fetch(select.format(", ".join(["%s"] * len(keys))), keys) if keys else []
