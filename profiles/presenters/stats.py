"""A profile. Every read here takes a few rows from the end of an index, however many matches there are."""

from datetime import datetime
from statistics import fmean
from typing import Annotated, TypedDict
from uuid import UUID

from django.db.models import QuerySet

from hapwhite.players.models import Player
from hapwhite.players.presenters.accounts import Profile, profile_of
from matches.rules.outcomes import MatchOutcome
from matches.rules.skill import Skill
from profiles.loading import recent_results
from profiles.models import Audience, Result, Totals
from profiles.presenters.isinglass import LevelProgress, progress_of
from profiles.presenters.rating_changes import RatingChange, changes_in, rated_steps
from profiles.presenters.series import Series, latest_part
from puzzles.loading import best_scores_of
from puzzles.presenters.scores import ScoreRecord, score_record

LATEST_RESULTS = 10


class ResultCounts(TypedDict):
    played: int
    wins: int
    losses: int
    no_winner: int


class BoardStats(TypedDict):
    """Of matches whose tiles were awarded. `average_ms` is the time to Gyul, without penalties.

    A `clean` board has no wrong call and no missed hap.
    """

    played: int
    clean: int
    clean_share: float | None
    average_ms: int | None


class BiddingStats(TypedDict):
    """`given_away` is the chance of winning that a match's bids gave away to perfect play, averaged over `matches`.

    Those are the ones among the last 20 that had odds and a round of bids.
    """

    matches: int
    rounds: int
    given_away: float | None


class PastResult(TypedDict):
    match: UUID
    ended_at: datetime
    opponent: Profile
    result: MatchOutcome
    rating: RatingChange | None


class Tally(TypedDict):
    results: ResultCounts
    boards: BoardStats
    bidding: BiddingStats
    latest: Annotated[list[PastResult], "The last 10."]


class HeadToHead(Tally):
    opponent: Profile


class RatingPoint(TypedDict):
    match: UUID
    at: datetime
    rating: float


class BoardTimePoint(TypedDict):
    match: UUID
    at: datetime
    average_ms: int
    clean: int


class PlayerStats(Tally):
    """The player's own has `private_matches` counted."""

    player: Profile
    private_matches: bool
    rating: float | None
    ratings: Series[RatingPoint]
    board_times: Series[BoardTimePoint]
    isinglass: Annotated[list[ScoreRecord], "The best score at each level."]
    isinglass_progress: list[LevelProgress]
    against: Annotated[HeadToHead | None, "With `?against=`, the same figures for the matches with that player alone."]


def stats_of(
    player: Player, viewer: Player | None, *, against: Player | None = None, before: datetime | None = None
) -> PlayerStats:
    """Call it in a snapshot."""
    own = viewer == player
    audience = Audience.of(viewer, player)
    latest = rated_steps().filter(player=player).first()
    return {
        "player": profile_of(player),
        "private_matches": own,
        "rating": latest.skill.rating if latest else None,
        **_tally(player, None, audience),
        "ratings": _ratings(player, before),
        "board_times": _board_times(Result.objects.filter(player=player, audience=audience), before),
        "isinglass": [score_record(best) for best in best_scores_of(player)],
        "isinglass_progress": progress_of(player, own=own, before=before),
        "against": {"opponent": profile_of(against), **_tally(player, against, audience)} if against else None,
    }


def _tally(player: Player, opponent: Player | None, audience: Audience) -> Tally:
    totals = Totals.objects.filter(player=player, audience=audience, opponent=opponent or player).first() or Totals()
    recent = recent_results(player, audience, opponent)
    latest = recent[:LATEST_RESULTS]
    changes = changes_in(each.match_id for each in latest)
    boards = totals.boards
    return {
        "results": {
            "played": totals.wins + totals.losses + totals.no_winner,
            "wins": totals.wins,
            "losses": totals.losses,
            "no_winner": totals.no_winner,
        },
        "boards": {
            "played": boards,
            "clean": totals.clean_boards,
            "clean_share": round(totals.clean_boards / boards, 4) if boards else None,
            "average_ms": totals.board_ms // boards if boards else None,
        },
        "bidding": _bidding(recent),
        "latest": [_past_result(each, changes.get((each.match_id, player.pk))) for each in latest],
    }


def _bidding(results: list[Result]) -> BiddingStats:
    judged = [each for each in results if each.given_away is not None]
    return {
        "matches": len(judged),
        "rounds": sum(each.rounds_with_odds for each in judged),
        "given_away": round(fmean(each.given_away or 0 for each in judged), 4) if judged else None,
    }


def _past_result(result: Result, rating: RatingChange | None) -> PastResult:
    return {
        "match": result.match_id,
        "ended_at": result.ended_at,
        "opponent": profile_of(result.opponent),
        "result": MatchOutcome.WON if result.wins else MatchOutcome.LOST if result.losses else MatchOutcome.NO_WINNER,
        "rating": rating,
    }


def _ratings(player: Player, before: datetime | None) -> Series[RatingPoint]:
    steps = rated_steps().filter(player=player, **({"ended_at__lt": before} if before else {}))
    rows, earlier = latest_part(steps.values_list("ended_at", "match", "figures"))
    points: list[RatingPoint] = [
        {"match": match, "at": at, "rating": Skill(**figures).rating} for at, match, figures in rows
    ]
    return {"points": points, "earlier": earlier}


def _board_times(results: QuerySet[Result], before: datetime | None) -> Series[BoardTimePoint]:
    timed = results.filter(timed_at__lt=before) if before else results.filter(timed_at__isnull=False)
    columns = timed.order_by("-timed_at", "-match_id").values_list(
        "timed_at", "match", "board_ms", "boards", "clean_boards"
    )
    rows, earlier = latest_part(columns)
    points: list[BoardTimePoint] = [
        {"match": match, "at": at, "average_ms": ms // boards, "clean": clean} for at, match, ms, boards, clean in rows
    ]
    return {"points": points, "earlier": earlier}
