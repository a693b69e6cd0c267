from typing import Any

from hapwhite.core.database import snapshot
from hapwhite.players.models import Player
from puzzles.models import Phase, Session
from puzzles.rules.levels import Level
from puzzles.rules.outlines import Outline
from puzzles.rules.score import Grade
from puzzles.rules.tilings import Tiling
from tournaments.access import sees_scores
from tournaments.loading import Entry
from tournaments.models import Contest
from tournaments.presenters import shapes
from tournaments.presenters.events import details_of, head_of
from tournaments.presenters.recall import Recall

STANDINGS_COLUMNS = tuple(shapes.ContestStandingsRow.__annotations__)


def summary_of(contest: Contest, entrant_count: int) -> shapes.ContestSummary:
    board_set = contest.board_set
    return {
        **head_of(contest, entrant_count),
        "level": Level(board_set.level),
        "tiling": Tiling(board_set.tiling),
        "outline": Outline(board_set.outline),
        "closes_at": contest.closes_at,
        "bar_guests": contest.bar_guests,
        "hide_scores": contest.hide_scores,
    }


def contest_view(contest: Contest, viewer: Player | None) -> shapes.ContestView:
    own = Session.objects.filter(board_set=contest.board_set_id, player=viewer) if viewer else Session.objects.none()
    return {
        **summary_of(contest, contest.entrants.count()),
        **details_of(contest, viewer),
        "your_session": own.values_list("pk", flat=True).first(),
        "winner": None if contest.is_ongoing else _winner(standings_of(contest, viewer)),
    }


def standings_of(contest: Contest, viewer: Player | None) -> list[shapes.ContestStandingsRow]:
    """The higher score, then the attempt that ended first. Then come those with no score, and the withdrawn."""
    with snapshot():
        entries = list(Recall(contest).entries().values())
        attempts = Session.objects.filter(board_set=contest.board_set_id).order_by("-score", "ended_at", "pk")
        columns = "pk", "player_id", "phase", "score", "grade", "ended_at"
        sessions: dict[int, Any] = {each.player_id: each for each in attempts.values_list(*columns, named=True)}
    if not sees_scores(viewer, contest):
        # In the order of entry, as any other would tell of the scores.
        return [_unranked_row(entry, sessions.get(entry.player_id), own=_is(viewer, entry)) for entry in entries]
    places = {player: place for place, (player, session) in enumerate(sessions.items()) if session.score is not None}
    entries.sort(key=lambda entry: (entry.withdrawn, places.get(entry.player_id, len(sessions))))
    return [
        _row(rank, entry, sessions.get(entry.player_id), sealed=contest.is_ongoing and not _is(viewer, entry))
        for rank, entry in enumerate(entries, 1)
    ]


def _is(viewer: Player | None, entry: Entry) -> bool:
    return viewer is not None and viewer.pk == entry.player_id


def _winner(rows: list[shapes.ContestStandingsRow]) -> str | None:
    return next((row["username"] for row in rows if row["score"] is not None and not row["withdrawn"]), None)


def _unranked_row(entry: Entry, session: Any, *, own: bool) -> shapes.ContestStandingsRow:
    row = _row(0, entry, session if own else None, sealed=False)
    return {**row, "phase": Phase(session.phase) if session else None}


def _row(rank: int, entry: Entry, session: Any, *, sealed: bool) -> shapes.ContestStandingsRow:
    return {
        "rank": rank,
        "username": entry.username,
        "display_name": entry.shown_name,
        "score": session.score if session else None,
        "grade": Grade(session.grade) if session and session.grade else None,
        "phase": Phase(session.phase) if session else None,
        "ended_at": session.ended_at if session else None,
        "session": session.pk if session and not sealed else None,
        "withdrawn": entry.withdrawn,
    }
