"""Making, listing, reading and following matches."""

from functools import partial
from uuid import UUID

from django.db.models import Exists, OuterRef, Q

from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.api.pages import Page, paginate
from hapwhite.core.rates import Allowance
from hapwhite.core.refusals import NotFound
from hapwhite.feeds.api.endpoints import FeedEndpoint, feed_operation
from hapwhite.feeds.presenters.feed_events import Events
from hapwhite.players.api.endpoints import Endpoint
from hapwhite.players.models import Player
from hapwhite.players.rules.names import username_key
from hapwhite.players.services.accounts import find_player
from matches.access import may_see, read_visible
from matches.api.history import narrowed
from matches.api.inputs import NewMatchInput
from matches.errors import LinkTaken
from matches.loading import read_match, read_matches
from matches.models.loaded_match import LoadedMatch
from matches.models.match import MatchQuerySet
from matches.models.rematch import end_of_series
from matches.presenters.matches import summary_of, view_of
from matches.presenters.shapes import MatchSummary, MatchView
from matches.rules.options import Options
from matches.rules.phases import Phase
from matches.services.creating import MatchSetup, invite, organize_match
from matches.services.quick_pairing import pair_quickly
from matches.services.quick_waits import is_waiting, note_sign_of_life

TAG = "Hap & White"
# Moves are never counted, so this is what bounds them.
MATCHES_A_DAY = Allowance("new matches", 2000)


class MatchesEndpoint(Endpoint):
    """`tournaments` adds the GET and the address, as the list can be narrowed to one tournament."""

    tag = TAG

    def page_of(self, matches: MatchQuerySet, query: Fields) -> Page[MatchSummary]:
        if "house" in query:
            matches = matches.against_the_house(query["house"])
        listed = narrowed(matches.listed_for(self.viewer).only("id", "ended_at"), query, self.viewer)
        if "waiting_for" in query:
            listed = listed.filter(seats__player__username_key=username_key(query["waiting_for"]), seats__awaited=True)
        if "phase" in query:
            listed = listed.filter(phase=query["phase"])
        if "open" in query:
            is_open = Q(phase=Phase.INVITED, open_invitation=True)
            listed = listed.filter(is_open if query["open"] else ~is_open)
        if "over" in query:
            listed = listed.filter(ended_at__isnull=not query["over"])
        if "public" in query:
            listed = listed.filter(public=query["public"])
        if "rematch_of" in query:
            _, rematch = end_of_series(query["rematch_of"])
            listed = listed.filter(pk=rematch) if rematch else listed.none()
        if query.get("one_each"):
            listed = listed.filter(~Exists(listed.filter(invited_by=OuterRef("invited_by"), id__gt=OuterRef("id"))))
        if query.get("order") == "ended":
            found = paginate(self.request, query, listed.filter(ended_at__isnull=False), "-ended_at", "-id")
        else:
            found = paginate(self.request, query, listed, "-id")
        loaded_matches = read_matches([match.id for match in found.rows])
        return {"results": [summary_of(loaded, self.viewer) for loaded in loaded_matches], "next": found.next}

    @Operation("create_match", body=NewMatchInput, status=201)
    def post(self, body: Fields) -> MatchView:
        """Invite a player or anyone, be paired, play the house, or, as an organizer, start a match between two.

        An invitation waits for 7 days. One with `solve_seconds` or `ready_seconds` of an hour or less is to play right
        now, and lapses once its maker stops reading or following it.

        A match is unrated if it is private, has a guest or the house, is given a `seed`, `boards`, `tiles` or another
        penalty, or was started by an organizer who plays in it.
        """

        def start() -> MatchView:
            loaded = self._create(body)
            # Afterward, so that a bot which keeps asking for a free place uses up nothing. A refusal rolls back.
            if loaded.moved:
                MATCHES_A_DAY.count(self.player)
            return view_of(loaded, self.player)

        return self.commit(start)

    def _create(self, body: Fields) -> LoadedMatch:
        if body["quick"]:
            return pair_quickly(player=self.player, public=body["public"], rated=body["rated"] and body["public"])
        options = Options.read(body.get("options", {}))
        given: Fields = {name: body.get(name) for name in ("seed", "boards", "tiles")}
        setup = MatchSetup(options, body["public"], body["rated"], quick=False, **given)
        if "players" in body:
            players = [find_player(name, attr="players") for name in body["players"]]
            return organize_match(organizer=self.player, players=players, setup=setup)
        opponent = find_player(body["opponent"], attr="opponent") if body["opponent"] else None
        return invite(inviter=self.player, opponent=opponent, setup=setup)


class MatchEndpoint(Endpoint):
    tag = TAG

    @Operation("get_match", public=True)
    def get(self, match_id: UUID) -> MatchView:
        """Your view of the match."""
        loaded = read_match(match_id)
        if not may_see(loaded, self.viewer):
            # As `accept` does, it tells whoever was given the link of an open invitation what became of it.
            raise LinkTaken if loaded.match.open_invitation else NotFound
        if is_waiting(loaded, self.viewer):
            note_sign_of_life(match_id=match_id)
        return view_of(loaded, self.viewer)


class MatchEventsEndpoint(FeedEndpoint):
    @feed_operation("follow_match")
    def get(self, match_id: UUID, query: Fields) -> Events:
        """A match's public story."""
        loaded = read_visible(match_id, self.viewer)
        waits = is_waiting(loaded, self.viewer) and note_sign_of_life(match_id=match_id)
        return self.follow(
            loaded.match.feed,
            query,
            while_true=None if loaded.match.public else partial(_sees, match_id, self.viewer),
            pulse=partial(note_sign_of_life, match_id=match_id) if waits else None,
        )


def _sees(match_id: UUID, viewer: Player | None) -> bool:
    return may_see(read_match(match_id), viewer)
