from django.contrib import admin
from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpRequest

from hapwhite.core.admin import ReadOnlyAdmin
from hapwhite.players.models import Player
from matches.models import Match, Seat


@admin.register(Match)
class MatchAdmin(ReadOnlyAdmin[Match]):
    list_display = ("players", "phase", "winner", "deadline", "created_at")
    fields = ("id", *list_display, "ending", "public", "rated")
    list_filter = ("phase", "rated")
    search_fields = ("=id", "seats__player__username", "seats__player__display_name")
    ordering = ("-id",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        assert isinstance(request.user, Player)
        matches = Match.objects.listed_for(request.user)
        if not request.user.is_superuser:
            matches = matches.filter(Q(committee=None) | Q(committee__in=request.user.committees.all()))
        return matches.prefetch_related(Prefetch("seats", Seat.objects.select_related("player").order_by("position")))

    def players(self, match: Match) -> str:
        return " v ".join(seat.player.username for seat in match.seats.all())

    def winner(self, match: Match) -> str | None:
        return next(
            (seat.player.username for seat in match.seats.all() if seat.position == match.winner_position), None
        )
