"""What one caller may see of a match's boards, reviews and rulings. It lists what to show."""

from collections.abc import Sequence

from django.db.models import Exists, OuterRef, Q, QuerySet

from hapwhite.players.models import Player
from matches.loading import read_matches
from matches.models import Ruling
from matches.models.loaded_match import LoadedMatch
from matches.presenters.matches import view_of
from matches.presenters.rulings import terms_of
from matches.presenters.shapes import MatchView
from matches.presenters.watching import add_boards, is_revealed
from matches.rules.rulings import RulingKind
from rulings.access import Role, role_in
from rulings.models import Review
from rulings.presenters.shapes import ReviewView, RulingView
from rulings.presenters.wording import summary_of
from tournaments.presenters.entrant_blanks import filled_in


def fullest_view(loaded: LoadedMatch, role: Role) -> MatchView:
    """The caller's own view, with both players' boards if they may watch, as far as those can be shown."""
    view = view_of(loaded, role.player)
    if role.may_watch:
        add_boards(view, loaded)
    return view


def rulings_for(loaded: LoadedMatch, role: Role) -> QuerySet[Ruling]:
    """That a time was set shows that its board was played, so it is listed early only if it ended a review."""
    rulings = loaded.match.rulings.select_related("by").prefetch_related("reviews").order_by("id")
    if _sees_part_one(loaded, role):
        return rulings
    ended_review = Exists(Review.objects.filter(ruling=OuterRef("pk")))
    own = Q(seat=role.side.seat) if role.side else Q()
    return rulings.filter(~Q(kind=RulingKind.SET_TIME) | ended_review | own)


def ruling_view(loaded: LoadedMatch, ruling: Ruling, role: Role) -> RulingView:
    kind = RulingKind(ruling.kind)
    in_full = _sees_part_one(loaded, role) or _is_addressed_to(role, ruling)
    terms = terms_of(loaded, ruling) if in_full or kind is not RulingKind.SET_TIME else {}
    if kind is RulingKind.SET_TIME and terms and not (role.side or is_revealed(loaded, terms["board"])):
        del terms["penalty_ms"], terms["old_penalty_ms"]
    return {
        "kind": kind,
        "by": ruling.by.username,
        "at": ruling.at,
        "summary": summary_of(kind, terms),
        "reason": ruling.reason if in_full else None,
        "not_undone": filled_in(ruling.not_undone) if role.may_rule else [],
        **terms,
    }


def reviews_of(loaded: LoadedMatch) -> QuerySet[Review]:
    return Review.objects.filter(seat__match=loaded.match).select_related("seat__player").order_by("id")


def review_view(loaded: LoadedMatch, review: Review, role: Role) -> ReviewView:
    own = role.side is not None and role.side.seat.pk == review.seat_id
    return {
        "match": loaded.match.id,
        "player": review.seat.player.username,
        "at": review.at,
        "reason": review.reason if own or (role.may_rule and _sees_part_one(loaded, role)) else None,
        "open": review.ruling_id is None,
    }


def with_their_matches(reviews: Sequence[Review], organizer: Player) -> list[tuple[LoadedMatch, ReviewView]]:
    """For reviews from `waiting_for`. The organizer's role is the same in all of one event's matches."""
    loaded_matches = {
        loaded.match.id: loaded for loaded in read_matches(list({review.seat.match_id for review in reviews}))
    }
    one_of_each_event = {loaded.match.committee_id: loaded for loaded in loaded_matches.values()}
    roles = {event: role_in(loaded, organizer) for event, loaded in one_of_each_event.items()}
    pairs = [(loaded_matches[review.seat.match_id], review) for review in reviews]
    return [(loaded, review_view(loaded, review, roles[loaded.match.committee_id])) for loaded, review in pairs]


def _sees_part_one(loaded: LoadedMatch, role: Role) -> bool:
    return role.may_watch or loaded.is_over or loaded.match.awarded_at is not None


def _is_addressed_to(role: Role, ruling: Ruling) -> bool:
    """Whether the caller made it, or it is about them alone: their own time, or a review that only they asked for."""
    if role.side is None:
        return role.player is not None and role.player.pk == ruling.by_id and ruling.kind != RulingKind.SET_TIME
    about = {ruling.seat_id} if ruling.kind == RulingKind.SET_TIME else {each.seat_id for each in ruling.reviews.all()}
    return about == {role.side.seat.pk}
