from typing import Any
from uuid import UUID

from rest_framework.request import Request

from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.api.pages import Page, PageQuery, paginate
from hapwhite.core.database import snapshot
from hapwhite.core.lanes import Lane
from hapwhite.players.api.endpoints import Endpoint
from matches.access import read_visible
from matches.loading import read_match
from matches.presenters.matches import view_of
from matches.presenters.shapes import MatchView
from rulings.access import role_in
from rulings.api.inputs import ReviewInput, RulingInput
from rulings.models import Review
from rulings.presenters.rulings import (
    fullest_view,
    review_view,
    reviews_of,
    ruling_view,
    rulings_for,
    with_their_matches,
)
from rulings.presenters.shapes import ReviewView, RulingOutcome, RulingView
from rulings.services.reviewing import ask_for_review
from rulings.services.ruling import Decision, rule


class DisputeEndpoint(Endpoint):
    tag = "Disputes"

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        """A hidden match answers as a missing one does, whatever the body."""
        super().initial(request, *args, **kwargs)
        if request.method == "POST":
            read_visible(kwargs["match_id"], self.player)


class WatchEndpoint(DisputeEndpoint):
    @Operation("watch_match")
    def get(self, match_id: UUID) -> MatchView:
        """For commentators, and organizers who do not play in the event. Solving writes no feed events, so poll it.

        It has the state and the time of both players' boards. A board's pieces, calls and verdict come once both have
        called Gyul on it, or the match is over.
        """
        loaded = read_match(match_id)
        role = role_in(loaded, self.player)
        role.check_may_watch()
        return fullest_view(loaded, role)


class ReviewsEndpoint(DisputeEndpoint):
    @Operation("list_reviews", query=PageQuery, public=True)
    def get(self, match_id: UUID, query: Fields) -> Page[ReviewView]:
        """Oldest first."""
        with snapshot():
            loaded = read_match(match_id)
            role = role_in(loaded, self.viewer)
            return paginate(self.request, query, reviews_of(loaded), "id").page(
                lambda it: review_view(loaded, it, role)
            )

    @Operation("ask_for_review", body=ReviewInput)
    def post(self, match_id: UUID, body: Fields) -> MatchView:
        """Holds the deadlines and the tile award until an organizer rules. A board's clock runs on.

        A finished match can be reviewed too. Asking again while it is open changes nothing. Each player can ask for 10
        in a match.
        """

        def change() -> MatchView:
            loaded = ask_for_review(match_id=match_id, player=self.player, arrived_at=self.arrived_at, **body)
            return view_of(loaded, self.player)

        return self.commit(change)


class OpenReviewsEndpoint(DisputeEndpoint):
    @Operation("list_open_reviews", query=PageQuery)
    def get(self, query: Fields) -> Page[ReviewView]:
        """The reviews that are waiting for a ruling which the caller may make, oldest first."""
        with snapshot():
            found = paginate(self.request, query, Review.objects.waiting_for(self.player), "id")
            return {"results": [view for _, view in with_their_matches(found.rows, self.player)], "next": found.next}


class RulingsEndpoint(DisputeEndpoint):
    @Operation("list_rulings", query=PageQuery, public=True)
    def get(self, match_id: UUID, query: Fields) -> Page[RulingView]:
        """The audit log, oldest first, as far as the caller may see it."""
        with snapshot():
            loaded = read_match(match_id)
            role = role_in(loaded, self.viewer)
            found = paginate(self.request, query, rulings_for(loaded, role), "id")
            return found.page(lambda ruling: ruling_view(loaded, ruling, role))

    @Operation("make_ruling", body=RulingInput, lane=Lane.SLOW)
    def post(self, match_id: UUID, body: Fields) -> RulingOutcome:
        """Any ruling ends the match's open reviews. Nobody rules on a match that they play in.

        Its players get the feed event `ruling`, and should read the match again: it may be back in `solving`, or have
        other tiles.
        """
        decision = Decision(body["kind"], body["reason"], body["terms"])
        checks = {"dry_run": body["dry_run"], "stamp": body.get("stamp")}
        return self.commit(lambda: rule(match_id=match_id, organizer=self.player, decision=decision, **checks))
