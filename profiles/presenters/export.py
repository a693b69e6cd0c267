"""All of a player's games as one file. It is made of the views that they could ask for, so it holds no more secrets."""

from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from typing import Any, Literal, TypedDict
from uuid import UUID

from hapwhite.core import clock
from hapwhite.core.api.json import encode
from hapwhite.core.database import snapshot
from hapwhite.players.models import Player, Token
from hapwhite.players.presenters.accounts import Account, account_of
from hapwhite.players.presenters.tokens import TokenSummary, token_summary
from matches.loading import read_matches
from matches.models.loaded_match import LoadedMatch
from matches.presenters.matches import summary_of, view_of
from matches.presenters.records.format import MatchRecord
from matches.presenters.records.writing import record_of
from matches.presenters.shapes import MatchSummary, MatchView
from notices.loading import own
from notices.presenters.subscriptions import NoticeChannels, Webhook, channels_of, webhook_view
from profiles.presenters.stats import PlayerStats, stats_of
from puzzles.loading import read_session
from puzzles.models import PlayedMove
from puzzles.presenters.sessions import SessionView, session_view
from puzzles.presenters.turns import MoveBody, move_body
from relays.presenters.export import ChatExport, chat_export
from rulings.models import Review
from sprints.presenters.export import sprints_of
from sprints.presenters.sprints import SprintView

_MATCHES_AT_ONCE = 20


class ExportedMatch(MatchSummary):
    """A match that is over has its `record`, unless it never began. Any other has the player's own `view` of it."""

    record: MatchRecord | None
    view: MatchView | None


class ExportedSession(SessionView):
    """`moves` has a list for each board that was reached."""

    moves: list[list[MoveBody]]


class ExportedEntry(TypedDict):
    kind: str
    slug: str
    name: str
    display_name: str
    withdrawn: bool


class ExportedReview(TypedDict):
    match: UUID
    at: datetime
    reason: str


class AccountExport(TypedDict):
    """`matches` come oldest first. `hapwhite verify` checks each `record`."""

    format: Literal["hapwhite-export"]
    version: int
    exported_at: datetime
    account: Account
    stats: PlayerStats
    devices: list[TokenSummary]
    notices: NoticeChannels
    webhooks: list[Webhook]
    blocked: list[str]
    chat: ChatExport
    events: list[ExportedEntry]
    reviews: list[ExportedReview]
    matches: list[ExportedMatch]
    isinglass_sessions: list[ExportedSession]
    sprints: list[SprintView]


def export_of(player: Player, token: Token) -> Iterator[bytes]:
    """An `AccountExport` in pieces, with each game on a line of its own, so that only a few are ever in memory."""
    # Each kind of game, by its field in `AccountExport`.
    games: dict[str, Iterator[object]] = {
        "matches": _matches(player),
        "isinglass_sessions": _sessions(player),
        "sprints": sprints_of(player),
    }
    with snapshot():
        head = encode(_all_but_games(player, token))
    yield head.removesuffix(b"}")
    for name, each_game in games.items():
        yield b",\n" + encode(name) + b":["
        for place, game in enumerate(each_game):
            yield (b",\n" if place else b"\n") + encode(game)
        yield b"]"
    yield b"}\n"


def _all_but_games(player: Player, token: Token) -> dict[str, Any]:
    entries: list[ExportedEntry] = [
        {
            "kind": entry.event.kind,
            "slug": entry.event.slug,
            "name": entry.event.name,
            "display_name": str(entry),
            "withdrawn": entry.withdrawn,
        }
        for entry in player.entries.select_related("event").order_by("pk")
    ]
    reviews = Review.objects.filter(seat__player=player).order_by("pk").values_list("seat__match", "at", "reason")
    return {
        "format": "hapwhite-export",
        "version": 1,
        "exported_at": clock.now(),
        "account": account_of(player),
        "stats": stats_of(player, player),
        "devices": [token_summary(each, current=each == token) for each in player.tokens.order_by("pk")],
        "notices": channels_of(player, token.pk),
        "webhooks": [webhook_view(hook) for hook in own(player).hooks().order_by("pk")],
        "blocked": list(player.blocks.order_by("pk").values_list("blocked__username", flat=True)),
        "chat": chat_export(player),
        "events": entries,
        "reviews": [ExportedReview(match=match, at=at, reason=reason) for match, at, reason in reviews],
    }


def _matches(player: Player) -> Iterator[ExportedMatch]:
    match_ids = iter(list(player.seats.order_by("match_id").values_list("match_id", flat=True)))
    while some := list(islice(match_ids, _MATCHES_AT_ONCE)):
        with snapshot():
            exported = [_match(loaded, player) for loaded in read_matches(some)]
        yield from exported


def _match(loaded: LoadedMatch, player: Player) -> ExportedMatch:
    return {
        **summary_of(loaded, player),
        "record": record_of(loaded) if loaded.is_over and loaded.match.started_at else None,
        "view": None if loaded.is_over else view_of(loaded, player),
    }


def _sessions(player: Player) -> Iterator[ExportedSession]:
    for session_id in list(player.isinglass_sessions.order_by("pk").values_list("pk", flat=True)):
        with snapshot():
            loaded = read_session(session_id=session_id, viewer=player)
            played = list(PlayedMove.objects.filter(board__in=loaded.boards).order_by("number"))
            moves = [[move_body(row.move) for row in played if row.board_id == board.pk] for board in loaded.boards]
            exported: ExportedSession = {**session_view(loaded), "moves": moves}
        yield exported
