from collections.abc import Iterable, Iterator
from typing import Annotated, TypedDict

from django.db.models import Q, QuerySet

from matches.models import Rating

BEST_FIRST = ("provisional", "-rating", "reached_at", "player_id")


class RatingRow(TypedDict):
    """A player's place. The rating comes from public matches alone."""

    rank: Annotated[int, "No rank is shared."]
    username: str
    display_name: str
    rating: Annotated[float, "`mu` less three times `sigma`. A newcomer stands at 0, and it can be negative."]
    mu: Annotated[float, "OpenSkill's estimate of their skill, which starts at 25."]
    sigma: Annotated[float, "The doubt about `mu`, which starts at 25/3."]
    played: int
    wins: int
    losses: int
    provisional: Annotated[bool, "It rests on fewer than three different opponents, and so ranks below the rest."]


def is_unlisted() -> Q:
    """Of a `Rating`: its player is deleted, or was taken off the lists, or their manager was."""
    return Q(player__off_lists=True) | Q(player__manager__off_lists=True) | Q(player__deleted_at__isnull=False)


def listed_ratings(*, bots: bool) -> QuerySet[Rating]:
    return Rating.objects.filter(~is_unlisted(), player__is_bot=bots).select_related("player")


def rating_rows(ratings: Iterable[Rating], *, first_rank: int = 1) -> Iterator[RatingRow]:
    return (_row(rank, rating) for rank, rating in enumerate(ratings, first_rank))


def _row(rank: int, rating: Rating) -> RatingRow:
    return {
        "rank": rank,
        "username": rating.player.username,
        "display_name": rating.player.shown_name,
        "rating": rating.rating,
        "mu": round(rating.mu, 4),
        "sigma": round(rating.sigma, 4),
        "played": rating.wins + rating.losses,
        "wins": rating.wins,
        "losses": rating.losses,
        "provisional": rating.provisional,
    }
