from functools import partial

from django.http import HttpResponse

from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.api.pages import Page, paginate
from hapwhite.core.body_limits import UPLOAD_BYTES
from hapwhite.core.database import snapshot
from hapwhite.core.lanes import Lane
from hapwhite.core.refusals import NotFound
from tournaments.access import rounds_seen_by
from tournaments.api.acting import TournamentsBase
from tournaments.api.format_inputs import ReleaseInput
from tournaments.api.inputs import (
    NewTournament,
    PairingsInput,
    PairingsQuery,
    TableQuery,
    TournamentQuery,
    TournamentSettings,
)
from tournaments.models import Pairing, Tournament
from tournaments.presenters.brackets import BracketView, bracket_view
from tournaments.presenters.overviews import named_pairings, overview_of, with_names
from tournaments.presenters.shapes import (
    NamedPairing,
    StandingsRow,
    TournamentOverview,
    TournamentSummary,
    TournamentView,
)
from tournaments.presenters.tournaments import STANDINGS_COLUMNS, standings_of, summary_of, tournament_view
from tournaments.services import drafts, event_settings, running
from tournaments.services.seasons import with_season


class TournamentsEndpoint(TournamentsBase):
    @Operation("list_tournaments", query=TournamentQuery, public=True)
    def get(self, query: Fields) -> Page[TournamentSummary]:
        """Newest first."""
        tournaments = Tournament.objects.visible_to(self.viewer).select_related("winner__player")
        if "match" in query:
            tournaments = tournaments.filter(committee__matches=query["match"])
        return self.listing(tournaments, query, summary_of)

    @Operation("create_tournament", body=NewTournament, status=201, lane=Lane.SLOW)
    def post(self, body: Fields) -> TournamentView:
        """For organizers. It is `registering` until it starts."""
        create = partial(event_settings.create_tournament, organizer=self.player, **with_season(body, by=self.player))
        return self.commit(lambda: tournament_view(create().pk, self.player))


class TournamentEndpoint(TournamentsBase):
    @Operation("get_tournament", public=True, lane=Lane.LONG_READS)
    def get(self, slug: str) -> TournamentView:
        """Every table of every round. Only its organizers see a draft. To follow a large one, read `summary/`.

        A result comes here a moment after its match ends, so wait for `result_recorded` on `events/`.
        """
        return tournament_view(self.visible(slug).pk, self.viewer)


class SummaryEndpoint(TournamentsBase):
    @Operation("get_tournament_summary", public=True)
    def get(self, slug: str) -> TournamentOverview:
        """The tournament without its long lists, and with your own pairings."""
        return overview_of(self.visible(slug).pk, self.viewer)


class RoundPairingsEndpoint(TournamentsBase):
    @Operation("list_tournament_pairings", query=PairingsQuery, public=True)
    def get(self, slug: str, query: Fields) -> Page[NamedPairing]:
        """One round's tables, in order. To all but its organizers, a draft does not exist."""
        with snapshot():
            rounds = rounds_seen_by(self.viewer, self.visible(slug))
            found = (rounds.filter(number=query["round"]) if "round" in query else rounds).last()
            if found is None and "round" in query:
                raise NotFound
            tables = with_names(Pairing.objects.filter(round=found))
            page = paginate(self.request, query, tables, "table")
            return {"results": named_pairings(page.rows), "next": page.next}


class BracketEndpoint(TournamentsBase):
    @Operation("get_tournament_bracket", public=True, lane=Lane.LONG_READS)
    def get(self, slug: str) -> BracketView:
        """The bracket as it is drawn, with the rounds to come. It begins at the summary's `bracket_from`."""
        return bracket_view(self.visible(slug).pk)


class StandingsEndpoint(TournamentsBase):
    @Operation(
        "get_tournament_standings", query=TableQuery, public=True, lane=Lane.LONG_READS, media_types=("text/csv",)
    )
    def get(self, slug: str, query: Fields) -> Page[StandingsRow] | HttpResponse:
        """The best first. The summary's `ranked_by` says how this format ranks."""
        rows = standings_of(self.visible(slug).pk)
        return self.table(f"{slug}-standings", STANDINGS_COLUMNS, rows, query)


class SettingsEndpoint(TournamentsBase):
    @Operation("change_tournament", body=TournamentSettings, lane=Lane.SLOW)
    def post(self, slug: str, body: Fields) -> TournamentView:
        """Changes only what is given. A new pace or new options apply to the matches that start from now on.

        `format`, `third_place`, `public`, `starts_at`, `check_in_minutes` and `max_entrants` are fixed at the start.
        """
        settings = with_season(body, by=self.player, event=self.own(slug))
        return self.act(slug, partial(event_settings.change_tournament, **settings))


class StartEndpoint(TournamentsBase):
    @Operation("start_tournament", lane=Lane.SLOW)
    def post(self, slug: str) -> TournamentView:
        """Pairs round 1, and answers once its matches have started. With thousands of tables that can take a minute.

        If your client gives up sooner, send it again with the same `Idempotency-Key`: it waits for the same work.
        Anyone who reads the tournament meanwhile sees a null `match` at the tables that have yet to start.
        """
        return self.act(slug, running.start)


class PauseEndpoint(TournamentsBase):
    @Operation("pause_tournament", lane=Lane.SLOW)
    def post(self, slug: str) -> TournamentView:
        """Holds every deadline and the next round. Players can still move, and an open board's clock runs on."""
        return self.act(slug, partial(running.set_paused, paused=True))


class ResumeEndpoint(TournamentsBase):
    @Operation("resume_tournament", lane=Lane.SLOW)
    def post(self, slug: str) -> TournamentView:
        """Each match gets back the time that it had left."""
        return self.act(slug, partial(running.set_paused, paused=False))


class CancelEndpoint(TournamentsBase):
    @Operation("cancel_tournament", lane=Lane.SLOW)
    def post(self, slug: str) -> TournamentView:
        """For good. Finished matches keep their results, and the others are called off.

        An organizer who has opened a board in a match of it must first finish or concede that match.
        """
        return self.act(slug, partial(running.cancel, by=self.player))


class PairingsEndpoint(TournamentsBase):
    @Operation("pair_round_by_hand", body=PairingsInput, lane=Lane.SLOW, max_body=UPLOAD_BYTES)
    def post(self, slug: str, number: int, body: Fields) -> TournamentView:
        """Replaces a draft's pairings. In a bracket, only those of round 1."""
        return self.act(slug, partial(drafts.pair_by_hand, number=number, pairings=body["pairings"]))


class ReleaseEndpoint(TournamentsBase):
    @Operation("release_round", body=ReleaseInput, lane=Lane.SLOW)
    def post(self, slug: str, number: int, body: Fields) -> TournamentView:
        """Starts a draft's matches, also before the round's own time. It answers as `start/` does."""
        return self.act(slug, partial(drafts.release_round, number=number, **body))
