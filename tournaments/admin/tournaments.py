"""A tournament's rounds and standings."""

from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse

from hapwhite.core.database import snapshot
from hapwhite.core.spreadsheets import csv_response
from matches.models import Seat
from tournaments.admin.pages import EventPage
from tournaments.errors import DraftChanged
from tournaments.models import Round, Tournament
from tournaments.presenters.drafts import draft_warnings
from tournaments.presenters.tournaments import STANDINGS_COLUMNS, standings_of
from tournaments.rules.brackets.layout import Place
from tournaments.rules.choices import RoundState
from tournaments.services import drafts
from tournaments.services.event_lock import event_locked


class RoundsPage(EventPage[Tournament]):
    def get(self, request: HttpRequest) -> HttpResponse:
        with snapshot():
            rounds = list(self.event.rounds.order_by("number"))
            asked = (each for each in rounds if str(each.number) == request.GET.get("round"))
            unfinished = (each for each in rounds if each.state != RoundState.COMPLETE)
            first_unfinished = next(unfinished, None) or (rounds[-1] if rounds else None)
            shown = next(asked, None) or first_unfinished
            tables = self._tables(shown) if shown else {}
            tables["warnings"] = draft_warnings(self.event, rounds) if rounds and shown == rounds[-1] else []
            current = first_unfinished and first_unfinished.number
            return self.show(
                "rounds",
                rounds=rounds,
                current=current,
                shown=shown,
                entrant_count=self.event.entrants.count(),
                **tables,
            )

    def _tables(self, shown: Round) -> dict[str, Any]:
        pairings = shown.pairings.select_related(
            "first__player", "second__player", "advanced__player", "match"
        ).order_by("table")
        page = self.page_of(pairings.defer("match__seed", "match__stored_deal").prefetch_related("earlier_matches"))
        seats = Seat.objects.filter(match__in=[each.match_id for each in page if each.match_id], awaited=True)
        awaited = set(seats.values_list("match_id", "player_id"))
        bracket = self.event.bracket
        rows = [
            (
                each,
                bracket.stage_at[Place(shown.number, each.table)].title if bracket else "",
                [one for one in (each.first, each.second) if one and (each.match_id, one.player_id) in awaited],
            )
            for each in page
        ]
        may_swap = shown.state == RoundState.DRAFT and self.event.rules.may_pair_by_hand(shown.number)
        seated = [one for each in pairings for one in (each.first, each.second) if one] if may_swap else []
        return {"page": page, "rows": rows, "swappable": sorted(seated, key=lambda one: str(one).casefold())}


class ReleasePage(EventPage[Tournament]):
    def post(self, request: HttpRequest, number: int) -> HttpResponse:
        release = partial(drafts.release_round, tournament=self.event, number=number, stamp=request.POST.get("stamp"))
        return self.carry_out(release, f"Round {number} is released, and its matches are starting.")


class SwapPage(EventPage[Tournament]):
    def post(self, request: HttpRequest, number: int) -> HttpResponse:
        one, other = request.POST.get("one", ""), request.POST.get("other", "")
        with event_locked(self.event):
            stamps = self.event.rounds.filter(number=number, state=RoundState.DRAFT).values_list("stamp", flat=True)
            if request.POST.get("stamp") not in (None, *map(str, stamps)):
                raise DraftChanged("The draft has changed since you saw it, so nobody was swapped. Check it again.")
            drafts.swap_places(tournament=self.event, number=number, one=one, other=other)
        names = map(str, self.event.entrants.filter(player__username__in=(one, other)).select_related("player"))
        return self.conclude(f"{' and '.join(sorted(names))} have changed places.")


class StandingsPage(EventPage[Tournament]):
    tab = "standings"

    def get(self, request: HttpRequest) -> HttpResponse:
        rows = standings_of(self.event.pk)
        if self.wants_csv:
            return csv_response(f"{self.event.slug}-standings.csv", STANDINGS_COLUMNS, rows)
        return self.show("standings", page=self.page_of(rows))
