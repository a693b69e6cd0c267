"""Sessions to look at. No page shows a best known line, a live seed, or anything played on a sealed board."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string

from hapwhite.core.admin import ReadOnlyAdmin
from puzzles.models import BestScore, Session
from puzzles.presenters.turns import move_body


@admin.register(Session)
class SessionAdmin(ReadOnlyAdmin[Session]):
    list_display = ("created_at", "player", "variant", "phase", "board_number", "score", "grade", "too_fast")
    fields = ("id", *list_display, "score_so_far", "move_count", "ended_at", "seed", "boards_played")
    list_filter = ("phase", "grade", "board_set__level", "board_set__tiling")
    list_select_related = ("player", "board_set")
    search_fields = ("player__username", "player__display_name")
    ordering = ("-id",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Session]:
        """A contest's sessions are its own organizers' affair, and they have its page."""
        sessions = super().get_queryset(request).exclude(board_set__sealed=True, board_set__contest__hide_scores=True)
        return sessions if request.user.is_superuser else sessions.filter(board_set__shared=False)

    @admin.display(description="Boards")
    def variant(self, session: Session) -> str:
        return str(session.board_set)

    def seed(self, session: Session) -> str:
        if session.original_id:
            return "That of the session which it plays again."
        return session.revealed_seed or "Hidden until the session, and any contest or day it is in, is over."

    def boards_played(self, session: Session) -> str:
        if session.board_set.is_sealed:
            return "Hidden until the day is over." if session.board_set.day else "Hidden until the contest closes."
        boards = [(board, list(map(move_body, board.line()))) for board in session.boards.order_by("number")]
        return render_to_string("puzzles/admin_boards.html", {"boards": boards})


@admin.register(BestScore)
class BestScoreAdmin(ReadOnlyAdmin[BestScore]):
    list_display = ("player", "level", "score", "too_fast", "ended_at")
    fields = (*list_display, "session")
    list_filter = ("level",)
    list_select_related = ("player",)
    search_fields = ("player__username", "player__display_name")
    ordering = ("level", *BestScore.RANKING)
